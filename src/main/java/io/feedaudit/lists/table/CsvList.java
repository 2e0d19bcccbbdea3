package io.feedaudit.lists.table;

import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Plain;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A CSV with any usual separator. */
public record CsvList(char separator, ColumnChoice choice) implements ListFormat {
    static final int MOST_LINES_ABOVE = 30;

    private static final char NO_SEPARATOR = '\u001F';
    private static final int LONGEST_SAMPLE = 10_000;
    private static final Pattern BEFORE_ADDRESS = Pattern.compile("(?i)([\\t;,|]) *+\"?(?:https?|feed)://");

    private static final Pattern USUAL_HEADER =
            Pattern.compile("(?i)\\W*+((xml|feed|rss|rss feed)[ _-]?(url|address|link)|url|address|link)\\W*+");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    /** Empty if the text is no table. */
    public static Optional<CsvList> of(String text, List<Line> lines, boolean namedAsTable, ColumnChoice choice) {
        List<String> sample = lines.stream()
                .filter(line -> !line.text().isEmpty())
                .limit(2 * MOST_LINES_ABOVE)
                .map(line -> Plain.cut(CsvText.written(text, line), LONGEST_SAMPLE))
                .toList();
        List<String> above =
                sample.stream().takeWhile(line -> !startsRows(line)).toList();
        List<String> body = sample.stream()
                .skip(above.size())
                .filter(line -> line.contains("://") && !line.startsWith("#"))
                .toList();
        char separator = separatorOf(above, body);
        if (!namedAsTable && !looksLikeATable(above, body, separator)) {
            return Optional.empty();
        }
        Table table = new Table(cells(new CsvText(text, separator).rows(lines)), choice);
        return Optional.of(new CsvList(separator, table.choice()));
    }

    @Override
    public List<ListEntry> read(String text, Consumer<String> warnings) {
        CsvText csv = new CsvText(text, separator);
        List<CsvRow> rows = csv.rows(Line.split(text));
        Table table = new Table(cells(rows), choice);
        String columns = separator + table.columns();
        return table
                .read((row, warning) -> warnings.accept(rows.get(row).first().warning(warning)))
                .stream()
                .map(found -> {
                    CsvRow row = rows.get(found.row()).withOnly(found.column());
                    return new ListEntry(
                                    found.subscription(),
                                    row.first().number(),
                                    url -> csv.edits(row, Map.of(found.column(), url)),
                                    row.removal())
                            .within(columns);
                })
                .toList();
    }

    @Override
    public String lack() {
        return "no cell of the feeds' column is an address";
    }

    /** A title above the header may mention an address too. */
    private static boolean startsRows(String line) {
        return BEFORE_ADDRESS.matcher(line).find() || WrittenAddress.hasScheme(Line.trim(line.replace("\"", "")));
    }

    /** A header shows it best. Without one, it is what stands before the addresses, or else after them. */
    private static char separatorOf(List<String> above, List<String> body) {
        for (int n = above.size() - 1; n >= 0; n--) {
            char separator = firstSeparator(above.get(n));
            if (header(above.get(n), separator).namesAnyAddresses()
                    && (body.isEmpty() || body.stream().anyMatch(line -> holdsAddress(line, separator)))) {
                return separator;
            }
        }
        Matcher before = BEFORE_ADDRESS.matcher(String.join("\n", body));
        return before.find() ? before.group(1).charAt(0) : firstSeparator(body.isEmpty() ? "" : body.get(0));
    }

    /** An address may hold a comma, and a title above a plain list may too, so one separator alone proves nothing. */
    private static boolean looksLikeATable(List<String> above, List<String> body, char separator) {
        List<List<String>> headers =
                above.stream().map(line -> header(line, separator).cells()).toList();
        List<List<String>> rows =
                body.stream().map(line -> header(line, separator).cells()).toList();
        boolean headed = headers.stream().flatMap(List::stream).anyMatch(USUAL_HEADER.asMatchPredicate());
        if (body.isEmpty()) {
            return headed && above.stream().noneMatch(line -> line.contains("://"));
        }
        int width = rows.get(0).size();
        boolean even = width > 1 && rows.stream().allMatch(row -> row.size() == width);
        return body.stream().filter(line -> holdsAddress(line, separator)).count() * 2 > body.size()
                && (headed
                        || headers.stream()
                                .anyMatch(cells ->
                                        cells.size() > 1 && cells.stream().anyMatch(FeedLinkHint::isLabel))
                        || (even
                                && body.stream()
                                        .allMatch(line ->
                                                BEFORE_ADDRESS.matcher(line).find()))
                        || (even
                                && headers.stream()
                                        .anyMatch(cells ->
                                                cells.size() == width && new Header(cells).namesAnyAddresses()))
                        || (even
                                && separator != '\t'
                                && rows.stream().anyMatch(row -> FeedLinkHint.endsLikeAFeed(row.get(0)))));
    }

    private static boolean holdsAddress(String line, char separator) {
        return header(line, separator).cells().stream().anyMatch(WrittenAddress::hasScheme);
    }

    /** Good enough to tell a table's shape, also from a line that the parser would refuse. */
    private static Header header(String line, char separator) {
        String flat = QUOTED.matcher(line)
                .replaceAll(cell -> Matcher.quoteReplacement(cell.group().replace(separator, ' ')));
        return new Header(Arrays.stream(flat.replace("\"", "").split(Pattern.quote(String.valueOf(separator)), -1))
                .map(Line::trim)
                .toList());
    }

    private static char firstSeparator(String line) {
        String unquoted = QUOTED.matcher(line).replaceAll("");
        return (char) CsvText.SEPARATORS
                .chars()
                .filter(separator -> unquoted.indexOf(separator) >= 0)
                .findFirst()
                .orElse(NO_SEPARATOR);
    }

    private static List<List<String>> cells(List<CsvRow> rows) {
        return rows.stream().map(CsvRow::cells).toList();
    }
}
