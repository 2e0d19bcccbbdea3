package io.feedaudit.lists.opml;

import io.feedaudit.text.Edit;
import java.util.ArrayDeque;
import java.util.Deque;

/** The open elements of an OPML file. It supplies missing end tags and removes stray ones. */
final class OpenElements {

    /** {@code opml} and {@code body}. */
    private static final int FRAME = 2;

    private static final int LONGEST_INDENT = 1024;

    private final String text;
    private final XmlRepairs repairs;
    private final boolean guess;
    private final Deque<Outline> open = new ArrayDeque<>();
    private boolean lacksOutlineEnd;
    private int previousIndent = -1;
    private boolean indented;

    /** With {@code guess}, end tags are known to be missing, and the layout says where. */
    OpenElements(String text, XmlRepairs repairs, boolean guess) {
        this.text = text;
        this.repairs = repairs;
        this.guess = guess;
    }

    boolean isEmpty() {
        return open.isEmpty();
    }

    boolean isInComment() {
        return !open.isEmpty() && open.element().comment;
    }

    int depth() {
        return open.size() - FRAME;
    }

    boolean lacksOutlineEnd() {
        return lacksOutlineEnd;
    }

    /** Closes what cannot enclose this tag, and returns the folder that it is in. */
    String folderFor(Tag tag) {
        if (tag.is("body") && open.stream().anyMatch(element -> element.is("head"))) {
            while (!open.isEmpty() && !open.element().is("opml")) {
                supplyEnd(tag.start());
            }
        }
        if (guess && tag.is("outline")) {
            int indent = indent(tag.start());
            indented |= indent >= 0 && previousIndent >= 0 && indent != previousIndent;
            previousIndent = indent;
            while (endsBefore(indent)) {
                supplyEnd(tag.start());
            }
        }
        return open.isEmpty() ? "" : open.element().folder;
    }

    void open(Outline outline) {
        if (!open.isEmpty() && (outline.is("outline") || outline.subscription != null)) {
            open.forEach(around -> around.hasOutlines = true);
        }
        openPart(outline);
    }

    /** For an outline that does not outlive the one around it. */
    void openPart(Outline outline) {
        if (!outline.empty) {
            open.push(outline);
        }
    }

    void close(String name, int start, int end) {
        int indent = guess && name.equalsIgnoreCase("outline") ? indent(start) : -1;
        while (indent >= 0 && endsBefore(indent + 1)) {
            supplyEnd(start);
        }
        if (open.stream().noneMatch(element -> element.name.equalsIgnoreCase(name))) {
            repairs.mend(Edit.remove(start, end), "skipped an end tag that closes nothing");
            return;
        }
        while (!open.element().name.equalsIgnoreCase(name)) {
            supplyEnd(start);
        }
        Outline closed = open.pop();
        closed.endTagStart = start;
        closed.end = end;
        if (!closed.name.equals(name) || text.charAt(end - 1) != '>') {
            repairs.mend(new Edit(start, end, "</" + closed.name + ">"), "repaired an end tag");
        }
    }

    void closeAll() {
        while (!open.isEmpty()) {
            supplyEnd(text.length());
        }
    }

    /** Whether the innermost outline ends before something with this indent. Without indents, only feeds do. */
    private boolean endsBefore(int indent) {
        Outline innermost = open.peek();
        if (innermost == null || !innermost.is("outline")) {
            return false;
        }
        int own = indent(innermost.start);
        return (indented && own >= 0 && indent >= 0) ? own >= indent : innermost.subscription != null;
    }

    private void supplyEnd(int before) {
        Outline unclosed = open.pop();
        lacksOutlineEnd |= unclosed.is("outline");
        int at = before;
        while (at > unclosed.tagEnd && Character.isWhitespace(text.charAt(at - 1))) {
            at--;
        }
        repairs.edits().add(Edit.insert(at, "</" + unclosed.name + ">"));
        repairs.warn(unclosed.start, "supplied the missing end tag of <" + unclosed.name + ">");
    }

    /** Negative if something else stands before it on its line. */
    private int indent(int position) {
        for (int at = position; at > 0 && position - at < LONGEST_INDENT; at--) {
            char c = text.charAt(at - 1);
            if (c != ' ' && c != '\t') {
                return c == '\n' || c == '\r' ? position - at : -1;
            }
        }
        return -1;
    }
}
