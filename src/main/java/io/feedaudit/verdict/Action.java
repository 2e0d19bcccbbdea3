package io.feedaudit.verdict;

import java.util.Locale;

/** What to do with a subscription. */
public enum Action {
    KEEP,
    REPLACE,
    DROP;

    private final String word = name().toLowerCase(Locale.ROOT);

    public String word() {
        return word;
    }
}
