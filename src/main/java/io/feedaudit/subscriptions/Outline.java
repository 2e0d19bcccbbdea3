package io.feedaudit.subscriptions;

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

    Outline(Tag tag, String folder, @Nullable Subscription subscription) {
        this.tag = tag;
        this.folder = folder;
        this.subscription = subscription;
        this.endTagStart = tag.end();
        this.end = tag.end();
    }
}
