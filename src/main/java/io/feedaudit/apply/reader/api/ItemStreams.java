package io.feedaudit.apply.reader.api;

import static io.feedaudit.apply.reader.api.GoogleReaderSession.field;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.trouble.UnavailableException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the streams of entries in a Google Reader API. An answer that holds no list is a failure, never an empty list. */
record ItemStreams(GoogleReaderApi api) {
    /** Entries come with their whole text, so they are asked for in smaller portions than ids. */
    private static final int ITEMS_A_CALL = 250;

    private static final int IDS_A_CALL = 10_000;
    private static final int MOST_PAGES_OF_STARS = 20;

    /** {@code whole}: the stream holds no others. */
    record Ids(List<String> newestFirst, boolean whole) {}

    /** {@code arrived} is in seconds since 1970, or 0 if the reader does not say. */
    record Item(String feed, long arrived) {
        boolean isOlderThan(long time) {
            return arrived > 0 && arrived < time;
        }
    }

    /** {@code filter} is more of the query, or empty. */
    Ids ids(String stream, String filter, int mostPages) {
        Set<String> ids = new LinkedHashSet<>();
        String next = "";
        for (int pages = 0; pages < mostPages; pages++) {
            JsonNode page = page(stream, IDS_A_CALL, filter + (next.isEmpty() ? "" : "&" + field("c", next)));
            boolean advanced = ids.addAll(idsOn(page));
            next = page.path("continuation").asText("");
            if (next.isEmpty() || next.equals("0")) {
                List<String> all = List.copyOf(ids);
                return new Ids(all, all.isEmpty() || reachesOldest(stream, filter, all));
            }
            if (!advanced) {
                break;
            }
        }
        return new Ids(List.copyOf(ids), false);
    }

    /** The first entry, and the one with the highest id: CommaFeed sorts by the date that an entry claims, not by its arrival. */
    List<String> newest(String stream, String filter) {
        List<String> ids = idsOn(page(stream, IDS_A_CALL, filter));
        return Stream.concat(
                        ids.stream().limit(1),
                        ids.stream()
                                .max(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                                .stream())
                .distinct()
                .toList();
    }

    static List<List<String>> portions(List<String> ids) {
        return IntStream.iterate(0, from -> from < ids.size(), from -> from + ITEMS_A_CALL)
                .mapToObj(from -> ids.subList(from, Math.min(ids.size(), from + ITEMS_A_CALL)))
                .toList();
    }

    /** Those of one portion that the reader still has. */
    List<Item> items(List<String> ids) {
        return api.post(
                        "stream/items/contents?output=json",
                        ids.stream().map(id -> field("i", id)).collect(Collectors.joining("&", "output=json&", "")))
                .elements(
                        "/items",
                        item -> new Item(
                                item.path("origin").path("streamId").asText(""),
                                Math.max(
                                        item.path("crawlTimeMsec").asLong() / 1000,
                                        item.path("timestampUsec").asLong() / 1_000_000)))
                .orElseThrow(() -> api.failure("its answer is not a list of entries"));
    }

    /** A feed is left out if it has no star among those that could be counted, and there may be more. */
    Map<String, Integer> stars(Set<String> feeds) {
        Map<String, Integer> stars = new HashMap<>();
        try {
            Ids starred = ids("user/-/state/com.google/starred", "", MOST_PAGES_OF_STARS);
            List<String> ids = starred.newestFirst();
            int counted = 0;
            for (List<String> portion : portions(ids)) {
                for (Item item : items(portion)) {
                    stars.merge(item.feed(), 1, Integer::sum);
                    counted += item.feed().isEmpty() ? 0 : 1;
                }
            }
            if (starred.whole() && counted == ids.size()) {
                feeds.forEach(feed -> stars.putIfAbsent(feed, 0));
            }
        } catch (UnavailableException expected) {
            // The plan says whose stars are unknown, and treats those feeds as starred.
        }
        return stars;
    }

    /** A server may cut a stream short without saying so. One that ignores the order asked for proves nothing. */
    private boolean reachesOldest(String stream, String filter, List<String> all) {
        List<String> oldest = idsOn(page(stream, 2, filter + "&r=o"));
        return all.size() == 1
                ? oldest.equals(all)
                : !oldest.isEmpty() && all.containsAll(oldest) && !oldest.get(0).equals(all.get(0));
    }

    private JsonNode page(String stream, int count, String more) {
        JsonNode page = api.json("stream/items/ids?output=json&" + field("s", stream) + "&n=" + count + more);
        if (!page.path("itemRefs").isArray() && !page.path("itemRefs").isNull()) {
            throw api.failure("its answer is not a list of entries");
        }
        return page;
    }

    private static List<String> idsOn(JsonNode page) {
        return page.path("itemRefs")
                .valueStream()
                .map(item -> item.path("id").asText(""))
                .toList();
    }
}
