package io.feedaudit.evidence;

import java.util.List;

/**
 * One entry of a list or a reader. An address may have several.
 *
 * @param context what its position adds to it, such as the folder around it or the header above it
 * @param writing equal for entries that are written alike
 */
public record Mention(Subscription feed, String context, int writing) {
    /** For an entry of which nothing more is known. */
    public static Mention of(Subscription feed) {
        return new Mention(feed, "", feed.title().hashCode());
    }

    /** Equal for entries that stand in one folder and differ in nothing. */
    public List<Object> likeness() {
        return List.of(feed.url(), feed.folders(), context, writing);
    }
}
