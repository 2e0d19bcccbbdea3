package io.feedaudit.lists;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.lists.table.ColumnChoice;
import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes changes back out of a list, all of one revision or only some, and leaves what has been edited since. It touches
 * no file.
 */
public final class ListUndo {
    private final ListDocument now;

    /** {@code made} are the edits that it reverses, and {@code id} tells equal changes apart. */
    private record Reversal(int id, ListChange change, List<Edit> made, List<Edit> edits) {}

    private ListUndo(ListDocument now) {
        this.now = now;
    }

    /** {@code changes} were made to {@code original}. The result names those that it takes back. */
    public static ListRevision revise(String name, byte[] original, List<ListChange> changes, byte[] current) {
        if (Arrays.equals(current, original)) {
            return new ListRevision(original, List.of(), List.of());
        }
        boolean stored = changes.stream().anyMatch(change -> !change.edits().isEmpty());
        // In two steps, so that the original's entries are let go before the result is read back.
        return ListFiles.naming(
                name,
                () -> (stored ? planStored(name, original, changes, current) : plan(name, original, changes, current))
                        .get());
    }

    private static Supplier<ListRevision> plan(String name, byte[] original, List<ListChange> changes, byte[] current) {
        ListDocument before = document(name, original, changes);
        return plan(before, madeAgain(before, changes), changes, current);
    }

    /** An earlier release made the changes. Today's reading serves as long as it would have made the same. */
    private static Supplier<ListRevision> planStored(
            String name, byte[] original, List<ListChange> changes, byte[] current) {
        try {
            ListDocument before = document(name, original, changes);
            List<EntryEdit> made = madeAgain(before, changes);
            boolean shareALine = made.stream()
                    .anyMatch(one ->
                            one.removes() && !one.edits().equals(one.entry().removal()));
            if (made.size() == changes.size() && (shareALine || !StoredEdits.leadFrom(original, changes, current))) {
                return plan(before, made, changes, current);
            }
        } catch (BadInputException expected) {
            // That release read it as plain text.
        }
        return StoredEdits.leadFrom(original, changes, current)
                ? () -> new ListRevision(original, changes, List.of())
                : plan(StoredEdits.document(original, changes), StoredEdits.made(changes), changes, current);
    }

    private static ListDocument document(String name, byte[] original, List<ListChange> changes) {
        Set<FeedKey> changed =
                changes.stream().map(change -> new FeedKey(change.url())).collect(Collectors.toSet());
        return ListDocument.read(name, original, ColumnChoice.holding(changed), warning -> {});
    }

    private static Supplier<ListRevision> plan(
            ListDocument before, List<EntryEdit> made, List<ListChange> changes, byte[] current) {
        if (Arrays.equals(current, before.edited(EntryEdit.editsOf(made)).bytes())) {
            return () -> new ListRevision(before.contents().bytes(), changes, List.of());
        }
        ListDocument now = ListDocument.of(before.format(), decodeLike(before.contents(), current));
        Map<String, Integer> lacking = before.counts();
        now.counts().forEach((url, count) -> lacking.merge(url, -count, Integer::sum));
        List<EntryEdit> missing = made.stream()
                .filter(one -> lacking.merge(one.change().url(), -1, Integer::sum) >= 0)
                .toList();
        Set<ListChange> notFound = new LinkedHashSet<>(changes);
        made.forEach(one -> notFound.remove(one.change()));
        List<List<Reversal>> ways = new Reversals(before, made, now)
                .ways().stream()
                        .map(way -> IntStream.range(0, missing.size())
                                .mapToObj(n -> new Reversal(
                                        n,
                                        missing.get(n).change(),
                                        missing.get(n).edits(),
                                        way.apply(missing.get(n))))
                                .toList())
                        .toList();
        return () -> new ListUndo(now).reverse(ways, notFound);
    }

    private static List<EntryEdit> madeAgain(ListDocument before, List<ListChange> changes) {
        Map<String, Deque<ListChange>> open = new HashMap<>();
        changes.forEach(
                change -> open.computeIfAbsent(change.line() + " " + change.url(), unused -> new ArrayDeque<>(1))
                        .add(change));
        return EntryEdit.of(before, entry -> {
            Deque<ListChange> here =
                    open.get(entry.line() + " " + entry.subscription().url());
            return here == null ? null : here.poll();
        });
    }

    /** With fewer letters to go by, the guess may have changed, though the encoding has not. */
    private static DecodedText decodeLike(DecodedText earlier, byte[] bytes) {
        DecodedText now = ListDocument.decode(bytes);
        boolean open = now.guessed() || now.text().length() == bytes.length;
        return open && !earlier.isUnicode() ? DecodedText.in(earlier.charset(), bytes) : now;
    }

    /** Each way has a reversal for every missing entry, and is tried for those that the better ones have left. */
    private ListRevision reverse(List<List<Reversal>> ways, Set<ListChange> notFound) {
        List<Reversal> done = new ArrayList<>();
        BitSet back = new BitSet();
        for (List<Reversal> way : ways) {
            List<Reversal> possible = way.stream()
                    .filter(one -> !back.get(one.id()) && !one.edits().isEmpty())
                    .toList();
            done.addAll(ListDocument.soundPart(
                    possible,
                    tried ->
                            isSound(Stream.concat(done.stream(), tried.stream()).toList())));
            done.forEach(one -> back.set(one.id()));
        }
        return new ListRevision(
                now.edited(editsOf(done)).bytes(),
                done.stream().map(Reversal::change).toList(),
                Stream.concat(
                                ways.get(0).stream()
                                        .filter(one -> !back.get(one.id()))
                                        .map(Reversal::change),
                                notFound.stream())
                        .map(change -> new ListRevision.Skipped(
                                change, "its place in the file has been edited since; the backup has it as it was"))
                        .toList());
    }

    private boolean isSound(List<Reversal> tried) {
        List<ListChange> changes = tried.stream().map(Reversal::change).toList();
        return now.becomes(
                editsOf(tried),
                changes.stream().map(ListChange::newUrl),
                changes.stream().map(ListChange::url));
    }

    /** Entries that shared a line come back with it, once. */
    private static List<Edit> editsOf(List<Reversal> reversals) {
        Set<List<List<Edit>>> seen = new HashSet<>();
        return reversals.stream()
                .filter(reversal -> seen.add(List.of(reversal.made(), reversal.edits())))
                .flatMap(reversal -> reversal.edits().stream())
                .toList();
    }
}
