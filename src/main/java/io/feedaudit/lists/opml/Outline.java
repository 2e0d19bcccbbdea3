package io.feedaudit.lists.opml;

import io.feedaudit.evidence.Subscription;
import org.jspecify.annotations.Nullable;

/** An element, and its place in the text. */
final class Outline {
    final String name;
    final int start;
    final int tagEnd;
    final boolean empty;
    final Tag.@Nullable Attribute address;

    /** The folder that its children are in. A feed is no folder, so its children are in the one around it. */
    final String folder;

    final @Nullable Subscription subscription;
    int endTagStart;
    int end;
    boolean hasOutlines;

    /** It or an outline around it is commented out. */
    boolean comment;

    Outline(Tag tag, String folder, @Nullable Subscription subscription) {
        this.name = tag.name();
        this.start = tag.start();
        this.tagEnd = tag.end();
        this.empty = tag.empty();
        this.address = tag.attribute("xmlUrl");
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

    boolean is(String localName) {
        return Tag.isNamed(name, localName);
    }
}
