package io.feedaudit.verdict.rules;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.Tokens;
import io.feedaudit.verdict.Symptoms;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;

/** What a feed needed to be read: how its next request is made, and what a look that worked has taught. */
public final class StyleLearning {
    /** A look changes several things at once, and the failure before it may have passed by itself. */
    private static final Duration KEPT = Duration.ofDays(30);

    /** A feed that answers this fast has no more need of patience. */
    private static final long PROMPT_MILLIS = 1000;

    /** A gateway's trouble has nothing to do with how it was asked. */
    private static final Set<Integer> PASSING = Set.of(429, 502, 504);

    private StyleLearning() {}

    /** The style of the first attempt. */
    public static RequestStyle usual(Past past, Instant now) {
        Past.LearnedStyle learned = past.learned();
        return Duration.between(learned.since(), now).abs().compareTo(KEPT) < 0
                ? learned.needs()
                : new RequestStyle(false, false, "", learned.needs().patient());
    }

    static Past.LearnedStyle learned(Evidence evidence, Attempt worked, Instant now) {
        RequestStyle usual = evidence.attempts().get(0).style();
        RequestStyle style = worked.style();
        Attempt failed = Symptoms.before(worked, evidence);
        boolean patient = style.patient() && worked.observation().trace().millis() >= PROMPT_MILLIS;
        RequestStyle needs = new RequestStyle(usual.browser(), usual.unconditional(), usual.cookie(), patient);
        if (failed != null && (worked.kind() == Attempt.Kind.PATIENT_LOOK || dependsOnManner(failed.observation()))) {
            Past.Reading reading = evidence.past().reading();
            boolean hadValidators = reading != null
                    && !reading.validators().isEmpty()
                    && failed.observation().isHostsOwnAnswer();
            needs = new RequestStyle(
                    style.browser(),
                    usual.unconditional() || (style.unconditional() && hadValidators),
                    isAnonymous(evidence.subscription(), worked) ? style.cookie() : "",
                    patient);
        }
        Past.LearnedStyle before = evidence.past().learned();
        boolean unchanged = needs.equals(before.needs()) && failed == null;
        return needs.equals(RequestStyle.NONE)
                ? Past.LearnedStyle.NONE
                : unchanged ? before : new Past.LearnedStyle(needs, now);
    }

    private static boolean dependsOnManner(Observation failed) {
        return failed.fault() == Failure.Fault.BROKEN
                || (failed.isHostsOwnAnswer()
                        && !PASSING.contains(failed.trace().status()));
    }

    /** A cookie that follows a login is as good as that login, and history keeps none. */
    private static boolean isAnonymous(Subscription subscription, Attempt attempt) {
        Address address = attempt.observation().trace().start();
        return !subscription.reader().hasSecrets()
                && address.login().isEmpty()
                && Tokens.in(address).isEmpty();
    }
}
