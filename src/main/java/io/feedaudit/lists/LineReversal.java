package io.feedaudit.lists;

import static java.util.Objects.requireNonNull;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Takes back an earlier release's changes line by line. That release may have read the list differently, and so have removed
 * other text than today's would, but its journal has only the list from before and each change's address and line.
 */
final class LineReversal {
    private final String formerText;
    private final ListDocument now;
    private final List<Line> before;
    private final List<Line> after;

    /** These two are by the places of lines in {@link #before}. */
    private final NavigableMap<Integer, List<ListChange>> changes = new TreeMap<>();

    private final BitSet mayHaveGone = new BitSet();

    /** Where the lines stand now that were left alone and have no twin, and so show which part of the file is which. */
    private final NavigableMap<Integer, Integer> anchors = new TreeMap<>();

    private LineReversal(FormerList former, ListDocument now) {
        this.formerText = former.document().contents().text();
        this.now = now;
        this.before = Line.split(formerText);
        this.after = Line.split(now.contents().text());
        Map<String, NavigableSet<Integer>> mentions = mentions(before);
        Map<String, NavigableSet<Integer>> left = mentions(after);
        for (ListChange change : former.changes()) {
            NavigableSet<Integer> lines = mentions.getOrDefault(change.url(), new TreeSet<>());
            Integer line = lines.ceiling(change.line() - 1);
            // The user may have brought it back already.
            if (line != null
                    && lines.size()
                            > left.getOrDefault(change.url(), new TreeSet<>()).size()) {
                changes.computeIfAbsent(line, first -> new ArrayList<>()).add(change);
                if (change.removes()) {
                    markAsGone(line, former, change);
                }
            }
        }
        Map<String, Integer> places = uniqueLines(after);
        anchors.put(-1, -1);
        uniqueLines(before).forEach((words, line) -> {
            if (places.containsKey(words) && !isTouched(line)) {
                anchors.put(line, places.get(words));
            }
        });
        anchors.put(before.size(), after.size());
    }

    /** Reverses the changes in those parts of the file that the user has left alone or only added to. */
    static ListRevision of(FormerList former, ListDocument now) {
        return new LineReversal(former, now).revision();
    }

    private ListRevision revision() {
        List<Edit> edits = new ArrayList<>();
        List<ListChange> reversed = new ArrayList<>();
        for (Integer line = changes.ceilingKey(0); line != null; line = changes.ceilingKey(anchors.higherKey(line))) {
            int from = anchors.lowerKey(line);
            int to = anchors.higherKey(line);
            restoration(from, to).ifPresent(edit -> {
                edits.add(edit);
                changes.subMap(from, to).values().forEach(reversed::addAll);
            });
        }
        DecodedText restored = now.edited(edits);
        try {
            now.holding(restored.bytes());
            return new ListRevision(restored.bytes(), reversed, List.of());
        } catch (BadInputException broken) {
            return ListRevision.none(now.contents().bytes());
        }
    }

    /** Puts the former lines between two anchors in place of what the changes can have made of them. */
    private Optional<Edit> restoration(int from, int to) {
        int start = requireNonNull(anchors.get(from)) + 1;
        int end = requireNonNull(anchors.get(to));
        NavigableSet<Integer> reached = new TreeSet<>(Set.of(start));
        for (int line = from + 1; line < to; line++) {
            NavigableSet<Integer> next = new TreeSet<>(mayHaveGone.get(line) ? reached : Set.of());
            for (int at : reached.headSet(end)) {
                if (became(line, after.get(at))) {
                    next.add(at + 1);
                }
            }
            reached = next;
        }
        Line first = before.get(IntStream.range(from + 1, to)
                .filter(this::isTouched)
                .findFirst()
                .orElseThrow());
        int stop = reached.descendingSet().stream()
                .filter(at -> at == end || (at > 0 && at < end && startsAddition(after.subList(at, end), first)))
                .findFirst()
                .orElse(-1);
        if (stop < 0) {
            return Optional.empty();
        }
        String text = now.contents().text();
        String lines = formerText.substring(
                before.get(from + 1).start(), before.get(to - 1).next());
        int position = start == 0 ? 0 : after.get(start - 1).next();
        String lineEnd = Line.endIn(after.size() < 2 ? formerText : text);
        String whole = (Line.startsAt(text, position) ? "" : lineEnd)
                + (lineEnd.equals(Line.endIn(formerText)) ? lines : lines.replaceAll("\r\n|\r|\n", lineEnd))
                + (Line.startsAt(lines, lines.length()) || stop == after.size() ? "" : lineEnd);
        return Optional.of(new Edit(
                position, stop == start ? position : after.get(stop - 1).next(), whole));
    }

