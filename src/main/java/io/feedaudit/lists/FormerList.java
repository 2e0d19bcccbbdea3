package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.table.ColumnChoice;
import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list as it was before one {@code apply}, and what that changed in it. It is read only when it is needed. */
public final class FormerList {
    private final String name;
    private final Supplier<byte[]> bytes;
    private final List<ListChange> changes;
    private final Map<FeedKey, List<ListChange>> byFeed;
    private final Map<ListChange, List<Integer>> positions = new HashMap<>();
    private @Nullable ListDocument document;

    /** Its {@code name} told its format. */
    public FormerList(String name, Supplier<byte[]> bytes, List<ListChange> changes) {
        this.name = name;
        this.bytes = bytes;
        this.changes = changes;
        this.byFeed = changes.stream()
                .filter(change -> !change.adds())
                .distinct()
                .collect(Collectors.groupingBy(change -> new FeedKey(change.url())));
    }

    byte[] bytes() {
        return bytes.get();
    }

    List<ListChange> changes() {
        return changes;
    }

    ListDocument document() {
        if (document == null) {
            document = read();
            locate(document);
        }
        return document;
    }

    /** Where the entries stood that this change was made to; nowhere if the list is now read differently. */
    List<Integer> positionsOf(ListChange change) {
        document();
        return positions.getOrDefault(change, List.of());
    }

    /** The feed's entries that were removed or given another address, without repetitions. */
    List<ListEntry> took(FeedKey feed) {
        Set<List<Object>> seen = new HashSet<>();
        return byFeed.getOrDefault(feed, List.of()).stream()
                .flatMap(change -> positionsOf(change).stream())
                .map(position -> document().entries().get(position))
                .filter(entry -> seen.add(List.of(
                        entry.context(),
                        entry.removal().stream()
                                .map(edit -> edit.replacedIn(
                                                document().contents().text())
                                        .strip())
                                .toList())))
                .toList();
    }

    /** Whether these changes lead to that list, for the journals of earlier releases, which did not keep their result. */
    boolean leadsTo(byte[] list) {
        if (changes.stream().anyMatch(ListChange::adds)) {
            return false;
        }
        List<Edit> stored = changes.stream()
                .flatMap(change -> change.edits().stream())
                .distinct()
                .toList();
        if (!stored.isEmpty()) {
            byte[] original = bytes();
            return Stream.of(asOnceDecoded().charset(), ISO_8859_1, UTF_8, UTF_16LE, UTF_16BE)
                    .anyMatch(charset -> Arrays.equals(
                            DecodedText.in(charset, original).with(stored).bytes(), list));
        }
        Map<Integer, Splice.Aim> aims = new HashMap<>();
        changes.forEach(change ->
                positionsOf(change).forEach(position -> aims.put(position, new Splice.Aim(change, change.newUrl()))));
        return Arrays.equals(
                document().edited(Splice.editsOf(Splice.of(document(), aims))).bytes(), list);
    }

    /** What an earlier release took for a list may be refused today. It then has no entries, and only lines. */
    private ListDocument read() {
        try {
            return ListDocument.read(name, bytes(), ColumnChoice.holding(byFeed.keySet()), warning -> {});
        } catch (BadInputException refused) {
            return ListDocument.of((text, warnings) -> List.of(), ListDocument.decode(bytes()));
        }
    }

    /** Each change gets an entry with its address: on its own line, or else the first that is left. */
    private void locate(ListDocument list) {
        Map<String, List<Integer>> free = IntStream.range(0, list.entries().size())
                .filter(n ->
                        byFeed.containsKey(list.entries().get(n).subscription().key()))
                .boxed()
                .collect(Collectors.groupingBy(
                        n -> list.entries().get(n).subscription().url()));
        for (ListChange change : changes) {
            List<Integer> alike = free.getOrDefault(change.url(), List.of());
            Optional<Integer> found = alike.stream()
                    .min(Comparator.comparingInt(
                            n -> Math.abs(list.entries().get(n).line() - change.line())));
            found.ifPresent(n -> {
                alike.remove(n);
                positions.computeIfAbsent(change, first -> new ArrayList<>(1)).add(n);
            });
        }
    }

    /** The second release counted the characters of Unicode or of a declared encoding, and otherwise bytes. */
    private DecodedText asOnceDecoded() {
        DecodedText today = ListDocument.decode(bytes());
        return today.guessed() ? DecodedText.in(ISO_8859_1, today.bytes()) : today;
    }
}
