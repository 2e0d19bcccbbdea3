package io.feedaudit.store;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.table.CsvRow;
import io.feedaudit.lists.table.CsvText;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.store.TableLayout.Field;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The text of a file of decisions. An edit touches only its own cells, so notes, other columns and the order stay. */
final class DecisionTable {
    static final String HEADER = "url,decision,new_url,note";

    private static final int MOST_LINES = 125_000;
    private static final String DROP_DUPLICATE = "drop-duplicate";

    private final CsvText csv;
    private final List<Line> lines;
    private final TableLayout layout;
    private final List<CsvRow> rows;

    DecisionTable(String text) {
        ListLimits.check(text.lines().count(), MOST_LINES, "lines");
        this.lines = Line.split(text);
        this.layout = TableLayout.of(
                lines.stream().map(line -> CsvText.written(text, line)).iterator());
        this.csv = new CsvText(text, layout.separator());
        this.rows = csv.rows(lines.subList(layout.headerLine() + 1, lines.size()));
    }

    /** Refuses a row that cannot be understood, since guessing could drop a feed that the user meant to keep. */
    Decisions decisions() {
        Map<FeedKey, Decision> decisions = new LinkedHashMap<>();
        Map<FeedKey, Integer> firstLines = new HashMap<>();
        for (CsvRow row : rows) {
            Decision decision = decision(row);
            if (decision != null) {
                Decision earlier = decisions.putIfAbsent(decision.key(), decision);
                if (earlier != null && !earlier.agreesWith(decision)) {
                    throw refusal(
                            row,
                            "line " + firstLines.get(decision.key())
                                    + " decides otherwise on the same feed; remove one of them");
                }
                firstLines.putIfAbsent(decision.key(), row.first().number());
            }
        }
        return new Decisions(decisions);
    }

    /** A cleared row goes, unless the user has written something else in it. */
    List<Edit> edits(List<Decision> made, Collection<FeedKey> cleared) {
        List<Edit> edits = new ArrayList<>();
        int newUrl = layout.column(Field.NEW_URL);
        if (newUrl < 0 && made.stream().anyMatch(decision -> decision.newAddress() != null)) {
            int named = layout.names().size();
            newUrl = Math.max(
                    named,
                    rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0));
            Line header = lines.get(layout.headerLine());
            edits.add(Edit.insert(
                    header.start() + CsvText.written(csv.text(), header).length(),
                    String.valueOf(layout.separator()).repeat(newUrl - named + 1) + Field.NEW_URL.heading()));
        }
        Map<FeedKey, Decision> wanted = new LinkedHashMap<>();
        made.forEach(decision -> wanted.put(decision.key(), decision));
        Map<FeedKey, Decision> absent = new LinkedHashMap<>(wanted);
        Set<FeedKey> unwanted = new HashSet<>(cleared);
        boolean endsLine = Line.startsAt(csv.text(), csv.text().length());
        for (CsvRow row : rows) {
            FeedKey key = new FeedKey(isComment(row) ? "" : cell(row, Field.URL));
            absent.remove(key);
            if (wanted.containsKey(key) || (unwanted.contains(key) && holdsMore(row))) {
                edits.addAll(csv.edits(row, cells(wanted.get(key), newUrl)));
            } else if (unwanted.contains(key)) {
                edits.addAll(row.removal());
                endsLine |= row.last().number() == lines.size();
            }
        }
        String lineEnd = Line.endIn(csv.text());
        StringBuilder added = new StringBuilder(endsLine || absent.isEmpty() ? "" : lineEnd);
        for (Decision decision : absent.values()) {
            Map<Integer, String> cells = cells(decision, newUrl);
            cells.put(layout.column(Field.URL), decision.key().text());
            added.append(IntStream.range(0, Math.max(layout.names().size(), newUrl + 1))
                    .mapToObj(column -> csv.cell(cells.getOrDefault(column, "")))
                    .collect(Collectors.joining(String.valueOf(layout.separator()), "", lineEnd)));
        }
        edits.add(Edit.insert(csv.text().length(), added.toString()));
        return edits;
    }

    private @Nullable Decision decision(CsvRow row) {
        String url = cell(row, Field.URL);
        String word = cell(row, Field.DECISION).toLowerCase(Locale.ROOT);
        String newUrl = cell(row, Field.NEW_URL);
        if (isComment(row) || isHeaderAgain(row)) {
            return null;
        }
        if (word.isEmpty() && newUrl.isEmpty()) {
            if (layout.headerLine() < 0 && !url.isEmpty()) {
                throw refusal(row, "it has no decision, and the file lacks the header " + HEADER);
            }
            if (url.matches("(?i).*[\\s,;|](keep|drop|drop[-_]duplicate|replace)([\\s,;|].*)?")
                    && url.contains("://")) {
                throw refusal(
                        row,
                        "its cells are not separated as the others are, by '"
                                + (layout.separator() == '\t' ? "tab" : layout.separator()) + "'");
            }
            return null;
        }
        boolean asDuplicate = word.matches("drop[-_ ]duplicate");
        Action action = Stream.of(Action.values())
                .filter(one -> asDuplicate ? one == Action.DROP : one.word().equals(word))
                .findFirst()
                .orElseThrow(() -> refusal(
                        row,
                        (word.isEmpty()
                                        ? "it has a new_url but no decision"
                                        : "'" + Plain.cut(Passwords.mask(word), 40) + "' is not a decision")
                                + "; write keep, drop or replace"
                                + (layout.headerLine() < 0 ? ", under the header " + HEADER : "")));
        if (url.isEmpty()) {
            throw refusal(row, "it has a decision but no url");
        }
        // Any word would pass for a host's name.
        Address newAddress = action != Action.REPLACE
                ? null
                : Address.parse(newUrl)
                        .filter(address -> !Address.lacksScheme(newUrl))
                        .orElseThrow(() -> refusal(
                                row, "replace needs an address in new_url that begins with http:// or https://"));
        return new Decision(new FeedKey(url), action, newAddress, cell(row, Field.NOTE), asDuplicate);
    }

    private Map<Integer, String> cells(@Nullable Decision decision, int newUrlColumn) {
        Address address = decision == null ? null : decision.newAddress();
        Map<Integer, String> cells = new HashMap<>();
        cells.put(
                layout.column(Field.DECISION),
                decision == null
                        ? ""
                        : decision.asDuplicate()
                                ? DROP_DUPLICATE
                                : decision.action().word());
        cells.put(newUrlColumn, address == null ? "" : address.withPassword());
        return cells;
    }

    private boolean holdsMore(CsvRow row) {
        List<Integer> own = Stream.of(Field.URL, Field.DECISION, Field.NEW_URL)
                .map(layout::column)
                .toList();
        return IntStream.range(0, row.cells().size())
                .anyMatch(column -> !own.contains(column) && !row.cell(column).isEmpty());
    }

    /** A first column of the user's own may well begin with a number sign. */
    private boolean isComment(CsvRow row) {
        return row.cell(0).startsWith("#")
                && (layout.column(Field.URL) == 0 || !cell(row, Field.URL).contains("://"));
    }

    /** Two files that were joined have one in the middle. */
    private boolean isHeaderAgain(CsvRow row) {
        return cell(row, Field.DECISION).equalsIgnoreCase(Field.DECISION.heading());
    }

    private String cell(CsvRow row, Field field) {
        return row.cell(layout.column(field));
    }

    private static BadInputException refusal(CsvRow row, String why) {
        return new BadInputException("line " + row.first().number() + ": " + why);
    }
}
