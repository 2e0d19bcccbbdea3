package io.feedaudit.audit.schedule;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Span;
import io.feedaudit.evidence.Trace;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.rules.Classifier;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which failures get a last look after the main pass, between witnesses. */
public final class LastLooks {
    /** How long after a failure its address is usually asked again. */
    public static final Duration LATER = Duration.ofSeconds(1);

    /** A host that fails differently each time is left at that. */
    private static final int MOST_LOOKS = 4;

    /** A gap that swallows a request may be over long before its deadline. */
    private static final long AROUND_SENDING = Duration.ofSeconds(2).toNanos();

    private final Policy policy;
    private final Instant now;
    private final boolean witnessFailed;
    private final NavigableSet<Long> answers = new TreeSet<>();
    private final NavigableSet<Long> answersFromTheWeb = new TreeSet<>();

    /** When requests failed for feeds that worked afterwards. */
    private final List<Span> gaps = new ArrayList<>();

    public LastLooks(List<Evidence> run, boolean witnessFailed, Policy policy, Instant now) {
        this.policy = policy;
        this.now = now;
        this.witnessFailed = witnessFailed;
        for (Evidence evidence : run) {
            for (Attempt attempt : evidence.attempts()) {
                Observation seen = attempt.observation();
                Span span = seen.trace().last().span();
                if (seen.fault() == null) {
                    (seen.trace().route().leadsToTheWeb() ? answersFromTheWeb : answers).add(span.to());
                } else if (isSilence(seen.fault()) && Symptoms.of(evidence) == Reason.OK) {
                    gaps.add(span);
                }
            }
        }
    }

    /** Whether the feed's failure has to wait for the end of the main pass. */
    public static boolean isDeferred(Evidence evidence) {
        Observation seen = Symptoms.observation(evidence);
        return seen != null && (seen.lostConnection() || (Symptoms.of(evidence).strikes() && !seen.isHostsOwnAnswer()));
    }

    /** For a deferred failure: the look that it gets now, if any. */
    public Optional<Attempt.Kind> due(Evidence evidence) {
        Attempt attempt = requireNonNull(Symptoms.believed(evidence));
        Observation seen = attempt.observation();
        boolean inVain = attempt.testimony() == Attempt.Testimony.NETWORK_DOWN;
        if (seen.fault() != Failure.Fault.TIMEOUT) {
            return Optional.of(Attempt.Kind.LAST_LOOK).filter(look -> inVain || isOwed(evidence));
        }
        if (Classifier.judge(believingTheNetwork(evidence), policy, now)
                        .verdict()
                        .action()
                == Action.DROP) {
            return Optional.of(Attempt.Kind.PATIENT_LOOK).filter(look -> inVain || attempt.kind() != look);
        }
        return Optional.of(Attempt.Kind.LAST_LOOK)
                .filter(look -> inVain || (isOwed(evidence) && mayBeOurs(seen.trace())));
    }

    /** A look that loses its connection, or finds something else than a lost one before it, is a first sight of that, and is repeated. */
    static boolean isOwed(Evidence evidence) {
        long looks = evidence.attempts().stream()
                .filter(attempt -> attempt.kind().isLook())
                .count();
        Attempt last = requireNonNull(Symptoms.believed(evidence));
        Attempt before = Symptoms.before(last, evidence);
        return looks == 0
                || (looks < MOST_LOOKS
                        && before != null
                        && (before.observation().lostConnection()
                                || last.observation().lostConnection())
                        && !Symptoms.confirms(last.observation(), before.observation()));
    }

    private boolean mayBeOurs(Trace trace) {
        Span wait = trace.last().span();
        Span sending = new Span(wait.from() - AROUND_SENDING, wait.from() + AROUND_SENDING);
        return witnessFailed
                || !anyAnswered(wait, trace)
                || !anyAnswered(sending, trace)
                || gaps.stream().anyMatch(wait::overlaps);
    }

    private boolean anyAnswered(Span span, Trace trace) {
        return !within(span, answersFromTheWeb).isEmpty()
                || (!trace.route().leadsToTheWeb() && !within(span, answers).isEmpty());
    }

    private static Set<Long> within(Span span, NavigableSet<Long> times) {
        return times.subSet(span.from(), span.to());
    }

    private static boolean isSilence(Failure.@Nullable Fault fault) {
        return fault == Failure.Fault.TIMEOUT || fault == Failure.Fault.NO_ROUTE || fault == Failure.Fault.MACHINE;
    }

    private static Evidence believingTheNetwork(Evidence evidence) {
        List<Attempt> attempts = evidence.attempts().stream()
                .map(attempt -> attempt.testimony() == Attempt.Testimony.NO_WITNESS
                        ? attempt
                        : attempt.with(Attempt.Testimony.NETWORK_UP))
                .toList();
        return evidence.withAttempts(attempts);
    }
}
