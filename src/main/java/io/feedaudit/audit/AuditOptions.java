package io.feedaudit.audit;

import io.feedaudit.verdict.Policy;
import java.time.Duration;

/**
 * What the user wants of an audit.
 *
 * @param robots subscribed addresses obey robots.txt too
 * @param retryPause how long after a failure its address is asked again
 * @param secondLook it checks verdicts that have been given: it searches only what home pages declare, and since it has mostly
 *     dead feeds, many on one platform show no outage
 */
public record AuditOptions(
        Policy policy,
        boolean discover,
        boolean robots,
        Duration spread,
        boolean assumeOnline,
        Duration retryPause,
        boolean secondLook) {
    public AuditOptions asSecondLook(boolean vouchedFor) {
        return new AuditOptions(policy, discover, robots, Duration.ZERO, vouchedFor, retryPause, true);
    }
}
