package io.feedaudit.apply.reader.api;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.UnavailableException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Finds when the feeds of a Google Reader API last got an entry, if that was lately. It asks about all feeds at once for as long as that
 * pays, and about the rest one by one. A feed counts as silent only on an answer that covers it.
 */
final class RecentEntries {
    private static final Duration LATELY = Duration.ofDays(30);
    private static final String EVERYTHING = "user/-/state/com.google/reading-list";

    /** A portion of entries costs the server about as much as this many questions about one feed. */
    private static final int CALLS_A_PORTION = 5;

    private static final int MOST_FAILURES_IN_A_ROW = 3;

    private final GoogleReaderApi api;
    private final ItemStreams streams;
    private final long since;
    private final Set<String> open;
    private final Set<String> silent = new HashSet<>();
    private final Map<String, Long> arrivals = new HashMap<>();

    private RecentEntries(GoogleReaderApi api, List<String> feeds, Instant now) {
        this.api = api;
        this.streams = new ItemStreams(api);
        this.since = now.minus(LATELY).getEpochSecond();
        this.open = new LinkedHashSet<>(feeds);
    }

    /**
     * For each feed that is not known to be silent, the latest arrival that the reader has shown, or else 1970.
     *
     * @param freshRss it counts read entries too when it gives a feed's newest, so one call settles every feed
     */
    static Map<String, Instant> of(
            GoogleReaderApi api, List<String> feeds, boolean freshRss, Instant now, Consumer<String> warnings) {
        RecentEntries search = new RecentEntries(api, feeds, now);
        for (Runnable shortcut : List.<Runnable>of(() -> search.askCounts(freshRss), search::askReadingList)) {
            try {
                if (!search.open.isEmpty()) {
                    shortcut.run();
                }
            } catch (UnavailableException expected) {
                // What a shortcut leaves open is asked feed by feed.
            }
        }
        search.askEach(warnings);
        return feeds.stream()
                .filter(feed -> !search.silent.contains(feed))
                .distinct()
                .collect(Collectors.toMap(
                        feed -> feed, feed -> Instant.ofEpochSecond(search.arrivals.getOrDefault(feed, 0L))));
    }

    static String unknownFor(int feeds, String why) {
        return "cannot tell whether the reader gets entries from " + Plain.count(feeds, "feed")
                + ", so only a 410 drops them in this run: " + why;
    }

    private void askCounts(boolean freshRss) {
        for (JsonNode count : api.json("unread-count?output=json").path("unreadcounts")) {
            String feed = count.path("id").asText("");
            long newest = count.path("newestItemTimestampUsec").asLong(-1);
            if (newest / 1_000_000 >= since) {
                open.remove(feed);
                arrivals.put(feed, newest / 1_000_000);
            } else if (freshRss && newest >= 0 && open.remove(feed)) {
                silent.add(feed);
            }
        }
    }

    /** One page only: CommaFeed sorts by date but continues by id, so further pages leave entries out. */
    private void askReadingList() {
        if (open.size() <= CALLS_A_PORTION) {
            return;
        }
        Set<String> asked = Set.copyOf(open);
        ItemStreams.Ids recent = streams.ids(EVERYTHING, "&ot=" + since, 1);
        List<List<String>> portions = ItemStreams.portions(recent.newestFirst());
        boolean whole = recent.whole();
        boolean named = portions.isEmpty();
        for (int n = 0; n < portions.size(); n++) {
            if ((portions.size() - n - 1) * CALLS_A_PORTION >= open.size()) {
                return;
            }
            List<ItemStreams.Item> items = items(portions.get(n));
            whole &= items.size() >= portions.get(n).size();
            for (ItemStreams.Item item : items) {
                whole &= !item.feed().isEmpty();
                named |= asked.contains(item.feed());
                if (!item.isOlderThan(since)) {
                    open.remove(item.feed());
                }
            }
        }
        // If no entry names one of these feeds, the server may spell their ids in two ways.
        if (whole && named) {
            silent.addAll(open);
            open.clear();
        }
    }

    private void askEach(Consumer<String> warnings) {
        int failuresInARow = 0;
        int unanswered = open.size();
        String why = "";
        List<String> newest = new ArrayList<>();
        for (String feed : open) {
            try {
                if (!newest.addAll(streams.newest(feed, "&ot=" + since))) {
                    silent.add(feed);
                }
                failuresInARow = 0;
                unanswered--;
            } catch (UnavailableException failed) {
                why = String.valueOf(failed.getMessage());
                if (++failuresInARow == MOST_FAILURES_IN_A_ROW) {
                    break;
                }
            }
        }
        if (unanswered > 0) {
            warnings.accept(unknownFor(unanswered, why));
        }
        askDates(newest);
    }

    private List<ItemStreams.Item> items(List<String> ids) {
        List<ItemStreams.Item> items = streams.items(ids);
        items.forEach(item -> arrivals.merge(item.feed(), item.arrived(), Math::max));
        return items;
    }

    /** CommaFeed ignores the time that a stream is to start from. */
    private void askDates(List<String> newest) {
        Map<String, Boolean> old = new HashMap<>();
        try {
            for (List<String> portion : ItemStreams.portions(newest)) {
                items(portion).forEach(item -> old.merge(item.feed(), item.isOlderThan(since), Boolean::logicalAnd));
            }
        } catch (UnavailableException expected) {
            // The reader gave these entries as recent, and that stands.
        }
        open.stream().filter(feed -> old.getOrDefault(feed, false)).forEach(silent::add);
    }
}
