package io.feedaudit.verdict.succession;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An address that might replace a subscription, and the feed that it gave.
 *
 * @param end where its redirects ended
 * @param page where it was linked
 */
public record Candidate(
        Way way,
        Address address,
        Address end,
        Feed feed,
        @Nullable Address page) {
    public enum Way {
        REDIRECT,
        ANNOUNCEMENT,
        SEARCH
    }

    /** Empty if the lead gave no feed. */
    static Optional<Candidate> of(Way way, Lead lead) {
        Observation seen = lead.observation();
        return Optional.ofNullable(seen.feed())
                .map(feed -> new Candidate(way, lead.address(), seen.trace().end(), feed, lead.page()));
    }
}
