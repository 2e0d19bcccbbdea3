package io.feedaudit.lists.table;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.WrittenAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rows of cells as people arrange them, in a CSV or a sheet: titles above the header, empty rows, columns of their own. */
final class Table {
    private static final Pattern MORE_THAN_AN_ADDRESS = Pattern.compile("(?s)\\S++\\s++(\\(|.*://).*");

    private final List<List<String>> rows;
    private final int firstRow;
    private final Header header;
    private final int feeds;
    private final int title;
    private final int folder;
    private final int site;

    /** A feed, and its cell. */
    record Found(Subscription subscription, int row, int column) {}

    Table(List<List<String>> rows, ColumnChoice choice) {
        this.rows = rows;
        this.firstRow = headerRow(rows) + 1;
        this.header = new Header(firstRow == 0 ? List.of() : rows.get(firstRow - 1));
        this.feeds = new FeedColumn(header, rows.subList(firstRow, rows.size())).choose(choice);
        this.folder = header.folder();
        this.site = header.site() < 0 && header.url() != feeds ? header.url() : header.site();
        this.title = header.title() >= 0 ? header.title() : firstWords();
    }

    /** Finds the same column again once rows have gone. */
    ColumnChoice choice() {
        return ColumnChoice.named(feeds == FeedColumn.ANY ? "" : header.label(feeds));
    }

    /** What gives a row's cells their meaning. */
    String columns() {
        return header.cells() + " " + feeds;
    }

    /** Warnings name a row by its place among the rows. */
    List<Found> read(BiConsumer<Integer, String> warnings) {
        List<Found> found = new ArrayList<>();
        boolean saysFeeds = feeds != FeedColumn.ANY && header.namesFeeds(feeds);
        for (int n = firstRow; n < rows.size(); n++) {
            List<String> row = rows.get(n);
            int column = feeds != FeedColumn.ANY ? feeds : firstAddress(row);
            String url = cell(row, column);
            if (WrittenAddress.hasScheme(url)
                    && MORE_THAN_AN_ADDRESS.matcher(url).matches()) {
                warnings.accept(n, WrittenAddress.skipped(List.of(url), "its cell holds more than an address"));
            } else if (WrittenAddress.isAddress(url) && (WrittenAddress.hasScheme(url) || !isComment(row))) {
                List<String> folders = Arrays.stream(cell(row, folder).split("; ", -1))
                        .filter(name -> !name.isEmpty())
                        .toList();
                String home = site == column ? "" : cell(row, site);
                Subscription feed = new Subscription(
                        url, title == column ? "" : cell(row, title), folders, home, false, ReaderSettings.NONE);
                found.add(new Found(saysFeeds ? feed : feed.asPossibleLink(), n, column));
                ListLimits.checkFeeds(found.size());
            } else if (!isComment(row) && !row.stream().allMatch(String::isEmpty) && !row.equals(header.cells())) {
                warnings.accept(
                        n,
                        WrittenAddress.skipped(
                                row.stream()
                                        .filter(cell ->
                                                WrittenAddress.hasScheme(cell) || WrittenAddress.isHostAndPath(cell))
                                        .toList(),
                                "its url column holds no address"));
            }
            if (url.contains(":" + Passwords.MASK + "@")) {
                warnings.accept(n, "the password is masked, so this feed's login will fail");
            }
        }
        return found;
    }

    static String cell(List<String> row, int column) {
        return column < 0 || column >= row.size() ? "" : row.get(column);
    }

    private static boolean isComment(List<String> row) {
        return cell(row, 0).startsWith("#");
    }

    private static int firstAddress(List<String> row) {
        return IntStream.range(0, row.size())
                .filter(column -> WrittenAddress.hasScheme(row.get(column)))
                .findFirst()
                .orElse(-1);
    }

    /** Above the first address: the row that names most, or else the last one that has a name over that address. */
    private static int headerRow(List<List<String>> rows) {
        int first = 0;
        while (first < rows.size() && firstAddress(rows.get(first)) < 0 && !startsBareAddresses(rows, first)) {
            first++;
        }
        int address = first < rows.size() ? Math.max(0, firstAddress(rows.get(first))) : 0;
        int plain = -1;
        int named = -1;
        long most = 1;
        for (int n = 0; n < Math.min(first, CsvList.MOST_LINES_ABOVE); n++) {
            List<String> row = rows.get(n);
            long filled = row.stream().filter(cell -> !cell.isEmpty()).count();
            // A title above the header may be a word such as "RSS", and so may a row below it.
            if (new Header(row).namesAnyAddresses() && (named < 0 || filled > most || (filled == 1 && most == 1))) {
                named = n;
                most = filled;
            }
            plain = !cell(row, address).isEmpty() && (plain < 0 || filled > 1 || row.size() == 1) ? n : plain;
        }
        return named >= 0 && (most > 1 || plain <= named || rows.get(plain).size() == 1)
                ? named
                : first < rows.size() ? plain : -1;
    }

    private static boolean startsBareAddresses(List<List<String>> rows, int n) {
        return rows.get(n).stream().anyMatch(cell -> cell.matches("[\\w-]++\\.[\\w.-]++/\\S*+"));
    }

    /** Where no header says "title", in whatever language, it is the first column of words before the feeds', or one headed like "Source". */
    private int firstWords() {
        List<String> row = rows.stream()
                .skip(firstRow)
                .filter(one -> firstAddress(one) >= 0)
                .findFirst()
                .orElse(List.of());
        return IntStream.range(0, row.size())
                .filter(column -> column < (feeds == FeedColumn.ANY ? firstAddress(row) : feeds)
                        || cell(header.cells(), column).matches("(?i)source|blog|publication"))
                .filter(column -> column != folder
                        && !cell(header.cells(), column).matches("(?i)(.*[ _-])?id")
                        && !cell(row, column).contains("://")
                        && cell(row, column).chars().anyMatch(Character::isLetter))
                .findFirst()
                .orElse(-1);
    }
}
