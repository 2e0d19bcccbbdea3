package io.feedaudit.diagnose;

import io.feedaudit.content.Entry;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Observations;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.text.Plain;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Polls a feed until a post is in it. */
public final class Lag {
    private final Question question;
    private final Network network;
    private final Clock clock;
    private final Poller poller;
    private final Diagnosis diagnosis = new Diagnosis();
    private int polls;
    private int failedPolls;
    private @Nullable Instant lastAbsent;
    private @Nullable FetchResult lastGood;

    /** {@code anyScheme}: the feed was given without one. */
    public record Question(
            Address feed,
            boolean anyScheme,
            Address post,
            Instant published,
            Duration interval,
            Duration giveUp,
            boolean noCache) {}

    public Lag(Question question, Network network, Clock clock) {
        this.question = question;
        this.network = network;
        this.clock = clock;
        FetchRequest request = FetchRequest.listed(question.feed());
        this.poller = new Poller(question.noCache() ? request.withHeader("Cache-Control", "max-age=0") : request);
    }

    /** {@code troubles} hears of each failed poll. */
    public Diagnosis measure(Consumer<Duration> sleep, Consumer<String> troubles) {
        Instant deadline = clock.instant().plus(question.giveUp());
        while (true) {
            Instant asked = clock.instant();
            FetchResult answer;
            // A fetcher gives a host up for good after a long Retry-After, and this waits it out.
            try (Fetcher fetcher = new Fetcher(network, Map.of(), clock)) {
                answer = poller.poll(fetcher);
                if (question.anyScheme() && lastGood == null && answer.failure() != null) {
                    poller.switchScheme();
                    answer = poller.poll(fetcher);
                }
            }
            Entry post = look(answer, asked, troubles);
            Instant now = clock.instant();
            if (post != null) {
                return found(post, answer.trace().at());
            }
            Instant allowed = now.plus(answer.retryAfter());
            if (!now.isBefore(deadline) || allowed.isAfter(deadline)) {
                return gaveUp(now);
            }
            Instant due = Collections.min(List.of(asked.plus(question.interval()), deadline));
            sleep.accept(Duration.between(now, Collections.max(List.of(due, allowed))));
        }
    }

    private @Nullable Entry look(FetchResult answer, Instant asked, Consumer<String> troubles) {
        polls++;
        PostLink link = new PostLink(question.post());
        List<Entry> matches = new ArrayList<>();
        Observation seen = Observations.of(answer, entry -> {
            if (link.isOf(entry, answer.trace().end())) {
                matches.add(entry);
            }
        });
        Feed feed = seen.feed();
        if (feed != null && !matches.isEmpty()) {
            lastGood = answer;
            return matches.get(0);
        }
        if (answer.trace().status() == 304 || (feed != null && answer.body().interruption() == null)) {
            poller.remember(answer);
            lastAbsent = asked;
            lastGood = answer;
        } else {
            failedPolls++;
            String pause =
                    answer.retryAfter().isZero() ? "" : " and asks for a pause of " + Plain.span(answer.retryAfter());
            troubles.accept("poll " + polls + " failed: "
                    + (answer.succeeded() ? "the answer is not a whole feed" : answer.problem()) + pause);
        }
        return null;
    }

    private Diagnosis found(Entry post, Instant at) {
        Duration lag = Duration.between(question.published(), at);
        Duration uncertainty = lastAbsent == null ? null : Duration.between(lastAbsent, at);
        Instant dated = post.date();
        Duration sinceDate = dated == null ? null : Duration.between(dated, at);
        diagnosis
                .json()
                .put("found", true)
                .put("lag_seconds", seconds(lag))
                .put("upper_bound", uncertainty == null)
                .put("uncertainty_seconds", seconds(uncertainty))
                .put("entry_lag_seconds", seconds(sinceDate));
        diagnosis.say(
                "Found",
                "\"" + Plain.cut(post.title(), 100) + "\" at "
                        + Plain.time(OffsetDateTime.ofInstant(at, clock.getZone())));
        diagnosis.say("Lag", relative(lag) + " publication");
        diagnosis.say(
                "",
                sinceDate == null ? "the entry has no date of its own" : relative(sinceDate) + " the entry's own date");
        diagnosis.say(
                "Uncertainty",
                uncertainty == null
                        ? "the post was there at the first answer, so the lag is only an upper bound"
                        : "it may have appeared up to " + Plain.span(uncertainty) + " earlier, between two polls");
        return withCaching();
    }

    private Diagnosis gaveUp(Instant at) {
        diagnosis.json().put("found", false).putNull("lag_seconds");
        diagnosis.say(
                "Gave up",
                lastGood == null
                        ? "the feed could not be read"
                        : "the post is not in the feed, " + relative(Duration.between(question.published(), at))
                                + " publication");
        return withCaching();
    }

    private Diagnosis withCaching() {
        String age = lastGood == null ? "" : lastGood.header("Age");
        String control = lastGood == null ? "" : lastGood.header("Cache-Control");
        diagnosis.json().put("polls", polls).put("failed_polls", failedPolls);
        diagnosis.put("age", age);
        diagnosis.put("cache_control", control);
        diagnosis.say("Polls", polls + (failedPolls == 0 ? "" : ", of which " + failedPolls + " failed"));
        diagnosis.say(
                "Cache",
                "Age: " + (age.isEmpty() ? "none" : age) + "; Cache-Control: "
                        + (control.isEmpty() ? "none" : control));
        if (!question.noCache() && (!age.isEmpty() || control.matches("(?i).*max-?age=0*[1-9].*"))) {
            diagnosis.say("", "a cache or CDN may be holding the feed back; compare with --no-cache");
        }
        return diagnosis;
    }

    private static String relative(Duration time) {
        return Plain.span(time) + (time.isNegative() ? " before" : " after");
    }

    private static @Nullable Double seconds(@Nullable Duration time) {
        return time == null ? null : time.toMillis() / 1000.0;
    }
}
