package io.feedaudit.lists.opml;

import static java.util.Objects.requireNonNull;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.LineNumbers;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Markup;
import java.util.List;
import java.util.function.Consumer;

/** The feeds of an OPML file as entries that can be edited. */
public final class OpmlList implements ListFormat {
    public static final OpmlList FORMAT = new OpmlList();

    private OpmlList() {}

    @Override
    public List<ListEntry> read(String text, Consumer<String> warnings) {
        OpmlScanner scanned = OpmlScanner.scan(text);
        ListLimits.checkDepth(scanned.depth());
        scanned.repairs().warnings().forEach(warnings);
        LineNumbers lines = new LineNumbers(text);
        return scanned.feeds().stream()
                .map(feed -> entry(text, feed, lines.at(feed.start)))
                .toList();
    }

    @Override
    public String lack() {
        return "no outline has an xmlUrl";
    }

    @Override
    public int placeNear(String text, int position) {
        int end = text.lastIndexOf("</body>");
        return end < 0
                ? position
                : Math.min(
                        position,
                        Line.removalOf(text, end, end + "</body>".length()).start());
    }

    private static ListEntry entry(String text, Outline feed, int line) {
        Tag.Attribute address = requireNonNull(feed.address);
        return new ListEntry(
                        requireNonNull(feed.subscription),
                        line,
                        url -> List.of(new Edit(address.start(), address.end(), Markup.escape(url))),
                        feed.hasOutlines
                                ? List.of(
                                        Line.removalOf(text, feed.start, feed.tagEnd),
                                        Line.removalOf(text, feed.endTagStart, feed.end))
                                : List.of(Line.removalOf(text, feed.start, feed.end)))
                .within(String.join("", requireNonNull(feed.subscription).folders()));
    }
}
