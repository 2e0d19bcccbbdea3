package io.feedaudit.lists.markdown;

import static io.feedaudit.lists.markdown.MarkdownDocument.firstLine;
import static io.feedaudit.lists.markdown.MarkdownDocument.lastLine;

import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.table.FeedColumn;
import io.feedaudit.lists.text.TextList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/** A Markdown table, and its feeds' column if it has one. */
final class MarkdownTable {
    private static final Pattern PIPE = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern RULE = Pattern.compile("\\|?+\\s*+:?-++:?\\s*+(\\|\\s*+:?-++:?\\s*+)++\\|?");

    private final MarkdownDocument document;
    private final boolean framed;
    private final List<String> heads;
    private final List<Line> body;
    private FeedColumn.@Nullable Found column;

    private MarkdownTable(MarkdownDocument document, List<Line> lines) {
        this.document = document;
        this.framed = lines.get(0).text().startsWith("|");
        this.heads = cells(lines.get(0), 0).stream()
                .map(head -> head.replaceAll("\\]\\([^()]*+\\)|<[^<>]*+>|[*`\\[]", "")
                        .strip())
                .toList();
        this.body = lines.subList(Math.min(2, lines.size()), lines.size());
    }

    /** By their blocks. None has a feeds' column yet. */
    static Map<Node, MarkdownTable> in(MarkdownDocument document) {
        Map<Node, MarkdownTable> tables = new LinkedHashMap<>();
        for (Line line : document.lines()) {
            if (document.blockOf(line) instanceof TableBlock table && !tables.containsKey(table)) {
                tables.put(
                        table,
                        new MarkdownTable(document, document.lines().subList(firstLine(table) - 1, lastLine(table))));
            }
        }
        return tables;
    }

    /** Labels on the links outrank a guess at the column, and a column of linked names that is headed "Feed". */
    void chooseColumn(String name) {
        column = FeedColumn.inDocument(heads, body.stream().map(this::addresses).toList(), name)
                .orElse(null);
        boolean labelled = body.stream()
                .anyMatch(row -> document.linksOn(row).stream().anyMatch(link -> link.hint(row) == FeedLinkHint.LABEL));
        if (labelled
                && (!namesFeeds()
                        || body.stream()
                                .allMatch(row -> feedsOn(row).stream()
                                        .allMatch(link -> link.isTitled() && link.hint(row) == FeedLinkHint.NONE)))) {
            column = null;
        }
    }

    /** The head of its column, once for each of these links. */
    Stream<String> headsAbove(Predicate<MarkdownLink> wanted) {
        return body.stream()
                .flatMap(row -> linksByCell(row).entrySet().stream())
                .filter(cell ->
                        cell.getKey() < heads.size() && cell.getValue().stream().anyMatch(wanted))
                .map(cell -> heads.get(cell.getKey()));
    }

    static boolean isRule(Line line) {
        return RULE.matcher(line.text()).matches();
    }

    List<String> heads() {
        return heads;
    }

    boolean namesFeeds() {
        return column != null && column.named();
    }

    /** In a document that tells feeds from sites, a table that shows no sign of feeds is about something else. */
    boolean hasFeedColumn(boolean linksToSites) {
        return column != null && (column.certain() || !linksToSites);
    }

    /** Those in the row's cell of the feeds' column. A bar in a title, which ought to be escaped, pushes that to the right. */
    List<MarkdownLink> feedsOn(Line row) {
        if (column == null) {
            return List.of();
        }
        Map<Integer, List<MarkdownLink>> links = linksByCell(row);
        int surplus = Math.max(0, cells(row, heads.size()).size() - heads.size());
        return feedsAmong(
                row, links.getOrDefault(column.column(), links.getOrDefault(column.column() + surplus, List.of())));
    }

    /** The first cell that has words and no link. */
    String title(Line row) {
        Map<Integer, List<MarkdownLink>> links = linksByCell(row);
        List<String> cells = cells(row, heads.size());
        return IntStream.range(0, cells.size())
                .filter(cell -> !links.containsKey(cell)
                        && !cells.get(cell).contains("://")
                        && cells.get(cell).chars().anyMatch(Character::isLetter))
                .mapToObj(cell -> TextList.title(cells.get(cell)))
                .findFirst()
                .orElse("");
    }

    /** The links in one cell with this one. */
    List<MarkdownLink> beside(Line row, MarkdownLink link) {
        return linksByCell(row).values().stream()
                .filter(cell -> cell.contains(link))
                .findFirst()
                .orElse(List.of());
    }

    /** The row as a CSV would have it: each cell's address, or else its words. */
    private List<String> addresses(Line row) {
        List<String> cells = new ArrayList<>(cells(row, heads.size()));
        cells.replaceAll(cell -> cell.contains("://") ? "" : cell.strip());
        linksByCell(row)
                .forEach((cell, links) ->
                        cells.set(cell, feedsAmong(row, links).get(0).url()));
        return cells;
    }

    private static List<MarkdownLink> feedsAmong(Line row, List<MarkdownLink> cell) {
        List<MarkdownLink> marked = FeedLinkHint.strongest(cell, link -> link.hint(row));
        return marked.isEmpty() ? cell.stream().limit(1).toList() : marked;
    }

    private Map<Integer, List<MarkdownLink>> linksByCell(Line row) {
        int opening = opensWithABar(row, heads.size()) ? row.textStart() : -1;
        int[] bars = PIPE.matcher(row.text())
                .results()
                .mapToInt(bar -> row.textStart() + bar.start())
                .filter(at -> at > opening)
                .toArray();
        return document.linksOn(row).stream().collect(Collectors.groupingBy(link -> {
            int found = Arrays.binarySearch(bars, link.span().start());
            return found < 0 ? -found - 1 : found;
        }));
    }

    private List<String> cells(Line row, int columns) {
        List<String> cells = List.of(PIPE.split(row.text().substring(opensWithABar(row, columns) ? 1 : 0), -1));
        return cells.subList(
                0,
                cells.size() - (cells.size() > 1 && cells.get(cells.size() - 1).isEmpty() ? 1 : 0));
    }

    /** In a table without outer bars, a row that starts with one and has no bar to spare starts with an empty cell. */
    private boolean opensWithABar(Line row, int columns) {
        return row.text().startsWith("|")
                && (framed || PIPE.matcher(row.text()).results().count() != columns - 1);
    }
}
