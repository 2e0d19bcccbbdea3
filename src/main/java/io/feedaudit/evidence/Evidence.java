package io.feedaudit.evidence;

import java.util.List;
import java.util.stream.Stream;

/**
 * All that is known about one subscription when its verdict is given.
 *
 * @param attempts in order; empty if the address is not a web address
 * @param searched a search was made, whether or not it brought leads
 */
public record Evidence(
        Subscription subscription,
        Past past,
        List<Attempt> attempts,
        PlatformSigns platform,
        List<Lead> leads,
        boolean searched) {
    public Evidence(Subscription subscription, Past past, List<Attempt> attempts) {
        this(subscription, past, attempts, PlatformSigns.QUIET, List.of(), false);
    }

    public Evidence among(PlatformSigns others) {
        return new Evidence(subscription, past, attempts, others, leads, searched);
    }

    /** With more leads. */
    public Evidence with(List<Lead> found) {
        return new Evidence(
                subscription,
                past,
                attempts,
                platform,
                Stream.concat(leads.stream(), found.stream()).toList(),
                searched);
    }

    public Evidence afterSearch(List<Lead> found) {
        return new Evidence(subscription, past, attempts, platform, with(found).leads, true);
    }

    public Evidence withAttempts(List<Attempt> others) {
        return new Evidence(subscription, past, others, platform, leads, searched);
    }

    public Evidence plus(Attempt attempt) {
        return withAttempts(Stream.concat(attempts.stream(), Stream.of(attempt)).toList());
    }

    /** Gives the testimony to every attempt that has none yet. */
    public Evidence testified(Attempt.Testimony heard) {
        return withAttempts(attempts.stream()
                .map(one -> one.testimony() == Attempt.Testimony.NOT_HEARD ? one.with(heard) : one)
                .toList());
    }

    /** Where addresses that belong to the listed one may lead: no further than its own host may point. */
    public Reach listedReach() {
        return attempts.stream()
                .flatMap(attempt -> attempt.observation().trace().hops().stream())
                .findFirst()
                .map(Hop::reach)
                .orElse(subscription.reach());
    }

    public boolean hasLead(Lead.Source source) {
        return leads.stream().anyMatch(lead -> lead.source() == source);
    }

    public long millis() {
        return attempts.stream()
                .mapToLong(attempt -> attempt.observation().trace().millis())
                .sum();
    }
}
