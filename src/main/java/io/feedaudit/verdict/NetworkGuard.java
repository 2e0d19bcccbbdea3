package io.feedaudit.verdict;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Notices when the fault is probably the user's own network, so that no feed is blamed for it. */
public final class NetworkGuard {
    private static final int LEAST_HOSTS = 5;
    private static final int WITNESSES = 3;

    private NetworkGuard() {}

    /** Why the run cannot be believed, as far as its own evidence shows. */
    public static Optional<String> doubt(List<Evidence> run) {
        Set<String> hosts = new HashSet<>();
        boolean anyFeed = false;
        for (Evidence evidence : run) {
            Observation seen = Symptoms.believed(evidence);
            if (seen == null) {
                continue;
            }
            if (seen.outcome() instanceof Failure failure && failure.fault() == Failure.Fault.PROXY) {
                return Optional.of(failure.message());
            }
            Failure.Fault fault = seen.fault();
            if (fault == null || !fault.isUnasked()) {
                hosts.add(seen.trail().start().host());
            }
            anyFeed = anyFeed
                    || Symptoms.of(evidence) == Reason.OK
                    || Successors.find(evidence).certain() != null;
        }
        return anyFeed || hosts.size() < LEAST_HOSTS
                ? Optional.empty()
                : Optional.of(hosts.size() + " hosts were tried and not one feed was read");
    }

    /** Earlier answers to ask for again; none if no connection was lost. */
    public static List<Observation> witnesses(List<Evidence> run) {
        List<Observation> seen =
                run.stream().map(Symptoms::believed).filter(Objects::nonNull).toList();
        if (seen.stream().noneMatch(Observation::lostConnection)) {
            return List.of();
        }
        List<Observation> answered = seen.stream()
                .filter(one -> one.fault() == null && Symptoms.of(one, false) != Reason.RATE_LIMITED)
                .toList();
        // A host on the user's own network goes on answering when the way out is cut.
        boolean anyPublic = answered.stream().anyMatch(one -> !one.trail().local());
        Set<String> hosts = new HashSet<>();
        return answered.stream()
                .filter(one -> !anyPublic || !one.trail().local())
                .sorted(Comparator.comparing((Observation one) -> one.feed() == null)
                        .thenComparingLong(one -> one.trail().millis()))
                .filter(one -> hosts.add(one.trail().end().host()))
                .limit(WITNESSES)
                .toList();
    }

    /** A page where there was a feed is what a captive portal answers. */
    public static boolean stillAnswers(Observation before, Observation now) {
        boolean portal = before.feed() != null && now.trail().succeeded() && now.isPage(Page.Kind.ORDINARY);
        return !now.lostConnection() && !portal;
    }
}
