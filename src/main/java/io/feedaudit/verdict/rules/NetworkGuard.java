package io.feedaudit.verdict.rules;

import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Trace;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.succession.AssessedCandidate;
import io.feedaudit.verdict.succession.ProvenMove;
import io.feedaudit.verdict.succession.SearchFinds;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Notices when the fault is probably this machine's, so that no feed is blamed for it. */
public final class NetworkGuard {
    private static final int LEAST_HOSTS = 5;
    private static final int LEAST_CLOCKS = 3;
    private static final int CLOCKS_ASKED = 15;

    /** Servers' clocks drift, and caches repeat an old Date. */
    private static final Duration CLOCK_SLACK = Duration.ofDays(2);

    private NetworkGuard() {}

    /** Why the run cannot be believed, as far as its own evidence shows. */
    public static Optional<String> doubt(List<Evidence> run) {
        List<Observation> seen =
                run.stream().map(Symptoms::observation).filter(Objects::nonNull).toList();
        return unusableProxy(seen)
                .or(() -> wrongClock(seen))
                .or(() -> nothingRead(run))
                .or(() -> noWitness(seen));
    }

    /** Whether this answer shows that the route it came by is open. A busy host would not thank us for more requests. */
    public static boolean canTestify(Observation seen) {
        return seen.fault() == null
                && seen.isHostsOwnAnswer()
                && seen.trace().route().leadsToTheWeb()
                && seen.trace().status() != 429
                && !seen.trace().retryAfter();
    }

    /** Whether a host that answered in this way can show that {@code route} is open. */
    public static boolean vouchesFor(Observation witness, Route route) {
        Route own = witness.trace().route();
        return route == Route.RESOLVER
                ? own != Route.PROXY && !Domains.isLiteral(witness.trace().end().host())
                : own == route;
    }

    /** A page where there was a feed is what a captive portal answers. */
    public static boolean stillAnswers(Observation before, Observation now) {
        boolean portal = before.feed() != null
                && now.feed() == null
                && (now.trace().succeeded() || now.trace().status() == 511);
        return now.fault() == null && now.isHostsOwnAnswer() && !portal;
    }

    /** One that asks for a login only for some hosts is a filter. */
    private static Optional<String> unusableProxy(List<Observation> seen) {
        boolean servesOthers =
                seen.stream().anyMatch(one -> one.fault() == null && one.trace().route() == Route.PROXY);
        return seen.stream()
                .filter(one -> one.fault() == Failure.Fault.PROXY
                        || (one.fault() == Failure.Fault.PROXY_LOGIN && !servesOthers))
                .map(one -> ((Failure) one.outcome()).message())
                .findFirst();
    }

    private static Optional<String> nothingRead(List<Evidence> run) {
        Set<String> hosts = new HashSet<>();
        for (Evidence evidence : run) {
            Observation seen = Symptoms.observation(evidence);
            if (seen == null || seen.trace().route() == Route.LAN) {
                continue;
            }
            if (Symptoms.of(evidence).weight() == Reason.Weight.WORKING
                    || ProvenMove.holding(evidence).isPresent()
                    || SearchFinds.best(evidence)
                            .filter(AssessedCandidate::isProven)
                            .isPresent()) {
                return Optional.empty();
            }
            if (seen.fault() == null || seen.lostConnection() || seen.fault() == Failure.Fault.BAD_REDIRECT) {
                hosts.add(seen.trace().start().host());
            }
        }
        return hosts.size() < LEAST_HOSTS
                ? Optional.empty()
                : Optional.of(hosts.size() + " hosts were tried and not one feed was read");
    }

    private static Optional<String> noWitness(List<Observation> seen) {
        long failing = hosts(seen.stream().filter(one -> one.lostConnection() && one.needsWitness()));
        return failing < LEAST_HOSTS || seen.stream().anyMatch(NetworkGuard::canTestify)
                ? Optional.empty()
                : Optional.of(failing + " hosts failed, and none beyond this machine's own network answered");
    }

    private static Optional<String> wrongClock(List<Observation> seen) {
        long outOfDate = hosts(seen.stream().filter(one -> one.fault() == Failure.Fault.CERTIFICATE_DATE));
        if (outOfDate >= LEAST_CLOCKS
                && seen.stream()
                        .noneMatch(
                                one -> one.fault() == null && one.trace().end().secure())) {
            return Optional.of("by this machine's clock, no site's certificate is valid");
        }
        Set<String> asked = new HashSet<>();
        List<Duration> skews = seen.stream()
                .filter(one -> !one.trace().last().serverTime().isEmpty()
                        && asked.add(one.trace().end().host()))
                .limit(CLOCKS_ASKED)
                .flatMap(one -> skew(one.trace()).stream())
                .sorted()
                .toList();
        if (skews.size() < LEAST_CLOCKS) {
            return Optional.empty();
        }
        Duration median = skews.get(skews.size() / 2);
        long agreeing = skews.stream()
                .filter(skew -> skew.minus(median).abs().compareTo(CLOCK_SLACK) < 0)
                .count();
        return median.abs().compareTo(CLOCK_SLACK) > 0 && agreeing >= LEAST_CLOCKS && agreeing * 2 > skews.size()
                ? Optional.of("this machine's clock is " + Plain.span(median)
                        + (median.isNegative() ? " behind" : " ahead of") + " the servers'")
                : Optional.empty();
    }

    private static Optional<Duration> skew(Trace trace) {
        try {
            return Optional.of(Duration.between(
                    DateTimeFormatter.RFC_1123_DATE_TIME.parse(trace.last().serverTime(), Instant::from), trace.at()));
        } catch (DateTimeException unreadable) {
            return Optional.empty();
        }
    }

    private static long hosts(Stream<Observation> seen) {
        return seen.map(one -> one.trace().end().host()).distinct().count();
    }
}
