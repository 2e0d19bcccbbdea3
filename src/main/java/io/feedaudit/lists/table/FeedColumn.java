package io.feedaudit.lists.table;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the feeds' column among those that hold addresses, in a CSV, a sheet and a Markdown table alike. The others hold
 * home pages, which must not be edited.
 */
public final class FeedColumn {
    /** Each row has one address at most, wherever it stands. */
    static final int ANY = -1;

    private static final int ROWS_JUDGED = 20;
    private static final int COLUMNS_JUDGED = 20;

    private final Header header;
    private final List<List<String>> rows;

    /** The addresses of each column that has any. */
    private final Map<Integer, List<String>> addresses = new TreeMap<>();

    /**
     * The feeds' column of one table among others.
     *
     * @param named its header names feeds
     * @param certain that or the user says so, or one of its addresses looks like a feed's
     */
    public record Found(int column, boolean named, boolean certain) {}

    FeedColumn(Header header, List<List<String>> rows) {
        this.header = header;
        this.rows = rows;
        BitSet named = new BitSet();
        IntStream.range(0, header.cells().size()).filter(header::namesAddresses).forEach(named::set);
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                // Elsewhere "Node.js" is a title.
                if (named.get(column) ? WrittenAddress.isAddress(cell) : WrittenAddress.hasScheme(cell)) {
                    addresses
                            .computeIfAbsent(column, unused -> new ArrayList<>())
                            .add(cell);
                }
            }
        }
        // Names such as "Node.js" under "Feed" make no column of addresses beside one that has paths.
        if (addresses.values().stream().anyMatch(FeedColumn::hasPath)) {
            addresses.values().removeIf(cells -> !hasPath(cells));
        }
    }

    /** For a document, whose tables may be about anything. So it is refused only for a doubt between columns that both name feeds. */
    public static Optional<Found> inDocument(List<String> header, List<List<String>> rows, String name) {
        FeedColumn table = new FeedColumn(new Header(header), rows);
        Optional<Integer> told =
                Optional.of(name.isEmpty() ? -1 : table.header.find(name)).filter(table.addresses::containsKey);
        Optional<Integer> column = told.or(table::bySigns);
        if (column.isEmpty() && !table.named().isEmpty()) {
            throw table.doubt();
        }
        return column.map(one -> new Found(
                one,
                table.header.namesFeeds(one),
                told.isPresent() || table.header.namesFeeds(one) || table.hasAFeed(one)));
    }

    int choose(ColumnChoice choice) {
        if (!choice.name().isEmpty()) {
            int named = header.find(choice.name());
            if (named < 0 && !addresses.isEmpty()) {
                throw new BadInputException(
                        "it has no column \"" + Plain.line(choice.name()) + "\"; addresses are in " + labels());
            }
            return named;
        }
        if (addresses.isEmpty()
                || (header.cells().isEmpty()
                        && rows.stream()
                                .allMatch(row -> row.stream()
                                                .filter(WrittenAddress::hasScheme)
                                                .count()
                                        < 2))) {
            return ANY;
        }
        return only(mostAudited(choice.audited())).or(this::bySigns).orElseThrow(this::doubt);
    }

    private BadInputException doubt() {
        return new BadInputException("it is not clear which column holds the feeds; addresses are in " + labels()
                + ". Name the right one with --column NAME");
    }

    private Optional<Integer> bySigns() {
        List<Integer> all = addresses.keySet().stream()
                .filter(column -> !quotesAnother(column))
                .toList();
        if (header.isOfAReport()) {
            return Optional.of(header.url());
        }
        List<Integer> named = named();
        if (!named.isEmpty()) {
            return only(preferring(
                    preferring(preferring(named, header::saysAddress), this::looksLikeFeeds),
                    column -> !header.saysOnlyFeed(column)));
        }
        return only(all.stream().filter(this::looksLikeFeeds).toList())
                .or(this::emptyFeedColumn)
                .or(() -> Optional.of(header.url())
                        .filter(all::contains)
                        .filter(url -> hasAFeed(url) || all.stream().noneMatch(this::hasAFeed)))
                .or(() -> only(all).filter(column -> column != header.site()));
    }

    /** "Feed" heads the names if it has no feed's address, and a column such as "URL" is full of them. */
    private List<Integer> named() {
        boolean elsewhere =
                addresses.keySet().stream().anyMatch(column -> header.namesAddresses(column) && looksLikeFeeds(column));
        return addresses.keySet().stream()
                .filter(column ->
                        header.namesFeeds(column) && !(elsewhere && header.saysOnlyFeed(column) && !hasAFeed(column)))
                .toList();
    }

    /** Links to view or to subscribe have the feed's address in theirs, and so look like feeds. */
    private boolean quotesAnother(int column) {
        return column < COLUMNS_JUDGED
                && rows.stream()
                        .limit(ROWS_JUDGED)
                        .anyMatch(row -> row.stream()
                                .limit(COLUMNS_JUDGED)
                                .filter(cell -> WrittenAddress.hasScheme(cell) && FeedLinkHint.isFeedAddress(cell))
                                .anyMatch(feed -> WrittenAddress.quotes(Table.cell(row, column), feed)));
    }

    private static List<Integer> preferring(List<Integer> columns, Predicate<Integer> better) {
        List<Integer> preferred = columns.stream().filter(better).toList();
        return preferred.isEmpty() ? columns : preferred;
    }

    /** Beside an "RSS" that nobody has filled in, "URL" is the site's. */
    private Optional<Integer> emptyFeedColumn() {
        return IntStream.range(0, header.cells().size())
                .filter(header::namesFeeds)
                .filter(column ->
                        rows.stream().allMatch(row -> Table.cell(row, column).isEmpty()))
                .boxed()
                .findFirst();
    }

    /** If only another column has any, "url" may well be the site's. */
    private boolean hasAFeed(int column) {
        return addresses.getOrDefault(column, List.of()).stream().anyMatch(FeedLinkHint::isFeedAddress);
    }

    private boolean looksLikeFeeds(int column) {
        List<String> cells = addresses.getOrDefault(column, List.of());
        return cells.stream().filter(FeedLinkHint::isFeedAddress).count() * 2 > cells.size();
    }

    private List<Integer> mostAudited(Set<FeedKey> audited) {
        TreeMap<Long, List<Integer>> byCount = new TreeMap<>();
        if (!audited.isEmpty()) {
            addresses.forEach((column, cells) -> byCount.computeIfAbsent(
                            cells.stream()
                                    .map(FeedKey::new)
                                    .filter(audited::contains)
                                    .count(),
                            unused -> new ArrayList<>())
                    .add(column));
        }
        byCount.remove(0L);
        return byCount.isEmpty() ? List.of() : byCount.lastEntry().getValue();
    }

    private String labels() {
        return addresses.keySet().stream()
                .limit(20)
                .map(column -> '"' + Plain.line(header.label(column)) + '"')
                .collect(Collectors.joining(", "));
    }

    private static boolean hasPath(List<String> cells) {
        return cells.stream().anyMatch(cell -> cell.contains("/"));
    }

    private static Optional<Integer> only(List<Integer> columns) {
        return columns.size() == 1 ? Optional.of(columns.get(0)) : Optional.empty();
    }
}
