package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Trace;
import java.time.Duration;
import java.time.Instant;

/** The user's choices that bear on verdicts. */
public record Policy(Duration staleAfter, int strikes, Duration strikeGap, boolean replaceTemporary) {
    public static final Policy DEFAULT = new Policy(Duration.ofDays(365), 3, Duration.ofHours(20), false);

    /** The address on this way that may replace its start. */
    public Address target(Trace trace) {
        return replaceTemporary ? trace.end() : trace.permanentEnd();
    }

    public boolean isStale(Feed feed, Instant now) {
        Instant newest = feed.newestPost();
        return newest != null && Duration.between(newest, now).compareTo(staleAfter) > 0;
    }
}
