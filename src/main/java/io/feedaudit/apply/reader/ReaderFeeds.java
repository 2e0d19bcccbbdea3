package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.Spellings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A reader's feeds at one moment, by id and by address. */
record ReaderFeeds(Map<String, FeedSnapshot> byId, Map<String, List<FeedSnapshot>> byLoosePlace) {
    static ReaderFeeds of(List<ReaderSubscription> feeds) {
        Map<String, FeedSnapshot> byId = new LinkedHashMap<>();
        feeds.forEach(feed -> byId.put(feed.snapshot().id(), feed.snapshot()));
        return new ReaderFeeds(
                byId, byId.values().stream().collect(Collectors.groupingBy(feed -> Spellings.loose(feed.url()))));
    }

    static boolean isAt(FeedSnapshot feed, String url) {
        return Spellings.place(feed.url()).equals(Spellings.place(url));
    }

    Stream<FeedSnapshot> at(String url) {
        return like(url).filter(feed -> isAt(feed, url));
    }

    /** Those that CommaFeed would take for the feed at this address. */
    Stream<FeedSnapshot> like(String url) {
        return byLoosePlace.getOrDefault(Spellings.loose(url), List.of()).stream();
    }
}
