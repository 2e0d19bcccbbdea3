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
        /** The folder in which the feed's address suggests that its site begins. */
        LIKELY_HOME_PAGE,
        /** The feed's newest entry says that it has moved, and names this feed or page, or a page that declares it. */
        FORWARDED,
        /** A feed that was once there, or that a platform keeps there. */
        KNOWN_PLACE,
        FEED
    }

    /** Whether nobody has said that something is there. */
    boolean isBlind() {
        return kind == Kind.FEED || kind == Kind.LIKELY_HOME_PAGE;
    }

    boolean isHomePage() {
        return kind == Kind.HOME_PAGE || kind == Kind.LIKELY_HOME_PAGE;
    }
}
