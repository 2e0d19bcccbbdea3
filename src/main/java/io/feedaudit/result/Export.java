package io.feedaudit.result;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A list in OPML, which may be a reader's export: its user then imports and removes by hand.
 *
 * @param savedAt when its oldest file was written; null if it is no file
 * @param imports of the new addresses that the audit before asked for
 * @param removals of the feeds that the audit before asked to remove
 */
public record Export(@Nullable Instant savedAt, Share imports, Share removals) {
    /** How many of those asked for this list shows as done. */
    public record Share(int done, int asked) {
        public static final Share NONE = new Share(0, 0);
    }
}
