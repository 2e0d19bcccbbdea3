package io.feedaudit.lists.markdown;

import static io.feedaudit.lists.markdown.MarkdownDocument.firstLine;
import static io.feedaudit.lists.markdown.MarkdownDocument.lastLine;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.text.TextList;
import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;

/** A blogroll in Markdown. It links to sites and badges too, and those must be neither audited nor edited. */
public final class MarkdownList {
    /** Its parser needs far more memory than the others. */
    private static final int MOST_CHARACTERS = 2_000_000;

    private final List<Line> lines;
    private final MarkdownDocument document;

    /** These three are by line number. */
    private final NavigableMap<Integer, List<MarkdownLink>> links = new TreeMap<>();

    private final NavigableMap<Integer, List<MarkdownLink>> feeds = new TreeMap<>();
    private final NavigableMap<Integer, String> headings = new TreeMap<>();
    private final Set<Node> tablesWithFeedColumn = new HashSet<>();

    /** The list tells feeds from sites somewhere, so a title that links elsewhere links to a site. */
    private boolean linksToSites;

    private MarkdownList(String text, List<Line> lines) {
        this.lines = lines;
        this.document = new MarkdownDocument(text);
    }

    public static boolean hasTable(List<Line> lines) {
        return lines.stream().anyMatch(MarkdownTable::isRule);
    }

    public static boolean hasLinks(List<Line> lines) {
        return lines.stream()
                .anyMatch(line -> line.text().contains("](http") && !line.text().startsWith("#"));
    }

    public static List<ListEntry> read(String text, Consumer<String> warnings) {
        ListLimits.check(text.length(), MOST_CHARACTERS, "characters of Markdown");
        List<Line> lines = Line.split(text);
        MarkdownList list = new MarkdownList(text, lines);
        lines.forEach(list::takeMarkedFeeds);
        list.links.keySet().forEach(number -> list.takeLoneLink(lines.get(number - 1), warnings));
        List<ListEntry> found = new ArrayList<>();
        list.feeds.forEach((number, feeds) ->
                feeds.forEach(feed -> found.add(list.entry(lines.get(number - 1), feed))));
        return found;
    }

    private void takeMarkedFeeds(Line line) {
        Node block = document.blockOf(line);
        if (block instanceof Heading heading && heading.getLevel() > 1) {
            headings.put(line.number(), FolderPath.inside("", Passwords.mask(MarkdownDocument.words(heading))));
        }
        List<MarkdownLink> all = document.linksOn(line);
        if (all.isEmpty() || (block instanceof Heading && all.stream().allMatch(MarkdownLink::bare))) {
            return;
        }
        links.put(line.number(), all);
        List<MarkdownLink> marked = List.of();
        if (block instanceof TableBlock) {
            List<Integer> columns = MarkdownTable.feedColumns(lines.get(firstLine(block) - 1));
            marked = all.stream()
                    .filter(link -> columns.contains(MarkdownTable.columnOf(line, link)))
                    .toList();
            List<MarkdownLink> plainer = FeedLinkHint.strongest(all, link -> sign(line, link));
            // A column "Feed" may hold the name, linked to the site.
            if (!marked.isEmpty()
                    && marked.stream().allMatch(link -> !link.bare() && sign(line, link) == FeedLinkHint.NONE)
                    && !plainer.isEmpty()) {
                marked = plainer;
            }
            if (!marked.isEmpty()) {
                tablesWithFeedColumn.add(block);
            }
        }
        marked = marked.isEmpty() ? FeedLinkHint.strongest(all, link -> sign(line, link)) : marked;
        if (!marked.isEmpty()) {
            feeds.put(line.number(), marked);
            linksToSites |=
                    block != null && (marked.size() < all.size() || sign(line, marked.get(0)) == FeedLinkHint.LABEL);
        }
    }

    private void takeLoneLink(Line line, Consumer<String> warnings) {
        Node block = document.blockOf(line);
        if (feeds.containsKey(line.number())
                || block instanceof Heading
                || (block instanceof ListItem && holdsMarkedFeedFor(block, line))) {
            return;
        }
        List<MarkdownLink> all = lineLinks(line);
        MarkdownLink link = all.get(0);
        boolean listed = block != null || leads(line, link) || (link.bare() && !linksToSites);
        if (listed && all.size() == 1 && !tablesWithFeedColumn.contains(block) && (link.bare() || !linksToSites)) {
            feeds.put(line.number(), all);
        } else if (listed) {
            warnings.accept(line.warning("skipped, since no link there is marked as a feed; label one \"RSS\""));
        }
    }

    /** An item may name the site on one line and its feed on another. */
    private boolean holdsMarkedFeedFor(Node item, Line line) {
        return (linksToSites || line.number() > firstLine(item))
                && !lineLinks(line).get(0).bare()
                && !feeds.subMap(firstLine(item), true, lastLine(item), true).isEmpty();
    }

    private ListEntry entry(Line line, MarkdownLink feed) {
        List<MarkdownLink> all = lineLinks(line);
        List<MarkdownLink> others = new ArrayList<>(all);
        others.removeAll(feeds.getOrDefault(line.number(), List.of()));
        Node block = document.blockOf(line);
        String before = TextList.before(line, all.get(0).span().start(), 1000);
        String title = all.stream()
                .map(MarkdownLink::label)
                .filter(label -> !label.isEmpty() && !FeedLinkHint.isLabel(label) && !label.contains("://"))
                .findFirst()
                .orElse(TextList.title(
                        block instanceof TableBlock
                                ? MarkdownTable.cells(before).get(0)
                                : before));
        Integer heading = headings.lowerKey(line.number());
        boolean inSentence = block == null
                && !feed.bare()
                && !leads(line, all.get(0))
                && !before.strip().endsWith(":");
        return new ListEntry(
                new Subscription(
                        feed.url(),
                        title,
                        heading == null ? List.of() : List.of(headings.getOrDefault(heading, "")),
                        others.isEmpty() ? "" : others.get(0).url(),
                        false,
                        ReaderSettings.NONE),
                line.number(),
                feed.readdress(),
                inSentence || block instanceof Heading ? List.of(feed.span()) : removal(line),
                List.of(feed.span()),
                (heading == null ? "" : headings.get(heading)) + "\n"
                        + (block instanceof TableBlock
                                ? MarkdownTable.heads(lines.get(firstLine(block) - 1))
                                : inSentence));
    }

    /** An item goes with its indented description, unless another feed is in there. */
    private List<Edit> removal(Line line) {
        Node item = document.blockOf(line);
        if (!(item instanceof ListItem)
                || feeds.subMap(firstLine(item), true, lastLine(item), true).size() > 1) {
            return line.removal();
        }
        Line first = lines.get(firstLine(item) - 1);
        Line last = first;
        for (Line next : lines.subList(first.number(), lastLine(item))) {
            if (!next.text().isEmpty() && next.textStart() == next.start()) {
                break;
            }
            last = next.text().isEmpty() ? last : next;
        }
        return last.number() < line.number() ? line.removal() : first.removalThrough(last);
    }

    private List<MarkdownLink> lineLinks(Line line) {
        return links.getOrDefault(line.number(), List.of());
    }

    private static boolean leads(Line line, MarkdownLink link) {
        return TextList.before(line, link.span().start(), 1000).matches("[\\s*_>]*+")
                && !line.text().startsWith("[![");
    }

    private static FeedLinkHint sign(Line line, MarkdownLink link) {
        return FeedLinkHint.of(
                link.url(), link.label(), TextList.before(line, link.span().start(), 40));
    }
}
