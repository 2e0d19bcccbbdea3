package io.feedaudit.lists.markdown;

import static io.feedaudit.lists.markdown.MarkdownDocument.firstLine;
import static io.feedaudit.lists.markdown.MarkdownDocument.lastLine;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.text.Edit;
import java.util.List;
import org.commonmark.node.Node;

/**
 * The lines that make one entry of a blogroll, and go with its feed.
 *
 * @param first the line with its title, if it has one
 */
record Passage(Line first, Line last) {
    /** An item with its indented description. */
    static Passage ofItem(MarkdownDocument document, Node item) {
        Line first = document.line(firstLine(item));
        Line last = first;
        for (Line next : document.lines().subList(first.number(), lastLine(item))) {
            if (!next.text().isEmpty() && next.textStart() == next.start()) {
                break;
            }
            last = next.text().isEmpty() ? last : next;
        }
        return new Passage(first, last);
    }

    boolean holds(Line line) {
        return line.number() >= first.number() && line.number() <= last.number();
    }

    List<Edit> removal() {
        return first.removalThrough(last);
    }
}
