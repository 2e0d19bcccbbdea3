package io.feedaudit.diagnose;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.feedaudit.audit.Audit;
import io.feedaudit.audit.AuditOptions;
import io.feedaudit.audit.Progress;
import io.feedaudit.audit.schedule.FollowUps;
import io.feedaudit.content.RomeReading;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Outcome;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.Trace;
import io.feedaudit.evidence.Validators;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Robots;
import io.feedaudit.report.Column;
import io.feedaudit.report.Grounds;
import io.feedaudit.report.Rows;
import io.feedaudit.report.Subgroup;
import io.feedaudit.result.ListedFeed;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Verdict;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Audits one address, and tells everything that it saw. */
public final class Inspection {
    private final Fetcher fetcher;
    private final Audit audit;
    private final Path out;
    private final Diagnosis diagnosis = new Diagnosis();

    /** One address says nothing about the network, so {@code plan} has to assume that it works. */
    public Inspection(Fetcher fetcher, AuditOptions plan, Clock clock, Path out) {
        this.out = out;
        this.fetcher = fetcher;
        this.audit = new Audit(fetcher, plan, clock);
    }

    public Diagnosis of(Subscription subscription, Past past) {
        // The evidence holds no body, and the search's would be too many to keep.
        Map<Trace, FetchResult> answers = new ConcurrentHashMap<>();
        Address listed = Address.parse(subscription.url()).orElse(null);
        fetcher.listen(answer -> {
            Address asked = answer.trace().start();
            if (listed != null && (asked.equals(listed) || asked.equals(listed.twin()))) {
                answers.put(answer.trace(), answer);
            }
        });
        Run run =
                audit.run(List.of(subscription), List.of(), List.of(), any -> past.withoutValidators(), Progress.NONE);
        Judgement judged = ((Run.Conclusive) run).judgements().get(0);
        Observation seen = judged.observation();
        diagnosis.put("url", subscription.shownUrl());
        diagnosis.say("Address", subscription.shownUrl());
        AttemptsSection.tell(judged.evidence().attempts(), diagnosis);
        hops(seen == null ? List.of() : seen.trace().hops());
        conditional(Symptoms.believed(judged.evidence()));
        if (seen != null) {
            outcome(seen.outcome());
            rome(seen.outcome(), answers.get(seen.trace()));
            robots(seen.trace().start());
        }
        verdict(judged);
        return diagnosis;
    }

    private void hops(List<Hop> hops) {
        ArrayNode json = diagnosis.json().putArray("hops");
        for (Hop hop : hops) {
            json.addObject()
                    .put("url", hop.address().toString())
                    .put("status", hop.status())
                    .put("elapsed_ms", hop.millis())
                    .put("certificate_expires", Objects.toString(hop.certificateExpiry(), null));
        }

        diagnosis.say(
                "Certificate",
                hops.stream()
                        .flatMap(hop -> Stream.ofNullable(hop.certificateExpiry())
                                .map(expiry -> hop.address().host() + " expires on " + Plain.day(expiry)))
                        .distinct()
                        .toList());
    }

    private void conditional(@Nullable Attempt attempt) {
        Observation seen = attempt == null ? null : attempt.observation();
        boolean answered = seen != null && seen.succeeded();
        Validators offered = seen != null && answered ? seen.trace().validators() : Validators.NONE;
        diagnosis.put("etag", offered.etag());
        diagnosis.put("last_modified", offered.lastModified());
        if (attempt == null || seen == null || offered.isEmpty()) {
            diagnosis.put("conditional", "not_offered");
            diagnosis.say(
                    "Caching",
                    answered
                            ? List.of("neither ETag nor Last-Modified is offered, so every poll downloads everything")
                            : List.of());
            return;
        }
        FetchRequest same = FetchRequest.listed(seen.trace().start())
                .withCookie(attempt.style().cookie())
                .ifChanged(offered);
        Poller poller = new Poller(attempt.style().browser() ? same.withHeader("User-Agent", FollowUps.BROWSER) : same);
        FetchResult second = poller.poll(fetcher);
        poller.remember(second);
        List<Integer> statuses = List.of(
                seen.trace().status(),
                second.trace().status(),
                poller.poll(fetcher).trace().status());
        boolean honoured = statuses.get(1) == 304 && statuses.get(2) == 304;
        diagnosis.put("conditional", honoured ? "honoured" : "ignored");
        String names = offered.etag().isEmpty()
                ? "Last-Modified is"
                : offered.lastModified().isEmpty() ? "ETag is" : "ETag and Last-Modified are";
        diagnosis.say(
                "Caching",
                names + " offered " + (honoured ? "and honoured" : "but ignored") + " ("
                        + statuses.stream()
                                .map(status -> status == 0 ? "no answer" : status.toString())
                                .collect(Collectors.joining(", "))
                        + ")");
    }

