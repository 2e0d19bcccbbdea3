package io.feedaudit.reader;

import static io.feedaudit.reader.GoogleReaderApi.field;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the streams of entries in a Google Reader API. An answer that holds no list is a failure, never an empty list. */
final class ItemStreams {
    /** Entries come with their whole text, so they are asked for in smaller portions than ids. */
    static final int ITEMS_A_CALL = 250;

    private static final int IDS_A_CALL = 10_000;
    private static final int MOST_PAGES = 20;

    private final GoogleReaderApi api;

    /** {@code whole}: the stream holds no others. */
    record Ids(List<String> newestFirst, boolean whole) {}

    ItemStreams(GoogleReaderApi api) {
        this.api = api;
    }

    /** {@code filter} is more of the query, or empty. */
    Ids ids(String stream, String filter) {
        Set<String> ids = new LinkedHashSet<>();
        String next = "";
        for (int pages = 0; pages < MOST_PAGES; pages++) {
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

    boolean hasAny(String stream, String filter) {
        JsonNode page = page(stream, 1, filter);
        return !idsOn(page).isEmpty();
    }

    /** The id of the feed of each entry that the reader still has. */
    List<String> feedsOf(List<String> ids) {
        JsonNode items = api.post(
                        "stream/items/contents?output=json",
                        ids.stream().map(id -> field("i", id)).collect(Collectors.joining("&", "output=json&", "")))
                .json()
                .path("items");
        if (!items.isArray()) {
            throw api.failure("its answer is not a list of entries");
        }
        List<String> feeds = new ArrayList<>();
        items.forEach(item -> feeds.add(item.path("origin").path("streamId").asText("")));
        return feeds;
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
