package io.feedaudit.lists;

import io.feedaudit.evidence.Subscription;
import org.jspecify.annotations.Nullable;

/** An element, and its place in the text. */
final class Outline {
    final Tag tag;

    /** The folder that its children are in. A feed is no folder, so its children are in the one around it. */
    final String folder;

    final @Nullable Subscription subscription;
    int endTagStart;
    int end;
    boolean hasOutlines;

    /** It or an outline around it is commented out. */
    boolean comment;

    Outline(Tag tag, String folder, @Nullable Subscription subscription) {
        this.tag = tag;
        this.folder = folder;
        this.subscription = subscription;
        this.endTagStart = tag.end();
        this.end = tag.end();
    }

    static Outline comment(Tag tag, String folder) {
        Outline outline = new Outline(tag, folder, null);
        outline.comment = true;
        return outline;
    }
}
