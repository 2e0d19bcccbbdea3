package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Needs;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;

/** What a feed needed to be read: how its next request is made, and what a look that worked has taught. */
public final class Habits {
    /** A look changes several things at once, and the failure before it may have passed by itself. */
    private static final Duration KEPT = Duration.ofDays(30);

    /** A feed that answers this fast has no more need of patience. */
    private static final long PROMPT_MILLIS = 1000;

    /** A gateway's trouble has nothing to do with how it was asked. */
    private static final Set<Integer> PASSING = Set.of(429, 502, 504);

    private Habits() {}

    /** The manner of the first attempt. */
    public static Needs usual(Past past, Instant now) {
        Past.Habit habit = past.habit();
        return Duration.between(habit.since(), now).abs().compareTo(KEPT) < 0
                ? habit.needs()
                : new Needs(false, false, "", habit.needs().patient());
    }

    static Past.Habit learned(Evidence evidence, Attempt worked, Instant now) {
        Needs usual = evidence.attempts().get(0).manner();
        Needs manner = worked.manner();
        Attempt failed = Symptoms.before(worked, evidence);
        boolean patient = manner.patient() && worked.observation().trail().millis() >= PROMPT_MILLIS;
        Needs needs = new Needs(usual.browser(), usual.unconditional(), usual.cookie(), patient);
        if (failed != null && (worked.kind() == Attempt.Kind.PATIENT_LOOK || dependsOnManner(failed.observation()))) {
            Past.Reading reading = evidence.past().reading();
            boolean hadValidators = reading != null
                    && !reading.validators().isEmpty()
                    && failed.observation().isHostsOwnAnswer();
            needs = new Needs(
                    manner.browser(),
                    usual.unconditional() || (manner.unconditional() && hadValidators),
                    isAnonymous(evidence.subscription(), worked) ? manner.cookie() : "",
                    patient);
        }
        Past.Habit before = evidence.past().habit();
        boolean unchanged = needs.equals(before.needs()) && failed == null;
        return needs.equals(Needs.NONE) ? Past.Habit.NONE : unchanged ? before : new Past.Habit(needs, now);
    }

    private static boolean dependsOnManner(Observation failed) {
        return failed.fault() == Failure.Fault.BROKEN
                || (failed.isHostsOwnAnswer()
                        && !PASSING.contains(failed.trail().status()));
    }

    /** A cookie that follows a login is as good as that login, and history keeps none. */
    private static boolean isAnonymous(Subscription subscription, Attempt attempt) {
        Address address = attempt.observation().trail().start();
        return !subscription.reader().hasSecrets()
                && address.login().isEmpty()
                && Tokens.in(address).isEmpty();
    }
}
