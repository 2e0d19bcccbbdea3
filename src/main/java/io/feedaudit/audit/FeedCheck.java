package io.feedaudit.audit;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.audit.schedule.FollowUps;
import io.feedaudit.audit.schedule.Schedule;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Trace;
import io.feedaudit.evidence.Validators;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Observations;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.rules.StyleLearning;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The requests for one subscribed address, and the evidence that they have brought so far. One is under way at a time. */
final class FeedCheck {

    /** Of the reader's own headers, all but those that have a setting of their own or that shape the exchange itself. */
    private static final Pattern PASSED_ON = Pattern.compile(
            "(?!(?:cookie|user-agent|host|connection|upgrade|te|expect|range|accept-encoding|(?:content|transfer|proxy|if)-.*)$)[\\w-]++");

    /** Some firewalls take a request without the header for a robot's. */
    private static final String ANY_LANGUAGE = "en-US,en;q=0.9,*;q=0.8";

    private final Fetcher fetcher;
    private final FetchRequest.Gate gate;
    private final Duration retryPause;
    private final int position;
    private final Address address;
    private final Past.@Nullable Reading reusable;
    private final boolean chosenAgent;
    private final RequestStyle usual;

    private volatile Evidence evidence;

    FeedCheck(Schedule.Task task, Fetcher fetcher, FetchRequest.Gate gate, AuditOptions plan, Instant now) {
        this.fetcher = fetcher;
        this.gate = gate;
        this.retryPause = plan.retryPause();
        this.position = task.position();
        this.address = task.address();
        this.reusable = FollowUps.reusable(task.past(), plan.policy(), now);
        this.evidence = new Evidence(task.subscription(), task.past(), List.of());
        RequestStyle learned = StyleLearning.usual(task.past(), now);
        this.chosenAgent = fetcher.network().hasChosenAgent()
                || !task.subscription().reader().userAgent().isEmpty();
        this.usual = chosenAgent
                ? new RequestStyle(false, learned.unconditional(), learned.cookie(), learned.patient())
                : learned;
    }

    /** Its place in the list. */
    int position() {
        return position;
    }

    Evidence evidence() {
        return evidence;
    }

    synchronized void update(UnaryOperator<Evidence> change) {
        evidence = change.apply(evidence);
    }

    /** The first attempt, and those that need not wait for the other feeds. */
    CompletableFuture<FeedCheck> start(Duration delay) {
        return attempt(
                        Attempt.Kind.FIRST,
                        address,
                        usual,
                        new FetchRequest.Timing(delay, false, false, patience(usual)))
                .thenCompose(seen -> followUp());
    }

    /** Makes this attempt, and those that it calls for at once. */
    CompletableFuture<FeedCheck> again(Attempt.Kind kind) {
        Attempt last = evidence.attempts().get(evidence.attempts().size() - 1);
        Trace failed = requireNonNull(Symptoms.observation(evidence)).trace();
        RequestStyle style = style(kind, last.style(), failed);
        Duration since = Duration.ofNanos(fetcher.scheduler().nanoTime()
                - last.observation().trace().last().span().to());
        boolean waits = (kind.isLook() || kind == Attempt.Kind.AFTER_PAUSE) && since.compareTo(retryPause) < 0;
        FetchRequest.Timing timing = new FetchRequest.Timing(
                waits ? retryPause.minus(since) : Duration.ZERO, true, kind.isLook(), patience(style));
        boolean bothSchemes =
                kind.isLook() && Address.lacksScheme(evidence.subscription().url());
        Address first = kind == Attempt.Kind.PLAIN_HTTP ? address.twin() : bothSchemes ? address : failed.start();
        return attempt(kind, first, style, timing)
                .thenCompose(seen -> bothSchemes && seen.feed() == null
                        ? attempt(
                                kind,
                                address.twin(),
                                style,
                                new FetchRequest.Timing(Duration.ZERO, true, true, timing.patience()))
                        : completedFuture(seen))
                .thenCompose(seen -> followUp());
    }

