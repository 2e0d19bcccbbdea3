package io.feedaudit.store;

import io.feedaudit.text.Plain;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a table of decisions has its columns, however a spreadsheet or a person has arranged them.
 *
 * @param headerLine counted from 0; -1 if the rows begin without a header
 * @param names of the columns, in lower case and without punctuation
 */
record TableLayout(char separator, int headerLine, List<String> names) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int LONGEST_HEADER = 10_000;
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    /** In the order of a new file. */
    enum Field {
        URL("url", "xmlurl", "feedurl", "address", "feed"),
        DECISION("decision", "decisions"),
        NEW_URL("newurl", "newaddress"),
        NOTE("note", "notes", "comment");

        private final String names;

        Field(String... names) {
            this.names = String.join(" ", names);
        }

        String heading() {
            return name().toLowerCase(Locale.ROOT);
        }

        List<String> names() {
            return List.of(names.split(" ", -1));
        }
    }

    /** Whatever stands above the header is the user's own. */
    static TableLayout of(Iterator<String> lines) {
        for (int n = 0; lines.hasNext(); n++) {
            String line = Plain.cut(lines.next(), LONGEST_HEADER);
            String unquoted =
                    QUOTED.matcher(line).replaceAll(cell -> cell.group().replaceAll("[^\\p{L}\\d]", ""));
            for (char separator : SEPARATORS) {
                List<String> cells = Stream.of(unquoted.split(Pattern.quote(String.valueOf(separator)), -1))
                        .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d#]", ""))
                        .toList();
                TableLayout headed = new TableLayout(separator, n, cells);
                if (headed.column(Field.URL) >= 0 && headed.column(Field.DECISION) >= 0) {
                    return headed;
                }
                if (line.contains("://")
                        && !line.startsWith("#")
                        && cells.size() > 1
                        && cells.get(1).matches("keep|drop|dropduplicate|replace")) {
                    return new TableLayout(separator, -1, usualNames());
                }
            }
        }
        return new TableLayout(',', -1, usualNames());
    }

    /** Counted from 0; -1 if the table lacks it. */
    int column(Field field) {
        for (String name : field.names()) {
            if (names.contains(name)) {
                return names.indexOf(name);
            }
        }
        return -1;
    }

    private static List<String> usualNames() {
        return Stream.of(Field.values()).map(field -> field.names().get(0)).toList();
    }
}
