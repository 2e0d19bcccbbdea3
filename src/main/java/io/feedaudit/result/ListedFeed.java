package io.feedaudit.result;

import io.feedaudit.evidence.FeedKey;
import java.util.List;

/**
 * What the list or the reader says of a feed. It holds no password.
 *
 * @param source {@code file:line}; empty for a reader's feed
 */
public record ListedFeed(
        FeedKey key, String title, List<String> folders, String siteUrl, String source, Presence presence) {
    public enum Presence {
        LISTED,
        /** It has entries in one folder that differ in nothing. */
        REPEATED,
        /** The reader already holds it as dead or replaced. */
        SET_ASIDE,
        /** It was removed and has come back, or is a new address that has not arrived. */
        ABSENT
    }

    public boolean setAside() {
        return presence == Presence.SET_ASIDE;
    }

    public boolean absent() {
        return presence == Presence.ABSENT;
    }

    public boolean repeated() {
        return presence == Presence.REPEATED;
    }
}
