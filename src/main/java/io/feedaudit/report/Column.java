package io.feedaudit.report;

import java.util.Locale;

/** The columns of the CSVs, which are also the keys of {@code result.json}. New ones only ever go at the end. */
public enum Column {
    URL,
    STATUS,
    FINAL_URL,
    CHECKED_AT,
    ACTION,
    REASON,
    NEW_URL,
    DETAIL,
    TITLE,
    FOLDER,
    REDIRECTS,
    LAST_POST,
    STRIKES,
    SUGGESTION,
    ELAPSED_MS;

    private final String key = name().toLowerCase(Locale.ROOT);

    public String key() {
        return key;
    }

    boolean isNumber() {
        return this == STRIKES || this == ELAPSED_MS;
    }
}
