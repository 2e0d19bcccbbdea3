package io.feedaudit.evidence;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one full reading of a feed showed. Empty strings mean absent.
 *
 * @param announced the new address that the feed names for itself
 * @param complaint why it is malformed
 * @param whole the body was read to its end
 * @param latest its newest few entries, newest first
 */
public record Feed(
        String format,
        String encoding,
        String title,
        String siteLink,
        int entries,
        EntryIds ids,
        @Nullable Instant newestPost,
        String announced,
        String complaint,
        boolean whole,
        long bodyHash,
        Instant readAt,
        List<Post> latest,
        FeedMetadata metadata,
        EntryTraits traits)
        implements Outcome {
    /** It holds nothing but a notice. */
    public boolean isNotice() {
        return traits.notice() != EntryTraits.Notice.NONE;
    }
}
