package io.feedaudit.audit;

import io.feedaudit.verdict.Policy;
import java.time.Duration;

/**
 * What the user wants of an audit.
 *
 * @param robots subscribed addresses obey robots.txt too
 * @param secondLook it checks verdicts that have been given: it searches for nothing, and since it has mostly dead feeds, many
 *     on one platform show no outage
 */
public record AuditOptions(
        Policy policy, boolean discover, boolean robots, Duration spread, boolean assumeOnline, boolean secondLook) {
    public AuditOptions(Policy policy, boolean discover, boolean robots, Duration spread, boolean assumeOnline) {
        this(policy, discover, robots, spread, assumeOnline, false);
    }

    public AuditOptions asSecondLook(boolean vouchedFor) {
        return new AuditOptions(policy, discover, robots, Duration.ZERO, vouchedFor, true);
    }
}
