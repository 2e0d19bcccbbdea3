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
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the feeds' column among those that hold addresses. The others hold home pages, which must not be edited. */
final class FeedColumn {
    /** Each row has one address at most, wherever it stands. */
    static final int ANY = -1;

    private final Header header;
    private final List<List<String>> rows;

    /** The addresses of each column that has any. */
    private final Map<Integer, List<String>> addresses = new TreeMap<>();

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
        List<Integer> audited = mostAudited(choice.audited());
        if (audited.size() == 1) {
            return audited.get(0);
        }
        return bySigns()
                .orElseThrow(
                        () -> new BadInputException("it is not clear which column holds the feeds; addresses are in "
                                + labels() + ". Name the right one with --column NAME"));
    }

    private Optional<Integer> bySigns() {
        List<Integer> all = List.copyOf(addresses.keySet());
        if (header.isOfAReport()) {
            return Optional.of(header.url());
        }
        List<Integer> named = all.stream().filter(header::namesFeeds).toList();
        if (!named.isEmpty()) {
            return only(named)
                    .or(() -> only(named.stream().filter(this::looksLikeFeeds).toList()));
        }
        return only(all.stream().filter(this::looksLikeFeeds).toList())
                .or(this::emptyFeedColumn)
                .or(() -> Optional.of(header.url())
                        .filter(all::contains)
                        .filter(url -> hasAFeed(url) || all.stream().noneMatch(this::hasAFeed)))
                .or(() -> only(all).filter(column -> column != header.site()));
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