    /** A comment, a row of its table, or an entry that begins as the {@code changed} one does. Anything else may belong to the lines above it. */
    private static boolean startsAddition(List<Line> lines, Line changed) {
        return lines.stream()
                .filter(line -> !line.text().isEmpty() && !line.text().startsWith("#"))
                .limit(1)
                .allMatch(line -> indentation(line) == indentation(changed)
                        && (changed.text().startsWith(line.text().substring(0, 1))
                                || (changed.text().contains("|") && line.text().contains("|"))));
    }

    /** It is the same, or has its new addresses, or has lost a link. */
    private boolean became(int line, Line other) {
        String expected = words(before.get(line));
        String present = words(other);
        List<ListChange> made = changes.getOrDefault(line, List.of());
        for (ListChange change : made) {
            expected = change.removes() ? expected : expected.replace(change.url(), change.newUrl());
        }
        if (expected.equals(present) || made.stream().noneMatch(ListChange::removes)) {
            return expected.equals(present);
        }
        int kept = Math.max(0, Arrays.mismatch(expected.toCharArray(), present.toCharArray()));
        List<String> addresses = WrittenAddress.anyIn(other);
        return kept > 0
                && present.length() < expected.length()
                && !addresses.isEmpty()
                && expected.endsWith(present.substring(kept))
                && addresses.stream()
                        .allMatch(url -> WrittenAddress.anyIn(before.get(line)).contains(url)
                                || made.stream()
                                        .anyMatch(change -> change.newUrl().equals(url)));
    }

    /** All that goes with the address's entry today. If it has none, that is its line and the options or the description below it. */
    private void markAsGone(int line, FormerList former, ListChange change) {
        List<Edit> spans = former.positionsOf(change).stream()
                .flatMap(position -> former.document().entries().get(position).removal().stream())
                .toList();
        Predicate<Line> goes = other -> spans.isEmpty()
                ? other.number() > line
                        && !other.text().isEmpty()
                        && WrittenAddress.in(other).isEmpty()
                : spans.stream().anyMatch(span -> other.start() >= span.start() && other.next() <= span.end());
        mayHaveGone.set(line);
        for (int step : List.of(-1, 1)) {
            for (int next = line + step;
                    next >= 0 && next < before.size() && goes.test(before.get(next));
                    next += step) {
                mayHaveGone.set(next);
            }
        }
    }

    private boolean isTouched(int line) {
        return changes.containsKey(line) || mayHaveGone.get(line);
    }

    private static int indentation(Line line) {
        return line.textStart() - line.start();
    }

    /** JSON's commas come and go with the neighbours. */
    private static String words(Line line) {
        return line.text().endsWith(",") ? line.text().substring(0, line.text().length() - 1) : line.text();
    }

    private static Map<String, NavigableSet<Integer>> mentions(List<Line> lines) {
        Map<String, NavigableSet<Integer>> mentions = new HashMap<>();
        lines.forEach(line -> WrittenAddress.in(line)
                .forEach(address -> mentions.computeIfAbsent(address.url(), first -> new TreeSet<>())
                        .add(line.number() - 1)));
        return mentions;
    }

    private static Map<String, Integer> uniqueLines(List<Line> lines) {
        Map<String, Integer> places = new HashMap<>();
        lines.forEach(line -> places.merge(words(line), line.number() - 1, (first, again) -> -1));
        places.remove("");
        places.values().removeIf(place -> place < 0);
        return places;
    }
}
