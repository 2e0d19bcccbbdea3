package io.feedaudit.subscriptions;

import com.opencsv.CSVReader;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.exceptions.CsvValidationException;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads a CSV as spreadsheets save it: any usual separator, titles above the header, empty rows. */
final class ListTable {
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
    private static final String SEPARATORS = "\t;,|";
    private static final char NO_SEPARATOR = '\u001F';
    private static final int MOST_LINES_ABOVE = 30;

    private final List<String> lines;
    private final char separator;
    private final int firstRow;

    /** Empty if the table has none. */
    private final List<String> header;

    private ListTable(List<String> lines, char separator, int firstRow, List<String> header) {
        this.lines = lines;
        this.separator = separator;
        this.firstRow = firstRow;
        this.header = header;
    }

    /** Empty if the text is no table. Without a header, only {@code namedAsTable} makes it one. */
    static Optional<ListTable> of(String text, boolean namedAsTable) {
        List<String> lines = text.lines().toList();
        ListTable best = null;
        for (int n = 0;
                n < Math.min(lines.size(), MOST_LINES_ABOVE) && !lines.get(n).contains("://");
                n++) {
            String line = lines.get(n);
            char separator = separatorOf(line);
            List<String> names = Arrays.stream(line.split(Pattern.quote(String.valueOf(separator)), -1))
                    .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d#.]", ""))
                    .toList();
            // The last such line wins: a title above the header may be a word such as "RSS".
            best = column(names, URL) >= 0 ? new ListTable(lines, separator, n + 1, names) : best;
        }
        if (best != null || !namedAsTable) {
            return Optional.ofNullable(best);
        }
        return lines.stream()
                .filter(line -> line.contains("://"))
                .findFirst()
                .map(line -> new ListTable(lines, separatorOf(line), 0, List.of()));
    }

    List<Subscription> read(String name, Consumer<String> warnings) {
        List<Subscription> found = new ArrayList<>();
        String rows = String.join("\n", lines.subList(firstRow, lines.size()));
        long line = firstRow + 1L;
        try (CSVReader reader = new CSVReaderBuilder(new StringReader(rows))
                .withCSVParser(
                        new RFC4180ParserBuilder().withSeparator(separator).build())
                .withMultilineLimit(100)
                .build()) {
            for (String[] row = reader.readNext(); row != null; row = reader.readNext()) {
                List<String> cells =
                        Arrays.stream(row).map(ListTable::unguarded).toList();
                String url = header.isEmpty() ? onlyAddress(cells, line) : cell(cells, URL);
                if (ListLines.looksLikeAddress(url)) {
                    List<String> folders = Arrays.stream(cell(cells, FOLDER).split("; ", -1))
                            .filter(folder -> !folder.isEmpty())
                            .toList();
                    found.add(new Subscription(
                            url,
                            cell(cells, TITLE),
                            folders,
                            cell(cells, SITE),
                            false,
                            ReaderSettings.NONE,
                            name + ":" + line));
                } else if (!String.join("", cells).isEmpty() && !cells.get(0).startsWith("#")) {
                    warnings.accept("line " + line + ": skipped, since its url column holds no address");
                }
                if (url.contains(":" + Passwords.MASK + "@")) {
                    warnings.accept("line " + line + ": the password is masked, so this feed's login will fail");
                }
                line = firstRow + reader.getLinesRead() + 1;
            }
        } catch (IOException | CsvValidationException unclosed) {
            throw new BadInputException("line " + line + " opens a quote that is never closed");
        }
        return found;
    }

    private static String onlyAddress(List<String> cells, long line) {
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

    private static char separatorOf(String line) {
        String unquoted = line.replaceAll("\"[^\"]*+\"", "");
        return (char) SEPARATORS
                .chars()
                .filter(separator -> unquoted.indexOf(separator) >= 0)
                .findFirst()
                .orElse(NO_SEPARATOR);
    }

    /** Takes off the apostrophe that keeps a spreadsheet from running a cell. */
    private static String unguarded(String cell) {
        return ListLines.trim(
                cell.startsWith("'") && Plain.startsLikeFormula(cell.substring(1)) ? cell.substring(1) : cell);
    }
}
