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
import java.util.stream.Collectors;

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
    private static final String SEPARATORS = "\t;,|";
    private static final char NO_SEPARATOR = '\u001F';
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
            String line = written(text, lines.get(n));
            char separator = separatorOf(line);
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
                .map(line -> new CsvList(text, lines, separatorOf(written(text, line)), 0, List.of()));
    }

    List<ListEntry> read(Consumer<String> warnings) {
        List<ListEntry> found = new ArrayList<>();
        String rows =
                lines.stream().skip(firstRow).map(row -> written(text, row)).collect(Collectors.joining("\n"));
        int line = firstRow + 1;
        try (CSVReader reader = new CSVReaderBuilder(new StringReader(rows))
                .withCSVParser(
                        new RFC4180ParserBuilder().withSeparator(separator).build())
                .withMultilineLimit(100)
                .build()) {
            for (String[] row = reader.readNext(); row != null; row = reader.readNext()) {
                List<String> cells = Arrays.stream(row).map(CsvList::unguarded).toList();
                int last = Math.min(lines.size(), firstRow + (int) reader.getLinesRead());
                String url = header.isEmpty() ? onlyAddress(cells, line) : cell(cells, URL);
                if (WrittenAddress.isAddress(url)) {
                    List<String> folders = Arrays.stream(cell(cells, FOLDER).split("; ", -1))
                            .filter(folder -> !folder.isEmpty())
                            .toList();
                    Line first = lines.get(line - 1);
                    int column = header.isEmpty() ? cells.indexOf(url) : column(header, URL);
                    found.add(new ListEntry(
                            new Subscription(
                                    url, cell(cells, TITLE), folders, cell(cells, SITE), false, ReaderSettings.NONE),
                            line,
                            other -> CsvCells.replace(text, first.start(), separator, column, url, other),
                            first.removalThrough(lines.get(last - 1))));
                } else if (!String.join("", cells).isEmpty() && !cells.get(0).startsWith("#")) {
                    warnings.accept("line " + line + ": skipped, since its url column holds no address");
                }
                if (url.contains(":" + Passwords.MASK + "@")) {
                    warnings.accept("line " + line + ": the password is masked, so this feed's login will fail");
                }
                line = last + 1;
            }
        } catch (IOException | CsvValidationException unclosed) {
            throw new BadInputException("line " + line + " opens a quote that is never closed");
        }
        return found;
    }

    /** With the tabs around it, which may be separators. */
    private static String written(String text, Line line) {
        int end = line.next();
        while (end > line.start() && "\r\n".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(line.start(), end);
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
        return Line.trim(cell.startsWith("'") && Plain.startsLikeFormula(cell.substring(1)) ? cell.substring(1) : cell);
    }
}
