package io.feedaudit.store.decisions;

import com.opencsv.CSVReader;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.exceptions.CsvValidationException;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One record of a CSV file.
 *
 * @param line where it begins, counted from 1
 * @param written its text, so that a row that is not edited stays as it is
 */
record TableRow(int line, List<String> cells, String written) {
    /** Spreadsheets leave no-break spaces and byte order marks in cells. */
    private static final Pattern BLANK_ENDS = Pattern.compile("^[\\s\\h\\uFEFF\\u200B]++|[\\s\\h\\uFEFF\\u200B]++$");

    /** The records of {@code lines} from the one at {@code first}, counted from 0. */
    static List<TableRow> parse(List<String> lines, int first, char separator, String lineEnd) {
        List<TableRow> rows = new ArrayList<>();
        int at = first;
        try (CSVReader reader = new CSVReaderBuilder(
                        new StringReader(String.join("\n", lines.subList(first, lines.size())) + "\n"))
                .withCSVParser(
                        new RFC4180ParserBuilder().withSeparator(separator).build())
                .withMultilineLimit(100)
                .build()) {
            for (String[] cells = reader.readNext(); cells != null && at < lines.size(); cells = reader.readNext()) {
                int next = first + (int) reader.getLinesRead();
                rows.add(new TableRow(at + 1, List.of(cells), String.join(lineEnd, lines.subList(at, next))));
                at = next;
            }
        } catch (IOException | CsvValidationException unclosed) {
            throw new BadInputException("line " + (at + 1) + ": it opens a quote that is never closed");
        }
        return rows;
    }

    /** Trimmed, and without the apostrophe that keeps a spreadsheet from running it. Empty if there is no such cell. */
    String cell(int column) {
        String cell = column < 0 || column >= cells.size()
                ? ""
                : BLANK_ENDS.matcher(cells.get(column)).replaceAll("");
        // A quote after a space is not one to the parser.
        if (cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")) {
            cell = cell.substring(1, cell.length() - 1);
        }
        return cell.startsWith("'") && Plain.startsLikeFormula(cell.substring(1)) ? cell.substring(1) : cell;
    }

    /** With these cells, by their column, in place of its own. */
    TableRow with(Map<Integer, String> edits, char separator) {
        List<String> edited = new ArrayList<>(cells);
        edits.forEach((column, text) -> {
            edited.addAll(Collections.nCopies(Math.max(0, column + 1 - edited.size()), ""));
            edited.set(column, Plain.startsLikeFormula(text) ? "'" + text : text);
        });
        return new TableRow(
                line,
                edited,
                new RFC4180ParserBuilder()
                        .withSeparator(separator)
                        .build()
                        .parseToLine(edited.toArray(String[]::new), false));
    }
}
