package io.feedaudit.lists;

import com.opencsv.CSVReader;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.exceptions.CsvValidationException;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One row of a CSV, which a quoted cell may spread over several lines. */
record CsvRow(List<String> cells, Line first, Line last) {
    static final String SEPARATORS = "\t;,|";
    private static final char NO_SEPARATOR = '\u001F';

    /** {@code lines} follow each other in {@code text}. */
    static List<CsvRow> parse(String text, List<Line> lines, char separator) {
        List<CsvRow> rows = new ArrayList<>();
        String joined = lines.stream().map(line -> written(text, line)).collect(Collectors.joining("\n"));
        int read = 0;
        try (CSVReader reader = new CSVReaderBuilder(new StringReader(joined))
                .withCSVParser(
                        new RFC4180ParserBuilder().withSeparator(separator).build())
                .withMultilineLimit(100)
                .build()) {
            for (String[] cells = reader.readNext(); cells != null; cells = reader.readNext()) {
                Line first = lines.get(read);
                read = (int) Math.min(lines.size(), reader.getLinesRead());
                rows.add(new CsvRow(Arrays.stream(cells).map(CsvRow::unguarded).toList(), first, lines.get(read - 1)));
            }
        } catch (IOException | CsvValidationException unclosed) {
            throw new BadInputException("line " + lines.get(read).number() + " opens a quote that is never closed");
        }
        return rows;
    }

    /** With the tabs around it, which may be separators. */
    static String written(String text, Line line) {
        int end = line.next();
        while (end > line.start() && "\r\n".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(line.start(), end);
    }

    static char separatorOf(String line) {
        String unquoted = line.replaceAll("\"[^\"]*+\"", "");
        return (char) SEPARATORS
                .chars()
                .filter(separator -> unquoted.indexOf(separator) >= 0)
                .findFirst()
                .orElse(NO_SEPARATOR);
    }

    boolean isBlank() {
        return cells.stream().allMatch(String::isEmpty);
    }

    List<Edit> removal() {
        return first.removalThrough(last);
    }

    /** Takes off the apostrophe that keeps a spreadsheet from running a cell. */
    private static String unguarded(String cell) {
        return Line.trim(cell.startsWith("'") && Plain.startsLikeFormula(cell.substring(1)) ? cell.substring(1) : cell);
    }
}
