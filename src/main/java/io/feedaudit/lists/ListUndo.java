package io.feedaudit.lists;

import io.feedaudit.lists.entry.ListEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes one {@code apply} back out of a list, and leaves what has been edited since. It touches no file. */
public final class ListUndo {
    private static final String ADVICE = "the backup has it as it was";
    private static final String EDITED = "it has been edited since; " + ADVICE;

    private final FormerList former;
    private final ListDocument now;

    /** The positions of the list's entries by their address, but for those that a reversal has taken. */
    private final Map<String, List<Integer>> free;

    private final Map<Integer, Splice.Aim> aims = new HashMap<>();
    private final List<ListRevision.Skipped> skipped = new ArrayList<>();
    private final Map<ListEntry, ListChange> removed = new LinkedHashMap<>();

    private ListUndo(FormerList former, ListDocument now) {
        this.former = former;
        this.now = now;
        this.free = IntStream.range(0, now.entries().size())
                .boxed()
                .collect(Collectors.groupingBy(
                        n -> now.entries().get(n).subscription().url()));
    }

    /** {@code written} is the list as that apply left it; null if an earlier release did. The result names the changes that it takes back. */
    public static ListRevision revise(FormerList former, byte @Nullable [] written, byte[] current, Pins pins) {
        byte[] original = former.bytes();
        if (Arrays.equals(current, original)
                && (written != null || former.changes().stream().noneMatch(ListChange::adds))) {
            return ListRevision.none(current);
        }
        boolean pinned = former.changes().stream()
                .anyMatch(
                        change -> !change.removes() && pins.why(change.newUrl()).isPresent());
        if (!pinned && (written == null ? former.leadsTo(current) : Arrays.equals(current, written))) {
            return new ListRevision(original, former.changes(), List.of());
        }
        ListDocument now = former.document().holding(current);
        ListRevision byLines = written == null && !pinned ? LineReversal.of(former, now) : ListRevision.none(current);
        Set<ListChange> reversed = Set.copyOf(byLines.changes());
        return byLines.then(new ListUndo(former, now.holding(byLines.bytes()))
                .reverse(written == null ? original : written, reversed, pins));
    }

    /** {@code withAdditions} shows where feeds were put back. */
    private ListRevision reverse(byte[] withAdditions, Set<ListChange> reversed, Pins pins) {
        Map<String, Integer> lacking = new HashMap<>();
        former.document().subscriptions().forEach(feed -> lacking.merge(feed.url(), 1, Integer::sum));
        Set<String> listedBefore = Set.copyOf(lacking.keySet());
        now.subscriptions().forEach(feed -> lacking.merge(feed.url(), -1, Integer::sum));
        for (ListChange change : former.changes().stream()
                .filter(change -> !change.adds() && !reversed.contains(change))
                .distinct()
                .toList()) {
            if (former.positionsOf(change).isEmpty()) {
                skipped.add(new ListRevision.Skipped(change, "the list is now read differently; " + ADVICE));
            }
            former.positionsOf(change).stream()
                    .filter(position -> lacking.merge(change.url(), -1, Integer::sum) >= 0)
                    .forEachOrdered(position -> reverse(
                            change,
                            former.document().entries().get(position),
                            !listedBefore.contains(change.newUrl())));
        }
        takeOutAdditions(withAdditions);
        PinnedAims possible = PinnedAims.of(now, aims, pins);
        skipped.addAll(possible.skipped());
        ListRevision changed = new ListRevision(now.contents().bytes(), List.of(), skipped)
                .then(now.revised(Splice.of(now, possible.possible()), change -> EDITED));
        Reinsertion reinsertion = new Reinsertion(now.holding(changed.bytes()));
        removed.forEach((entry, change) -> reinsertion.restore(former, entry, change.url(), change));
        return changed.then(reinsertion.revision(ADVICE));
    }

    /** An entry that the user has filed elsewhere is still known by its address, if that is {@code telling}. */
    private void reverse(ListChange change, ListEntry entry, boolean telling) {
        if (change.removes()) {
            removed.put(entry, change);
        } else if (!aim(
                change,
                entry,
                change.url(),
                telling && free.getOrDefault(change.newUrl(), List.of()).size() == 1)) {
            skipped.add(new ListRevision.Skipped(change, EDITED));
        }
    }

    /** A copy that the user has added in another folder stays. */
    private void takeOutAdditions(byte[] withAdditions) {
        Map<String, ListChange> added = new HashMap<>();
        former.changes().stream().filter(ListChange::adds).forEach(change -> added.put(change.newUrl(), change));
        for (ListEntry entry : added.isEmpty()
                ? List.<ListEntry>of()
                : now.holding(withAdditions).entries()) {
            Optional.ofNullable(added.get(entry.subscription().url()))
                    .ifPresent(change -> aim(change, entry, "", false));
        }
    }

    /** Finds the entry that has the change's new address in that one's place, or {@code anywhere}, and gives it another. */
    private boolean aim(ListChange change, ListEntry place, String url, boolean anywhere) {
        List<Integer> candidates = free.getOrDefault(change.newUrl(), List.of());
        Optional<Integer> found = candidates.stream()
                .filter(n -> anywhere
                        || (now.entries().get(n).context().equals(place.context())
                                && now.entries()
                                        .get(n)
                                        .subscription()
                                        .folders()
                                        .equals(place.subscription().folders())))
                .min(Comparator.comparing(n -> !now.entries()
                        .get(n)
                        .subscription()
                        .title()
                        .equals(place.subscription().title())));
        found.ifPresent(position -> {
            candidates.remove(position);
            aims.put(position, new Splice.Aim(change, url));
        });
        return found.isPresent();
    }
}
