package io.feedaudit.result;

import io.feedaudit.evidence.Address;
import io.feedaudit.verdict.Gist;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the audit saw of a feed.
 *
 * @param finding what happened, in one sentence; empty if all is well
 * @param evidence what was seen and tried, in as many sentences as that takes
 * @param status only for showing
 * @param redirects the statuses on the way
 * @param end where they led; null without any
 * @param lastPost the newest post that this run read
 * @param unreadSince when it last worked, or else was first checked; null if it works
 * @param before null if no earlier run checked it
 * @param baseline how it stood in the run that changes are measured from, which may be older than the one before
 * @param known the feed as it was last read, in this run or an earlier one
 */
public record CheckResult(
        String finding,
        String evidence,
        boolean dead,
        String status,
        List<Integer> redirects,
        @Nullable Address end,
        OffsetDateTime checkedAt,
        @Nullable Instant lastPost,
        int strikes,
        long elapsedMillis,
        String marks,
        @Nullable Instant lastWorked,
        @Nullable Instant unreadSince,
        @Nullable Gist before,
        @Nullable Gist baseline,
        @Nullable FeedPreview known,
        @Nullable FeedPreview suggested) {
    /** Whether a reader that obeys permanent redirects ends up there by itself. */
    public boolean redirectsForGoodTo(Address other) {
        return end != null && end.samePlace(other) && (redirects.get(0) == 301 || redirects.get(0) == 308);
    }
}
