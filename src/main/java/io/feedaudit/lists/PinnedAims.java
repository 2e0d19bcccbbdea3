package io.feedaudit.lists;

import io.feedaudit.evidence.Subscription;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What is left of some aims once pinned entries stay. One that was to get another address gets a copy with that. */
record PinnedAims(Map<Integer, Splice.Aim> possible, List<ListRevision.Skipped> skipped) {
    static PinnedAims of(ListDocument list, Map<Integer, Splice.Aim> aims, Pins pins) {
        Map<Integer, Splice.Aim> possible = new HashMap<>(aims);
        List<ListRevision.Skipped> skipped = new ArrayList<>();
        Set<String> staying = new HashSet<>();
        Set<List<Object>> listed = new HashSet<>();
        if (aims.keySet().stream()
                .anyMatch(position -> pins.why(
                                list.entries().get(position).subscription().url())
                        .isPresent())) {
            IntStream.range(0, list.entries().size())
                    .filter(position -> !aims.containsKey(position))
                    .forEach(position -> {
                        Subscription feed = list.entries().get(position).subscription();
                        staying.add(feed.url());
                        listed.add(List.of(feed.url(), feed.folders()));
                    });
        }
        new TreeMap<>(aims).forEach((position, aim) -> {
            Subscription feed = list.entries().get(position).subscription();
            pins.why(feed.url()).filter(why -> !staying.contains(feed.url())).ifPresent(why -> {
                skipped.add(new ListRevision.Skipped(aim.change().partAbout(feed.url()), why));
                if (aim.url().isEmpty() || listed.contains(List.of(aim.url(), feed.folders()))) {
                    possible.remove(position);
                } else {
                    possible.put(position, new Splice.Aim(aim.change().partAbout(aim.url()), aim.url(), true));
                }
            });
        });
        return new PinnedAims(possible, skipped);
    }
}
