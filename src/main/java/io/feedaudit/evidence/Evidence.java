package io.feedaudit.evidence;

import java.util.ArrayList;
import java.util.List;

/**
 * All that is known about one subscription when its verdict is given.
 *
 * @param attempts in order; empty if the address is not a web address
 */
public record Evidence(
        Subscription subscription, Past past, List<Attempt> attempts, PlatformSigns platform, List<Lead> leads) {
    public Evidence(Subscription subscription, Past past, List<Attempt> attempts) {
        this(subscription, past, attempts, PlatformSigns.QUIET, List.of());
    }

    public Evidence among(PlatformSigns others) {
        return new Evidence(subscription, past, attempts, others, leads);
    }

    public Evidence with(List<Lead> found) {
        return new Evidence(subscription, past, attempts, platform, found);
    }

    public Evidence plus(Attempt attempt) {
        List<Attempt> more = new ArrayList<>(attempts);
        more.add(attempt);
        return new Evidence(subscription, past, more, platform, leads);
    }

    /** Gives the testimony to every attempt that has none yet. */
    public Evidence testified(Attempt.Testimony heard) {
        List<Attempt> all = attempts.stream()
                .map(one -> one.testimony() == Attempt.Testimony.NOT_HEARD ? one.with(heard) : one)
                .toList();
        return new Evidence(subscription, past, all, platform, leads);
    }

    public long millis() {
        long millis = 0;
        for (Attempt attempt : attempts) {
            millis += attempt.observation().trace().millis();
        }
        return millis;
    }
}
