package io.feedaudit.audit.search;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Reach;
import org.jspecify.annotations.Nullable;

/**
 * An address that a search may ask.
 *
 * @param rank the lowest is asked first
 * @param linkedFrom the page that names it
 */
record Guess(
        Kind kind,
        int rank,
        Address address,
        Reach reach,
        @Nullable Address linkedFrom) {
    enum Kind {
        /** A page declares it as its feed.  */
        DECLARED,
        /** A page that may name the feed, or show where the site has gone. */
        HOME_PAGE,
        FEED
    }
}
