package io.feedaudit.lists;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads a CSV as spreadsheets save it: any usual separator, titles above the header, empty rows. */
final class CsvList {
    /** The most telling name first: beside a feed's address, "url" is often the site's. */
    private static final List<String> URL = List.of(
            "xmlurl",
            "feedurl",
            "rssurl",
            "rssfeedurl",
            "feedaddress",
            "feedlink",
            "url",
            "urls",
            "rssfeed",
            "rss",
            "address",
            "link",
            "feed");

    private static final List<String> TITLE = List.of("title", "name", "text", "feedtitle", "feedname");
    private static final List<String> FOLDER = List.of("folder", "category", "group");
    private static final List<String> SITE = List.of("siteurl", "htmlurl", "website", "homepage", "site");
    private static final int MOST_LINES_ABOVE = 30;

    private final String text;
    private final List<Line> lines;
    private final char separator;
    private final int firstRow;

    /** Empty if the table has none. */
    private final List<String> header;

    private CsvList(String text, List<Line> lines, char separator, int firstRow, List<String> header) {
        this.text = text;
        this.lines = lines;
        this.separator = separator;
        this.firstRow = firstRow;
        this.header = header;
    }

    /** Empty if the text is no table. Without a header, only {@code namedAsTable} makes it one. */
    static Optional<CsvList> of(String text, List<Line> lines, boolean namedAsTable) {
        CsvList best = null;
        for (int n = 0;
                n < Math.min(lines.size(), MOST_LINES_ABOVE)
                        && !lines.get(n).text().contains("://");
                n++) {
            String line = CsvRow.written(text, lines.get(n));
            char separator = CsvRow.separatorOf(line);
            List<String> names = Arrays.stream(line.split(Pattern.quote(String.valueOf(separator)), -1))
                    .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d#.]", ""))
                    .toList();
            // The last such line wins: a title above the header may be a word such as "RSS".
            best = column(names, URL) >= 0 ? new CsvList(text, lines, separator, n + 1, names) : best;
        }
        if (best != null || !namedAsTable) {
            return Optional.ofNullable(best);
        }
        return lines.stream()
                .filter(line -> line.text().contains("://"))
                .findFirst()
                .map(line -> new CsvList(text, lines, CsvRow.separatorOf(CsvRow.written(text, line)), 0, List.of()));
    }

    List<ListEntry> read(Consumer<String> warnings) {
        List<ListEntry> found = new ArrayList<>();
        for (CsvRow row : CsvRow.parse(text, lines.subList(firstRow, lines.size()), separator)) {
            String url = header.isEmpty() ? onlyAddress(row.cells(), row.first().number()) : cell(row.cells(), URL);
            if (WrittenAddress.isAddress(url)) {
                found.add(entry(row, url));
            } else if (!row.isBlank() && !row.cells().get(0).startsWith("#")) {
                warnings.accept(row.first().warning("skipped, since its url column holds no address"));
            }
            if (url.contains(":" + Passwords.MASK + "@")) {
                warnings.accept(row.first().warning("the password is masked, so this feed's login will fail"));
            }
        }
        return found;
    }

    private ListEntry entry(CsvRow row, String url) {
        List<String> cells = row.cells();
        List<String> folders = Arrays.stream(cell(cells, FOLDER).split("; ", -1))
                .filter(folder -> !folder.isEmpty())
                .toList();
        int column = header.isEmpty() ? cells.indexOf(url) : column(header, URL);
        return new ListEntry(
                new Subscription(url, cell(cells, TITLE), folders, cell(cells, SITE), false, ReaderSettings.NONE),
                row.first().number(),
                other -> CsvCells.replace(text, row.first().start(), separator, column, url, other),
                row.removal());
    }

    private static String onlyAddress(List<String> cells, int line) {
        List<String> addresses =
                cells.stream().filter(cell -> cell.contains("://")).toList();
        if (addresses.size() > 1) {
            throw new BadInputException(
                    "line " + line + " has several addresses; add a header that names the feeds' column \"url\"");
        }
        return addresses.isEmpty() ? "" : addresses.get(0);
    }

    private String cell(List<String> cells, List<String> names) {
        int column = column(header, names);
        return column < 0 || column >= cells.size() ? "" : cells.get(column);
    }

    private static int column(List<String> header, List<String> names) {
        return names.stream()
                .filter(header::contains)
                .findFirst()
                .map(header::indexOf)
                .orElse(-1);
    }
}
