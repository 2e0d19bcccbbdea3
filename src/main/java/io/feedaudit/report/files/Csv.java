package io.feedaudit.report.files;

import com.opencsv.CSVWriter;
import com.opencsv.ICSVWriter;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.report.ByHand;
import io.feedaudit.report.Column;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** RFC 4180 in which no cell is a formula or holds a control character. */
public record Csv(Writer out, boolean excel) {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    /** A spreadsheet that splits at semicolons starts a cell there, whatever is quoted. */
    private static final Pattern INNER_FORMULA = Pattern.compile("(;[ \"]*+)([=+@-])");

    /** For the terminal. */
    public static void printList(List<Subscription> subscriptions, Writer out) {
        CSVWriter writer = new CSVWriter(out, ',', '"', '"', "\n");
        row(List.of("url", "title", "folder", "site_url"), writer);
        for (Subscription one : subscriptions) {
            row(List.of(one.shownUrl(), one.shownTitle(), one.folder(), Passwords.mask(one.siteUrl())), writer);
        }
    }

    void feeds(List<Row> rows, UnaryOperator<String> shown) throws IOException {
        write(
                Column.ALL.stream().map(Column::key).toList(),
                rows.stream()
                        .map(row -> Column.ALL.stream()
                                .map(column -> shown.apply(column.of(row)))
                                .toList()));
    }

    void removals(List<ByHand.Removal> removals) throws IOException {
        write(
                List.of("folder", "title", "url", "why"),
                removals.stream().map(one -> List.of(one.folder(), one.title(), one.url(), one.why())));
    }

    private void write(List<String> header, Stream<List<String>> rows) throws IOException {
        if (excel) {
            out.write(BYTE_ORDER_MARK);
        }
        CSVWriter writer = new CSVWriter(out, ',', '"', '"', ICSVWriter.RFC4180_LINE_END);
        row(header, writer);
        rows.forEach(cells -> row(cells, writer));
        // The writer swallows errors.
        IOException failed = writer.getException();
        if (failed != null) {
            throw failed;
        }
    }

    private static void row(List<String> cells, CSVWriter writer) {
        writer.writeNext(cells.stream().map(Csv::harmless).toArray(String[]::new), false);
    }

    /** An address gets an escape in place of the apostrophe, so that it still leads there. */
    private static String harmless(String text) {
        String line = Plain.line(text);
        boolean isAddress = line.regionMatches(true, 0, "http", 0, 4) && line.indexOf(' ') < 0;
        String cell = INNER_FORMULA
                .matcher(line)
                .replaceAll(found ->
                        isAddress ? "$1%%%02X".formatted((int) found.group(2).charAt(0)) : "$1'$2");
        return Plain.startsLikeFormula(cell.stripLeading()) ? "'" + cell : cell;
    }
}
