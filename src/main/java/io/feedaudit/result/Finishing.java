package io.feedaudit.result;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a list's changes reach the user's reader, and how far they have got since the audit before.
 *
 * @param savedAt when the oldest file was written, if the list may be an export
 * @param onlyTheFile {@code apply} has edited a file that may be an export, so the reader may be as it was
 */
public record Finishing(Way way, @Nullable Instant savedAt, boolean onlyTheFile, Share imports, Share removals) {
    public enum Way {
        /** It is the list itself, or a reader with an API. */
        APPLY,
        /** It is an export, or can only be read. */
        BY_HAND,
        /** It is an OPML file, and nothing has shown yet which of the two. */
        EITHER;

        public Way and(Way other) {
            return this == other ? this : EITHER;
        }
    }

    /** How many of the steps that were asked for have been taken by hand. */
    public record Share(int done, int asked) {
        public static final Share NONE = new Share(0, 0);

        Share plus(Share other) {
            return new Share(done + other.done, asked + other.asked);
        }
    }

    public static Finishing by(Way way) {
        return new Finishing(way, null, false, Share.NONE, Share.NONE);
    }

    /** For several lists in one audit. */
    public Finishing and(Finishing other) {
        return new Finishing(
                way.and(other.way),
                savedAt == null || (other.savedAt != null && other.savedAt.isBefore(savedAt)) ? other.savedAt : savedAt,
                onlyTheFile || other.onlyTheFile,
                imports.plus(other.imports),
                removals.plus(other.removals));
    }
}
