package io.feedaudit.evidence;

import java.util.List;

/**
 * All that is known about one subscription when its verdict is given.
 *
 * @param tries in order; empty if the address is not a web address
 * @param outage the feed fails together with many others of its host
 */
public record Evidence(
        Subscription subscription, Past past, List<Observation> tries, boolean outage, List<Lead> leads) {

    public Evidence inOutage() {
        return new Evidence(subscription, past, tries, true, leads);
    }

    public Evidence with(List<Lead> found) {
        return new Evidence(subscription, past, tries, outage, found);
    }

    public long millis() {
        long millis = 0;
        for (Observation attempt : tries) {
            millis += attempt.trail().millis();
        }
        return millis;
    }
}