    private void outcome(Outcome outcome) {
        List<String> linked = outcome instanceof Page page
                ? Stream.concat(page.feeds().stream(), page.anchors().stream())
                        .distinct()
                        .map(Address::toString)
                        .toList()
                : List.of();
        diagnosis.put("linked_feeds", linked);
        diagnosis.say("Links to", linked);
        if (outcome instanceof Failure failure) {
            diagnosis.put("failure", failure.message());
            diagnosis.say("Failure", failure.message());
        }
        if (outcome instanceof Feed feed) {
            Instant newest = feed.newestPost();
            diagnosis.put("title", feed.title());
            diagnosis.put("format", feed.format());
            diagnosis.put("encoding", feed.encoding());
            diagnosis.json().put("entries", feed.entries());
            diagnosis.put("newest_post", newest);
            diagnosis.put("complaint", feed.complaint());
            diagnosis.say("Feed", "\"" + feed.title() + "\", " + feed.format() + " in " + feed.encoding());
            diagnosis.say(
                    "Entries",
                    feed.entries()
                            + (feed.whole() ? "" : " in the part that was read")
                            + (newest == null
                                    ? ", none with a usable date"
                                    : ", the newest from " + Plain.day(newest)));
            diagnosis.say("Malformed", feed.complaint().isEmpty() ? List.of() : List.of(feed.complaint()));
        }
    }

    private void rome(Outcome outcome, @Nullable FetchResult answer) {
        if (answer == null
                || !(outcome instanceof Feed feed)
                || !feed.whole()
                || feed.format().startsWith("JSON")) {
            return;
        }
        RomeReading rome = RomeReading.of(answer.body().bytes(), answer.header("Content-Type"));
        long dated =
                rome.entries().stream().filter(entry -> entry.date() != null).count();
        diagnosis
                .json()
                .putObject("rome")
                .put("entries", rome.entries().size())
                .put("dated", dated)
                .put("complaint", rome.complaint());
        diagnosis.say(
                "Readers",
                rome.complaint().isEmpty()
                        ? "a common feed parser reads " + rome.entries().size() + " of the entries, " + dated
                                + " with a date"
                        : "a common feed parser refuses it, so some readers may too: " + rome.complaint());
    }

    private void robots(Address address) {
        Robots.Rules rules = audit.robots(address);
        String word = rules.unreadable() ? "unreadable" : rules.allows(address) ? "allowed" : "forbidden";
        String delay = rules.crawlDelay().isZero()
                ? ""
                : ", and asks for " + Plain.span(rules.crawlDelay()) + " between requests";
        diagnosis.put("robots", word);
        diagnosis.say(
                "robots.txt",
                rules.unreadable()
                        ? "could not be read"
                        : rules.parsed() == null
                                ? "there is none"
                                : (rules.allows(address) ? "allows" : "forbids") + " this address" + delay);
    }

    private void verdict(Judgement judged) {
        Verdict verdict = judged.verdict();
        Row row = Rows.of(judged, ListedFeed.Presence.LISTED, ZoneOffset.UTC);
        diagnosis.put("action", verdict.action().word());
        diagnosis.put("reason", verdict.reason().word());
        diagnosis.put("rule", verdict.reason().rule());
        String detail = Column.DETAIL.of(row);
        diagnosis.put("detail", detail);
        diagnosis.put("group", Column.GROUP.of(row));
        diagnosis.put("last_worked", Column.LAST_WORKED.of(row));
        diagnosis.put("new_url", verdict.newAddress());
        diagnosis.put("suggestion", verdict.suggestion());
        diagnosis.say(
                "Verdict",
                verdict.action().word() + " ("
                        + verdict.reason().word() + ")"
                        + (verdict.newAddress() == null ? "" : " with " + verdict.newAddress()));
        diagnosis.say("", detail.isEmpty() ? List.of() : List.of(detail));
        diagnosis.say(
                "",
                Subgroup.offer(row, address -> address, out).map(Subgroup.Offer::line).stream()
                        .toList());
        List<String> grounds = Grounds.of(judged);
        diagnosis.put("evidence", grounds);
        diagnosis.say("Evidence", grounds);
        diagnosis.say("Rule", verdict.reason().rule());
    }
}
