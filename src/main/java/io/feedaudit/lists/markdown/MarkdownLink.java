package io.feedaudit.lists.markdown;

import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.lists.text.TextList;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Markup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A link of a Markdown list, however it is written.
 *
 * @param label its own text; empty for a bare address
 * @param span all of it, as the edit that removes it
 */
record MarkdownLink(String url, String label, boolean bare, Edit span, Function<String, List<Edit>> readdress) {
    /** Its text is a name, and neither a label such as "RSS" nor an address. */
    boolean isTitled() {
        return !label.isEmpty() && !FeedLinkHint.isLabel(label) && !label.contains("://");
    }

    FeedLinkHint hint(Line line) {
        return FeedLinkHint.of(url, label, TextList.before(line, span.start(), 40));
    }

    /** Nothing but emphasis, a bullet or a quotation mark stands before it on its line. */
    boolean leads(Line line) {
        return TextList.before(line, span.start(), 1000).matches("(?:<li>)?[\\s*_>+-]*+(?:\\d++[.)][\\s*_]*+)?")
                && !line.text().startsWith("[![");
    }

    static MarkdownLink bare(WrittenAddress address) {
        // Editors that write Markdown escape these in running text.
        String url = Markup.unescape(address.url().replaceAll("\\\\([_*&#~|])", "$1"));
        return new MarkdownLink(url, "", true, address.removal(), ListEntry.verbatim(address.start(), address.end()));
    }

    /** The destination is written from {@code from} on, in the link itself or in its definition. */
    static MarkdownLink labelled(String text, String url, String label, Edit span, int from) {
        int start = from;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        boolean angled = text.startsWith("<", start);
        int first = angled ? start + 1 : start;
        int end = angled ? Math.max(first, text.indexOf('>', first)) : destinationEnd(text, first);
        return new MarkdownLink(url, label, false, span, other -> {
            List<Edit> edits = new ArrayList<>(List.of(new Edit(first, end, escaped(other))));
            if (text.startsWith("[" + url + "](", span.start())) {
                edits.add(new Edit(span.start() + 1, span.start() + 1 + url.length(), escaped(other)));
            }
            return edits;
        });
    }

    private static int destinationEnd(String text, int start) {
        int depth = 0;
        int at = start;
        for (; at < text.length() && text.charAt(at) > ' '; at++) {
            char c = text.charAt(at);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth < 0) {
                break;
            }
            at += c == '\\' ? 1 : 0;
        }
        return Math.min(at, text.length());
    }

    private static String escaped(String url) {
        return url.replaceAll("[()|\\\\]|&(?=#?\\w++;)", "\\\\$0");
    }
}
