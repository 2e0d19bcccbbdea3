package io.feedaudit.lists.entry;

import io.feedaudit.trouble.BadInputException;
import java.util.Locale;

/** What a list may hold. At these limits it is read and edited within a heap of 256 MiB. */
public final class ListLimits {
    public static final int MOST_BYTES = 12_000_000;
    public static final int DEEPEST = 256;

    private static final int MOST_FEEDS = 100_000;
    private static final int MOST_LINES = 250_000;
    private static final int MOST_VALUES = 500_000;

    private ListLimits() {}

    public static void checkBytes(long count) {
        if (count > MOST_BYTES) {
            throw new BadInputException("it is larger than " + MOST_BYTES / 1_000_000 + " MB");
        }
    }

    public static void checkFeeds(int count) {
        check(count, MOST_FEEDS, "feeds");
    }

    public static void checkLines(int count) {
        check(count, MOST_LINES, "lines");
    }

    /** The cells of a table, or the values of JSON and YAML. */
    public static void checkValues(long count) {
        check(count, MOST_VALUES, "values");
    }

    public static void checkDepth(int depth) {
        if (depth > DEEPEST) {
            throw new BadInputException("it is nested more than " + DEEPEST + " levels deep");
        }
    }

    public static void check(long count, int most, String things) {
        if (count > most) {
            throw new BadInputException(
                    String.format(Locale.ROOT, "it is too large: it has more than %,d %s", most, things));
        }
    }
}
