package io.feedaudit.report.page;

import io.feedaudit.result.FeedPreview;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** The data of a card's picture: a feed's posts in each month of the two years up to the audit. */
final class PostMonths {
    /** A feed holds only its latest entries, so a month before them is not one without posts. Nor is one since it was last read. */
    private static final char UNKNOWN = '-';

    private PostMonths() {}

    /** A digit in base 36 for each month, the oldest first; empty if no month is known. */
    static String of(@Nullable FeedPreview feed, boolean readNow, Instant audit) {
        Instant newest = feed == null ? null : feed.newestPost();
        if (feed == null || newest == null) {
            return "";
        }
        String counts = feed.rhythm().months();
        YearMonth first = month(newest.minusSeconds(feed.rhythm().spanSeconds()));
        YearMonth last = month(readNow ? audit : feed.readAt());
        StringBuilder months = new StringBuilder();
        for (int ago = counts.length() - 1; ago >= 0; ago--) {
            YearMonth month = month(audit).minusMonths(ago);
            int index = counts.length() - 1 - (int) month.until(month(newest), ChronoUnit.MONTHS);
            months.append(
                    month.isBefore(first) || month.isAfter(last) || index < 0
                            ? UNKNOWN
                            : index < counts.length() ? counts.charAt(index) : '0');
        }
        return months.chars().allMatch(count -> count == UNKNOWN) ? "" : months.toString();
    }

    private static YearMonth month(Instant time) {
        return YearMonth.from(time.atOffset(ZoneOffset.UTC));
    }
}
