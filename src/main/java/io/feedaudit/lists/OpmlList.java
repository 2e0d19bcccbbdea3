package io.feedaudit.lists;

import static java.util.Objects.requireNonNull;

import io.feedaudit.text.Markup;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The feeds of an OPML file as entries that can be edited. */
final class OpmlList {
    private OpmlList() {}

    static List<ListEntry> read(String text, Consumer<String> warnings) {
        OpmlScanner scanned = OpmlScanner.scan(text);
        if (scanned.rootIs("rss") || scanned.rootIs("feed") || scanned.rootIs("rdf")) {
            throw new BadInputException("it is a feed, not a list of feeds");
        }
        if (scanned.feeds().isEmpty()
                && (scanned.rootIs("html") || text.stripLeading().regionMatches(true, 0, "<!doctype html", 0, 14))) {
            throw new BadInputException("it is a web page, not a list of feeds");
        }
        if (scanned.isTooDeep()) {
            throw new BadInputException("it is nested more than " + OpenElements.DEEPEST + " levels deep");
        }
        scanned.repairs().warnings().forEach(warnings);
        return entries(text, scanned);
    }

    static List<ListEntry> entries(String text, OpmlScanner scanned) {
        LineNumbers lines = new LineNumbers(text);
        return scanned.feeds().stream()
                .map(feed -> new ListEntry(
                        requireNonNull(feed.subscription),
                        lines.at(feed.tag.start()),
                        url -> readdress(feed, url),
                        feed.hasOutlines
                                ? List.of(
                                        Edit.remove(feed.tag.start(), feed.tag.end()),
                                        Edit.remove(feed.endTagStart, feed.end))
                                : List.of(Edit.remove(feed.tag.start(), feed.end))))
                .toList();
    }

    /** What each removal becomes once a line that it empties, alone or with others, goes too. */
    static Map<Edit, Edit> withEmptiedLines(String text, List<Edit> edits) {
        List<Edit> removals = new ArrayList<>(edits);
        removals.removeIf(edit -> !edit.text().isEmpty() || edit.start() == edit.end());
        removals.sort(Comparator.comparingInt(Edit::start));
        Map<Edit, Edit> widened = new HashMap<>();
        for (int last = 0; last < removals.size(); last++) {
            int first = last;
            while (last + 1 < removals.size()
                    && skipBlanks(text, removals.get(last).end(), 1)
                            == removals.get(last + 1).start()) {
                last++;
            }
            Edit whole = withItsLine(
                    text, removals.get(first).start(), removals.get(last).end());
            removals.subList(first, last + 1).forEach(removal -> widened.put(removal, whole));
        }
        return widened;
    }

    private static List<Edit> readdress(Outline feed, String url) {
        Tag.Attribute old = requireNonNull(feed.tag.attribute("xmlUrl"));
        return List.of(new Edit(old.start(), old.end(), Markup.escape(url)));
    }

    private static Edit withItsLine(String text, int start, int end) {
        int before = skipBlanks(text, start - 1, -1);
        int after = skipBlanks(text, end, 1);
        boolean alone = before >= 0
                && after < text.length()
                && "\r\n".indexOf(text.charAt(before)) >= 0
                && "\r\n".indexOf(text.charAt(after)) >= 0;
        return alone
                ? Edit.remove(before + 1, after + (text.startsWith("\r\n", after) ? 2 : 1))
                : Edit.remove(start, end);
    }

    private static int skipBlanks(String text, int from, int direction) {
        int at = from;
        while (at >= 0 && at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at += direction;
        }
        return at;
    }
}
