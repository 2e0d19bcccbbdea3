package io.feedaudit.content;

import io.feedaudit.text.Resources;
import java.util.List;
import java.util.regex.Pattern;

/** The tables of patterns that ship with this package. */
final class Tables {
    private Tables() {}

    static List<List<String>> rows(String name) {
        return Resources.table(Tables.class, name);
    }

    static Pattern pattern(String cell) {
        return Pattern.compile(cell, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
