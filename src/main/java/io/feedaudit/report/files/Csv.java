package io.feedaudit.report.files;

import com.opencsv.CSVWriter;
import com.opencsv.ICSVWriter;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.report.Column;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Plain;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** RFC 4180 in which no cell is a formula. */
public final class Csv {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final CSVWriter writer;

    private Csv(Writer out, String lineEnd) {
        this.writer = new CSVWriter(out, ',', '"', '"', lineEnd);
    }

    /** For the terminal, so without control characters. */
    public static void printList(List<Subscription> subscriptions, Writer out) {
        Csv csv = new Csv(out, "\n");
        csv.row(List.of("url", "title", "folder", "site_url"));
        for (Subscription one : subscriptions) {
            csv.row(Stream.of(one.shownUrl(), one.shownTitle(), one.folder(), Passwords.mask(one.siteUrl()))
                    .map(Plain::line)
                    .toList());
        }
    }

    static void write(List<Row> rows, boolean excel, Writer out) throws IOException {
        if (excel) {
            out.write(BYTE_ORDER_MARK);
        }
        Csv csv = new Csv(out, ICSVWriter.RFC4180_LINE_END);
        csv.row(Column.ALL.stream().map(Column::key).toList());
        List<String> cells = new ArrayList<>();
        for (Row row : rows) {
            cells.clear();
            for (Column column : Column.ALL) {
                cells.add(column.of(row));
            }
            csv.row(cells);
        }
        // The writer swallows errors.
        IOException failed = csv.writer.getException();
        if (failed != null) {
            throw failed;
        }
    }

    private void row(List<String> cells) {
        String[] guarded = new String[cells.size()];
        for (int n = 0; n < guarded.length; n++) {
            String cell = cells.get(n);
            guarded[n] = Plain.startsLikeFormula(cell) ? "'" + cell : cell;
        }
        writer.writeNext(guarded, false);
    }
}
