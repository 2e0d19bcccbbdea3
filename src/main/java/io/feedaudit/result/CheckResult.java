package io.feedaudit.result;

import io.feedaudit.verdict.Verdict;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the audit saw of a feed and made of it, before any decision.
 *
 * @param finding what happened, in one sentence; empty if all is well
 * @param evidence what was seen and tried, in as many sentences as that takes
 * @param lastPost the day of the newest post that this run read, or empty
 * @param unreadSince when it last worked, or else was first checked; null if it works
 * @param before the part of the last run's verdict whose change is news; null if no earlier run checked it
 * @param known the feed as it was last read, in this run or an earlier one
 */
public record CheckResult(
        Verdict verdict,
        String finding,
        String evidence,
        boolean dead,
        String status,
        String finalUrl,
        String redirects,
        String checkedAt,
        String lastPost,
        int strikes,
        long elapsedMillis,
        String marks,
        @Nullable Instant lastWorked,
        @Nullable Instant unreadSince,
        @Nullable Verdict before,
        @Nullable FeedPreview known,
        @Nullable FeedPreview suggested) {}
