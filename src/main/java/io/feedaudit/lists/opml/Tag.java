package io.feedaudit.lists.opml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A start tag as it was meant.
 *
 * @param end the position after it
 * @param sound its syntax is right, though its values may need escaping
 * @param cutOff the file ends inside it, and an unfinished attribute was left out
 */
record Tag(int start, int end, String name, List<Attribute> attributes, boolean empty, boolean sound, boolean cutOff) {
    /** {@code start} and {@code end} enclose the value, without its quotes. */
    record Attribute(String name, int start, int end) {}

    @Nullable
    Attribute attribute(String wanted) {
        for (Attribute attribute : attributes) {
            if (attribute.name().equalsIgnoreCase(wanted)) {
                return attribute;
            }
        }
        return null;
    }

    boolean is(String localName) {
        return isNamed(name, localName);
    }

    static boolean isNamed(String name, String localName) {
        return name.substring(name.indexOf(':') + 1).equalsIgnoreCase(localName);
    }
}
