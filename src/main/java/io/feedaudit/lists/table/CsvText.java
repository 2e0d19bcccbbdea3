package io.feedaudit.lists.table;

import com.opencsv.CSVReader;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.exceptions.CsvValidationException;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The text of a CSV: its rows, and the edits that change single cells. */
public record CsvText(String text, char separator) {
    static final String SEPARATORS = "\t;,|";

    /** {@code lines} are the last ones of the text. */
    public List<CsvRow> rows(List<Line> lines) {
        ListLimits.checkValues(text.chars().filter(c -> c == separator).count());
        List<CsvRow> rows = new ArrayList<>();
        int read = 0;
        try (StringReader rest = new StringReader(text);
                CSVReader reader = new CSVReaderBuilder(rest)
                        .withCSVParser(new RFC4180ParserBuilder()
                                .withSeparator(separator)
                                .build())
                        .withMultilineLimit(100)
                        .build()) {
            rest.skip(lines.isEmpty() ? text.length() : lines.get(0).start());
            for (String[] cells = reader.readNext(); cells != null; cells = reader.readNext()) {
                Line first = lines.get(read);
                read = (int) Math.min(lines.size(), reader.getLinesRead());
                rows.add(new CsvRow(Arrays.stream(cells).map(CsvText::meaning).toList(), first, lines.get(read - 1)));
            }
        } catch (IOException | CsvValidationException unclosed) {
            throw new BadInputException("line " + lines.get(read).number() + ": it opens a quote that is never closed");
        }
        return rows;
    }

    /** Gives cells other values, by their column. A cell keeps its quotes and padding, and a short row grows. */
    public List<Edit> edits(CsvRow row, Map<Integer, String> values) {
        List<Edit> edits = new ArrayList<>();
        int rowEnd = row.last().start() + written(text, row.last()).length();
        int last = values.keySet().stream().max(Integer::compare).orElse(-1);
        StringBuilder added = new StringBuilder();
        for (int column = 0, start = row.first().start(); column <= last; column++) {
            String old = row.cell(column);
            String value = values.getOrDefault(column, old);
            if (start > rowEnd) {
                added.append(separator).append(cell(value));
                continue;
            }
            int end = cellEnd(start, rowEnd);
            if (!value.equals(old)) {
                int inCell = old.isEmpty() ? -1 : text.substring(start, end).indexOf(old);
                boolean fits = cell(value).equals(value) || (text.startsWith("\"", start) && value.indexOf('"') < 0);
                edits.add(
                        fits && inCell >= 0
                                ? new Edit(start + inCell, start + inCell + old.length(), value)
                                : new Edit(start, end, cell(value)));
            }
            start = end + 1;
        }
        if (!added.isEmpty()) {
            edits.add(Edit.insert(rowEnd, added.toString()));
        }
        return edits;
    }

    /** A value as it is written, which no spreadsheet will run. */
    public String cell(String value) {
        String safe = Plain.startsLikeFormula(value) ? "'" + value : value;
        return safe.chars().anyMatch(c -> c == separator || c == '"' || c == '\n' || c == '\r')
                ? '"' + safe.replace("\"", "\"\"") + '"'
                : safe;
    }

    /** With the tabs around it, which may be separators. */
    public static String written(String text, Line line) {
        int end = line.next();
        while (end > line.start() && "\r\n".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(line.start(), end);
    }

    /** The parser does not tell where a cell is. */
    private int cellEnd(int start, int rowEnd) {
        boolean quoted = text.startsWith("\"", start);
        boolean inQuotes = false;
        int at = start;
        for (; at < rowEnd && (inQuotes || text.charAt(at) != separator); at++) {
            inQuotes ^= quoted && text.charAt(at) == '"';
        }
        return at;
    }

    /** Without padding, quotes that follow a space, and the apostrophe that keeps a spreadsheet from running it. */
    private static String meaning(String written) {
        String cell = Line.trim(written);
        if (cell.length() > 1 && written.startsWith(" ") && cell.startsWith("\"") && cell.endsWith("\"")) {
            cell = cell.substring(1, cell.length() - 1);
        }
        return cell.startsWith("'") && Plain.startsLikeFormula(cell.substring(1)) ? Line.trim(cell.substring(1)) : cell;
    }
}
