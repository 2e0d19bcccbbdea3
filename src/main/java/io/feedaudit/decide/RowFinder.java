package io.feedaudit.decide;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.report.Column;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.trouble.BadInputException;
import java.text.Normalizer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the feed of a run that a person means by an address or a title. */
public final class RowFinder {
    /** Enough of an address to tell it from others, which bounds the cost of comparing. */
    private static final int COMPARED = 200;

    private static final int MOST_NAMED = 20;

    private final Map<FeedKey, Row> rows = new LinkedHashMap<>();

    /** Addresses that differ only by their passwords are one to a decision, and the first stands for them. */
    public RowFinder(AuditResult result) {
        result.rows().forEach(row -> rows.putIfAbsent(row.key(), row));
    }

    boolean has(FeedKey key) {
        return rows.containsKey(key);
    }

    /** An address as the list has it, as a browser would spell it, or with its token masked; or else a whole title. */
    public Optional<Row> find(String typed) {
        FeedKey key = new FeedKey(typed);
        Row exact = rows.get(key);
        if (exact != null) {
            return Optional.of(exact);
        }
        String canonical = Spellings.canonical(key.text());
        String title = folded(typed);
        // A title such as "example.org" may be another feed's address too.
        List<Row> alike = where(row -> (typed.contains(Passwords.MASK)
                        && TokenMask.mask(row.key().text()).equals(key.text()))
                || Spellings.canonical(row.key().text()).equals(canonical)
                || (!title.isEmpty() && folded(shownTitle(row)).equals(title)));
        if (alike.isEmpty() && !title.isEmpty()) {
            alike = where(row -> folded(Column.FEED_TITLE.of(row)).equals(title));
        }
        if (alike.size() > 1) {
            throw new BadInputException(key + " fits " + alike.size()
                    + " feeds of the last run; give one's address as your list has it\n"
                    + alike.stream()
                            .limit(MOST_NAMED)
                            .map(row -> row.key().text())
                            .collect(Collectors.joining("  "))
                    + (alike.size() > MOST_NAMED ? "  and " + (alike.size() - MOST_NAMED) + " more" : ""));
        }
        return alike.stream().findFirst();
    }

    private List<Row> where(Predicate<Row> test) {
        return rows.values().stream().filter(test).toList();
    }

    private static String shownTitle(Row row) {
        return row.listed().title().isEmpty()
                ? Column.FEED_TITLE.of(row)
                : row.listed().title();
    }

    /** Without what a reader of the title cannot see, or cannot type. */
    private static String folded(String title) {
        return Normalizer.normalize(title, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace('’', '\'')
                .replaceAll("\\s+", " ")
                .strip();
    }

    /** Each once. */
    public List<Row> rows(List<String> typed) {
        Map<FeedKey, Row> once = new LinkedHashMap<>();
        typed.stream().map(this::row).forEach(row -> once.put(row.key(), row));
        return List.copyOf(once.values());
    }

    public Row row(String typed) {
        return find(typed).orElseThrow(() -> {
            String shown = new FeedKey(typed).text();
            List<String> names = rows.values().stream()
                    .flatMap(row -> Stream.of(row.key().text(), shownTitle(row)))
                    .filter(name -> !name.isEmpty())
                    .toList();
            return new BadInputException(shown + " is not in the last run"
                    + nearest(shown, names)
                            .map(near -> "; the nearest is " + near)
                            .orElse(""));
        });
    }

    /** One that holds the text comes first, then the one with the fewest edits. */
    static Optional<String> nearest(String typed, Collection<String> choices) {
        String wanted = bare(typed);
        String best = null;
        int fewest = Integer.MAX_VALUE;
        for (String choice : choices) {
            String bare = bare(choice);
            int edits = bare.contains(wanted) ? bare.length() - wanted.length() - COMPARED : edits(wanted, bare);
            if (edits < fewest) {
                fewest = edits;
                best = choice;
            }
        }
        return Optional.ofNullable(best);
    }

    private static String bare(String address) {
        return Spellings.bare(address.substring(0, Math.min(address.length(), COMPARED)))
                .toLowerCase(Locale.ROOT);
    }

    /** Levenshtein's distance. */
    private static int edits(String from, String to) {
        int[] costs = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = costs[0];
            costs[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(replaced, Math.min(costs[j], costs[j - 1]) + 1);
            }
        }
        return costs[to.length()];
    }
}
