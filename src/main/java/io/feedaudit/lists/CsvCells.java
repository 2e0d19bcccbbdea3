package io.feedaudit.lists;

import java.util.List;

/** Finds a cell in a CSV's text, which the parser does not tell. */
final class CsvCells {
    private CsvCells() {}

    /** Keeps the cell's quotes and padding, and adds quotes if the new value needs them. */
    static List<Edit> replace(String text, int rowStart, char separator, int column, String old, String value) {
        int start = rowStart;
        for (int passed = 0; passed < column; passed++) {
            start = Math.min(text.length(), cellEnd(text, start, separator) + 1);
        }
        int end = cellEnd(text, start, separator);
        int inCell = text.substring(start, end).indexOf(old);
        boolean fits = value.indexOf('"') < 0 && (text.startsWith("\"", start) || value.indexOf(separator) < 0);
        return List.of(
                fits && inCell >= 0
                        ? new Edit(start + inCell, start + inCell + old.length(), value)
                        : new Edit(start, end, '"' + value.replace("\"", "\"\"") + '"'));
    }

    private static int cellEnd(String text, int start, char separator) {
        boolean quoted = text.startsWith("\"", start);
        boolean inQuotes = false;
        for (int at = start; at < text.length(); at++) {
            char c = text.charAt(at);
            inQuotes ^= quoted && c == '"';
            if (!inQuotes && (c == separator || c == '\n' || c == '\r')) {
                return at;
            }
        }
        return text.length();
    }
}
