package io.feedaudit.store.run;

import io.feedaudit.evidence.Address;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import org.jspecify.annotations.Nullable;

/**
 * What the audit saw of a feed and made of it, before any decision.
 *
 * @param duplicateOf the key of an earlier feed that gives the same, or empty
 * @param lastPost the day of the newest post that this run read, or empty
 * @param before null if no earlier run checked it
 * @param known the feed as it was last read, in this run or an earlier one
 */
public record Checked(
        Action action,
        Reason reason,
        @Nullable Address newAddress,
        @Nullable Address suggestion,
        String duplicateOf,
        String finding,
        String advice,
        boolean dead,
        boolean needsALook,
        String status,
        String finalUrl,
        String redirects,
        String checkedAt,
        String lastPost,
        int strikes,
        long elapsedMillis,
        String marks,
        @Nullable Standing before,
        @Nullable FeedPreview known,
        @Nullable FeedPreview suggested) {
    public Standing standing() {
        return new Standing(action.word(), reason.word());
    }
}
