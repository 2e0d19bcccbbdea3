package io.feedaudit.lists;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The ways to reverse an edit in a list that has changed since. Each gives no edits where it does not apply. */
final class Reversals {
    private final ListDocument before;
    private final ListDocument now;

    private final TextAlignment alignment;
    private final String lineEnd;
    private final Map<String, Integer> countsBefore;
    private final Map<String, List<ListEntry>> byUrl;
    private final Map<List<String>, ListEntry> lastInFolder = new HashMap<>();
    private final Map<List<Edit>, List<ListEntry>> sharingRemoval;
    private final TreeMap<Integer, Edit> spans = new TreeMap<>();

    /** Where each edit's text begins in the list with only these edits made. */
    private final Map<Edit, Integer> positions = new HashMap<>();

    Reversals(ListDocument before, List<EntryEdit> made, ListDocument now) {
        List<Edit> edits = EntryEdit.editsOf(made);
        this.before = before;
        this.now = now;

        this.alignment = new TextAlignment(
                before.contents().with(edits).text(), now.contents().text());
        this.lineEnd = Line.endIn(
                now.contents().text().lines().limit(2).count() < 2
                        ? before.contents().text()
                        : now.contents().text());
        this.countsBefore = before.counts();
        Set<String> newUrls = made.stream().map(one -> one.change().newUrl()).collect(Collectors.toSet());
        this.byUrl = now.entries().stream()
                .filter(entry -> newUrls.contains(entry.subscription().url()))
                .collect(Collectors.groupingBy(entry -> entry.subscription().url()));
        Set<List<Edit>> removals =
                made.stream().map(one -> one.entry().removal()).collect(Collectors.toSet());
        this.sharingRemoval = before.entries().stream()
                .filter(entry -> removals.contains(entry.removal()))
                .collect(Collectors.groupingBy(ListEntry::removal));
        for (ListEntry entry : now.entries()) {
            Edit span = entry.span();
            if (span != null && entry.removal().size() == 1) {
                spans.put(span.start(), span);
                lastInFolder.put(entry.subscription().folders(), entry);
            }
        }
        int shift = 0;
        for (Edit edit :
                edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
            positions.put(edit, edit.start() + shift);
            shift += edit.text().length() - (edit.end() - edit.start());
        }
    }

    /** The best first. */
    List<Function<EntryEdit, List<Edit>>> ways() {
        return List.of(
                this::inItsPlace,
                this::byAddress,
                made -> after(lastInFolder.get(made.entry().subscription().folders()), made),
                this::nearItsPlace,
                made -> spans.isEmpty()
                        ? List.of()
                        : added(made, spans.lastEntry().getValue().end()),
                made -> added(made, now.contents().text().length()));
    }

    /** What stood beside it is still there. */
    private List<Edit> inItsPlace(EntryEdit made) {
        List<Edit> reversed = new ArrayList<>();
        for (Edit edit : made.edits()) {
            String old = edit.replacedIn(before.contents().text());
            int position = positions.getOrDefault(edit, 0);
            boolean between = edit.text().isEmpty() && alignment.isBetweenPieces(position);
            OptionalInt at = between ? alignment.between(position, 0) : alignment.inside(position);
            if (at.isEmpty() || !now.contents().text().startsWith(edit.text(), at.getAsInt())) {
                return List.of();
            }
            reversed.add(
                    between
                                    && (Line.startsAt(before.contents().text(), edit.start())
                                            || Line.startsAt(now.contents().text(), at.getAsInt()))
                            ? insertion(old, made.edits().size() > 1 ? at.getAsInt() : outsideEntries(at.getAsInt()))
                            : new Edit(
                                    at.getAsInt(), at.getAsInt() + edit.text().length(), old));
        }
        return reversed;
    }

    /** The line has been edited, but not the address. */
    private List<Edit> byAddress(EntryEdit made) {
        ListChange change = made.change();
        List<ListEntry> moved = byUrl.getOrDefault(change.newUrl(), List.of());
        return moved.size() != 1 || countsBefore.containsKey(change.newUrl())
                ? List.of()
                : moved.get(0).readdress().apply(change.url());
    }

    private List<Edit> nearItsPlace(EntryEdit made) {
        OptionalInt at = made.edits().isEmpty()
                ? OptionalInt.empty()
                : alignment.between(positions.getOrDefault(made.edits().get(0), 0), Integer.MAX_VALUE);
        return at.isEmpty() ? List.of() : added(made, at.getAsInt());
    }

    private List<Edit> after(@Nullable ListEntry other, EntryEdit made) {
        Edit span = other == null ? null : other.span();
        return span == null ? List.of() : added(made, span.end());
    }

    /** The entry as it was, without the others that shared its line. */
    private List<Edit> added(EntryEdit made, int position) {
        if (!made.removes()) {
            return List.of();
        }
        ListEntry entry = made.entry();
        List<Edit> others = sharingRemoval.getOrDefault(entry.removal(), List.of()).stream()
                .filter(other -> !other.equals(entry))
                .flatMap(other -> other.removalAlone().stream())
                .sorted(Comparator.comparingInt(Edit::start).reversed())
                .toList();
        StringBuilder whole = new StringBuilder();
        for (Edit piece : entry.removal()) {
            StringBuilder text =
                    new StringBuilder(piece.replacedIn(before.contents().text()));
            others.stream()
                    .filter(other -> other.start() >= piece.start() && other.end() - piece.start() <= text.length())
                    .forEachOrdered(other -> text.delete(other.start() - piece.start(), other.end() - piece.start()));
            whole.append(text);
        }
        return List.of(insertion(whole.toString(), outsideEntries(position)));
    }

    private int outsideEntries(int position) {
        Map.Entry<Integer, Edit> around = spans.lowerEntry(position);
        return now.format()
                .placeNear(
                        now.contents().text(),
                        around == null
                                ? position
                                : Math.max(position, around.getValue().end()));
    }

    /** Whole lines stay whole, with the line ends that the file has now. */
    private Edit insertion(String old, int at) {
        String text = now.contents().text();
        String lines = old.replaceAll("\r\n|\r|\n", lineEnd);
        if (Line.startsAt(text, at)) {
            return Edit.insert(at, lines.endsWith(lineEnd) ? lines : lines + lineEnd);
        }
        return Edit.insert(at, at == text.length() ? lineEnd + lines : lines);
    }
}
