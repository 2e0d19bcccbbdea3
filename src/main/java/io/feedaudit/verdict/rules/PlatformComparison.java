package io.feedaudit.verdict.rules;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.PlatformSigns;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Titles;
import io.feedaudit.verdict.succession.OldFeed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What feeds show about each other: a platform's bad day, a hosting service, a redirect that takes all. */
public final class PlatformComparison {
    /** YouTube has answered 404 for five days running. */
    static final Duration LONGEST_OUTAGE = Duration.ofDays(14);

    private static final int LEAST_IN_OUTAGE = 5;
    private static final int LEAST_RECOVERED = 2;
    private static final int LEAST_HOSTED = 3;
    private static final int LEAST_CAUGHT = 3;

    private PlatformComparison() {}

    /** Takes all feeds of one platform, and returns in the same order what the others show about each. */
    public static List<PlatformSigns> of(List<Evidence> platform, Set<String> catchAlls) {
        Map<Reason, Integer> failing = new EnumMap<>(Reason.class);
        Map<String, Integer> working = new HashMap<>();
        Map<Integer, Integer> recovered = new HashMap<>();
        for (Evidence evidence : platform) {
            Observation first = evidence.attempts().get(0).observation();
            Reason symptom = Symptoms.of(evidence);
            failing.merge(symptom, 1, Integer::sum);
            if (symptom == Reason.OK) {
                working.merge(first.trace().start().host(), 1, Integer::sum);
                evidence.attempts().stream()
                        .map(attempt -> strain(attempt.observation()))
                        .distinct()
                        .forEach(strain -> recovered.merge(strain, 1, Integer::sum));
            }
        }
        List<PlatformSigns> marked = new ArrayList<>();
        for (Evidence evidence : platform) {
            Observation seen = requireNonNull(Symptoms.observation(evidence));
            Reason symptom = Symptoms.of(evidence);
            int alike = failing.getOrDefault(symptom, 0);
            marked.add(new PlatformSigns(
                    symptom.strikes()
                            && symptom != Reason.GONE
                            && alike >= LEAST_IN_OUTAGE
                            && alike * 2 >= platform.size(),
                    strain(seen) != 0 && recovered.getOrDefault(strain(seen), 0) >= LEAST_RECOVERED,
                    working.getOrDefault(seen.trace().start().host(), 0) >= LEAST_HOSTED,
                    catchAlls));
        }
        return marked;
    }

    /** The feeds to which several differently titled subscriptions are redirected. */
    public static Set<String> catchAlls(List<Evidence> run) {
        Map<String, List<Evidence>> byEnd = new HashMap<>();
        for (Evidence evidence : run) {
            Observation seen = Symptoms.observation(evidence);
            if (seen != null && seen.trace().redirected() && seen.feed() != null) {
                byEnd.computeIfAbsent(seen.trace().end().withoutLogin(), end -> new ArrayList<>(1))
                        .add(evidence);
            }
        }
        byEnd.values()
                .removeIf(caught -> caught.size() < LEAST_CAUGHT
                        || caught.stream()
                                        .map(PlatformComparison::label)
                                        .distinct()
                                        .count()
                                < LEAST_CAUGHT);
        return Set.copyOf(byEnd.keySet());
    }

    /** In a list without titles, the words of the address stand in. */
    private static String label(Evidence evidence) {
        Address address = evidence.attempts().get(0).observation().trace().start();
        OldFeed old = new OldFeed(evidence, address, evidence.past().feed());
        String title = old.listedTitle().isEmpty() ? old.title() : old.listedTitle();
        return title.isEmpty()
                ? address.host().replaceFirst("^www\\.", "")
                        + FeedScope.of(address).words()
                : Titles.core(title);
    }

    /** The status with which a busy server turned the request away, -1 if it hung up, or else 0. */
    private static int strain(Observation seen) {
        return seen.fault() == Failure.Fault.BROKEN || seen.fault() == Failure.Fault.GATEWAY
                ? -1
                : seen.trace().strained() ? seen.trace().status() : 0;
    }
}
