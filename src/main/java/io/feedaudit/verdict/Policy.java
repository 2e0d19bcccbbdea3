package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Trace;
import java.time.Duration;
import java.time.Instant;

/**
 * The user's choices that bear on verdicts.
 *
 * @param grace a feed that worked within this time is not dropped, short of a 410
 */
public record Policy(Duration staleAfter, int strikes, Duration strikeGap, Duration grace, boolean replaceTemporary) {
    public static final Policy DEFAULT =
            new Policy(Duration.ofDays(365), 3, Duration.ofDays(6), Duration.ofDays(30), false);

    /** A feed that has not worked for this long is brought before the user. */
    public static final Duration UNREAD_AFTER = Duration.ofDays(60);

    /** The address on this way that may replace its start. */
    public Address target(Trace trace) {
        return replaceTemporary ? trace.end() : trace.permanentEnd();
    }

    /** By its dates. */
    public boolean isStale(Feed feed, Instant now) {
        Instant newest = feed.newestPost();
        return newest != null && Duration.between(newest, now).compareTo(staleAfter) > 0;
    }

    /** By its entries. A feed that was not read to its end may have grown there. */
    public boolean isFrozen(Past.Reading reading, Instant now) {
        Feed feed = reading.feed();
        return feed.whole()
                && feed.entries() > 0
                && feed.traits().hash() != 0
                && Duration.between(reading.entriesSince(), now).compareTo(staleAfter) > 0;
    }
}
