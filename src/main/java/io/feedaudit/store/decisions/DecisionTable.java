package io.feedaudit.store.decisions;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.store.decisions.TableLayout.Field;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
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
    private static final String HEADER = "url,decision,new_url,note";

    private final String lineEnd;

    /** The lines up to and including the header. */
    private final List<String> head;

    private final List<TableRow> rows;
    private TableLayout layout;

    DecisionTable(String text) {
        List<String> lines = (text.isBlank() ? HEADER : text).lines().toList();
        this.lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        this.layout = TableLayout.of(lines);
        this.head = new ArrayList<>(lines.subList(0, layout.headerLine() + 1));
        this.rows = TableRow.parse(lines, head.size(), layout.separator(), lineEnd);
    }

    /** Refuses a row that cannot be understood, since guessing could drop a feed that the user meant to keep. */
    Decisions decisions() {
        Map<FeedKey, Decision> decisions = new LinkedHashMap<>();
        Map<FeedKey, Integer> lines = new HashMap<>();
        for (TableRow row : rows) {
            Decision decision = decision(row);
            if (decision != null) {
                Decision earlier = decisions.putIfAbsent(decision.key(), decision);
                if (earlier != null && !earlier.agreesWith(decision)) {
                    throw refusal(
                            row,
                            "line " + lines.get(decision.key())
                                    + " decides otherwise on the same feed; remove one of them");
                }
                lines.putIfAbsent(decision.key(), row.line());
            }
        }
        return new Decisions(decisions);
    }

    /** A cleared row goes, unless the user has written something else in it. */
    void edit(List<Decision> made, Collection<FeedKey> cleared) {
        if (layout.column(Field.NEW_URL) < 0 && made.stream().anyMatch(decision -> decision.newAddress() != null)) {
            addColumn(Field.NEW_URL);
        }
        Map<FeedKey, Decision> wanted = new LinkedHashMap<>();
        made.forEach(decision -> wanted.put(decision.key(), decision));
        Set<FeedKey> unwanted = new HashSet<>(cleared);
        Set<FeedKey> present = new HashSet<>();
        List<TableRow> edited = new ArrayList<>();
        for (TableRow row : rows) {
            FeedKey key = new FeedKey(isComment(row) ? "" : cell(row, Field.URL));
            present.add(key);
            if (wanted.containsKey(key)) {
                edited.add(filled(row, wanted.get(key)));
            } else if (!unwanted.contains(key)) {
                edited.add(row);
            } else if (holdsMore(row)) {
                edited.add(filled(row, null));
            }
        }
        TableRow blank = new TableRow(0, Collections.nCopies(layout.names().size(), ""), "");
        for (Decision decision : wanted.values()) {
            if (!present.contains(decision.key())) {
                edited.add(filled(
                        blank.with(
                                Map.of(layout.column(Field.URL), decision.key().text()), layout.separator()),
                        decision));
            }
        }
        rows.clear();
        rows.addAll(edited);
    }

    String text() {
        return Stream.concat(head.stream(), rows.stream().map(TableRow::written))
                .collect(Collectors.joining(lineEnd, "", lineEnd));
    }

    private @Nullable Decision decision(TableRow row) {
        String url = cell(row, Field.URL);
        String word = cell(row, Field.DECISION).toLowerCase(Locale.ROOT);
        String newUrl = cell(row, Field.NEW_URL);
        if (isComment(row) || isHeaderAgain(row)) {
            return null;
        }
        if (word.isEmpty() && newUrl.isEmpty()) {
            if (head.isEmpty() && !url.isEmpty()) {
                throw refusal(row, "it has no decision, and the file lacks the header " + HEADER);
            }
            if (url.matches("(?i).*[\\s,;|](keep|drop|replace)([\\s,;|].*)?") && url.contains("://")) {
                throw refusal(
                        row,
                        "its cells are not separated as the others are, by '"
                                + (layout.separator() == '\t' ? "tab" : layout.separator()) + "'");
            }
            return null;
        }
        Action action = Stream.of(Action.values())
                .filter(one -> one.word().equals(word))
                .findFirst()
                .orElseThrow(() -> refusal(
                        row,
                        (word.isEmpty()
                                        ? "it has a new_url but no decision"
                                        : "'" + Plain.cut(Passwords.mask(word), 40) + "' is not a decision")
                                + "; write keep, drop or replace"
                                + (head.isEmpty() ? ", under the header " + HEADER : "")));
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
        return new Decision(new FeedKey(url), action, newAddress, cell(row, Field.NOTE));
    }

    private TableRow filled(TableRow row, @Nullable Decision decision) {
        Address address = decision == null ? null : decision.newAddress();
        Map<Integer, String> cells = new HashMap<>();
        cells.put(
                layout.column(Field.DECISION),
                decision == null ? "" : decision.action().word());
        cells.put(layout.column(Field.NEW_URL), address == null ? "" : address.withPassword());
        cells.remove(-1);
        return row.with(cells, layout.separator());
    }

    private void addColumn(Field field) {
        int named = layout.names().size();
        int column = Math.max(
                named, rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0));
        int header = layout.headerLine();
        head.set(
                header,
                head.get(header) + String.valueOf(layout.separator()).repeat(column - named + 1) + field.heading());
        layout = layout.adding(field, column);
    }

    private boolean holdsMore(TableRow row) {
        List<Integer> own = Stream.of(Field.URL, Field.DECISION, Field.NEW_URL)
                .map(layout::column)
                .toList();
        return IntStream.range(0, row.cells().size())
                .anyMatch(column -> !own.contains(column) && !row.cell(column).isEmpty());
    }

    /** A first column of the user's own may well begin with a number sign. */
    private boolean isComment(TableRow row) {
        return row.cell(0).startsWith("#")
                && (layout.column(Field.URL) == 0 || !cell(row, Field.URL).contains("://"));
    }

    /** Two files that were joined have one in the middle. */
    private boolean isHeaderAgain(TableRow row) {
        return cell(row, Field.DECISION).equalsIgnoreCase(Field.DECISION.heading());
    }

    private String cell(TableRow row, Field field) {
        return row.cell(layout.column(field));
    }

    private static BadInputException refusal(TableRow row, String why) {
        return new BadInputException("line " + row.line() + ": " + why);
    }
}