    /** Repeats the attempt that was answered, with a new lookup and a new connection. It leaves the evidence alone. */
    CompletableFuture<Observation> probe() {
        Attempt answered = requireNonNull(Symptoms.believed(evidence));
        Observation before = answered.observation();
        FetchRequest request = request(before.trace().start(), answered.kind(), answered.style())
                .ifChanged(
                        answered.style().unconditional() || before.feed() == null
                                ? Validators.NONE
                                : before.trace().validators())
                .timed(new FetchRequest.Timing(Duration.ZERO, true, true, 1));
        return fetcher.fetch(request, answer -> Observations.of(answer, before.feed(), true));
    }

    private CompletableFuture<FeedCheck> followUp() {
        return FollowUps.next(evidence)
                // An attempt that the host's pause turns away says less than the answer that asked for the pause.
                .filter(kind -> Symptoms.of(evidence) != Reason.RATE_LIMITED
                        || !fetcher.isPaused(requireNonNull(Symptoms.observation(evidence))
                                .trace()
                                .end()
                                .host()))
                .map(this::again)
                .orElseGet(() -> completedFuture(this));
    }

    private RequestStyle style(Attempt.Kind kind, RequestStyle before, Trace failed) {
        String cookie = failed.last().cookie().isEmpty()
                ? before.cookie()
                : failed.last().cookie();
        return switch (kind) {
            case FIRST, PLAIN_HTTP, AFTER_PAUSE -> before;
            case OTHER_AGENT -> new RequestStyle(!before.browser(), before.unconditional(), cookie, before.patient());
            case LAST_LOOK, PATIENT_LOOK ->
                new RequestStyle(
                        !chosenAgent && !lastAnswered().browser(),
                        true,
                        cookie,
                        usual.patient() || kind == Attempt.Kind.PATIENT_LOOK);
        };
    }

    /** How the host was asked when it last answered. Each User-Agent is to be heard, also if the network swallowed a request. */
    private RequestStyle lastAnswered() {
        return evidence.attempts().stream()
                .filter(attempt -> attempt.observation().isHostsOwnAnswer())
                .reduce((earlier, later) -> later)
                .map(Attempt::style)
                .orElse(usual);
    }

    private CompletableFuture<Observation> attempt(
            Attempt.Kind kind, Address at, RequestStyle style, FetchRequest.Timing timing) {
        Feed remembered = evidence.past().feed();
        FetchRequest request = request(at, kind, style).timed(timing);
        return fetcher.fetch(
                reusable == null || style.unconditional() ? request : request.ifChanged(reusable.validators()),
                answer -> {
                    Observation seen = Observations.of(answer, remembered, reusable != null);
                    update(known -> known.plus(new Attempt(kind, style, seen, Attempt.Testimony.NOT_HEARD)));
                    return seen;
                });
    }

    /** As the user's reader would ask. */
    private FetchRequest request(Address at, Attempt.Kind kind, RequestStyle style) {
        ReaderSettings reader = evidence.subscription().reader();
        FetchRequest request = FetchRequest.linked(at, evidence.subscription().reach())
                .through(gate)
                .withCookie(style.cookie());
        for (Map.Entry<String, String> header : reader.headers().entrySet()) {
            if (PASSED_ON.matcher(header.getKey()).matches()
                    && !(header.getKey().equals("authorization")
                            && !reader.login().isEmpty())) {
                request = request.withSecret(header.getKey(), header.getValue());
            }
        }
        if (!reader.login().isEmpty()) {
            request = request.withSecret("Authorization", HopRequest.basic(reader.login()));
        }
        if (!reader.cookie().isEmpty()) {
            request = request.withSecret("Cookie", Plain.line(reader.cookie()));
        }
        boolean asksAgain = kind.isLook() || kind == Attempt.Kind.OTHER_AGENT;
        if ((asksAgain || style.browser()) && !reader.headers().containsKey("accept-language")) {
            request = request.withHeader("Accept-Language", ANY_LANGUAGE);
        }
        String agent = style.browser() ? FollowUps.BROWSER : Plain.line(reader.userAgent());
        return agent.isEmpty() ? request : request.withHeader("User-Agent", agent);
    }

    private static int patience(RequestStyle style) {
        return style.patient() ? Attempt.PATIENCE : 1;
    }
}
