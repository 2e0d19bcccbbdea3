package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.FeedKey;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that a plan is made from, besides the audit.
 *
 * @param stars by feed id
 * @param setAside the steps that set feeds aside and still hold
 * @param deleted the feeds that {@code apply} has deleted, as they were while in use
 * @param merged the places that the reader was given, and took for a feed that it still has
 */
record ReaderState(
        ReaderKind kind,
        List<ReaderSubscription> feeds,
        Map<String, Integer> stars,
        Map<FeedKey, ReaderCall> setAside,
        Map<FeedKey, FeedSnapshot> deleted,
        Set<String> merged) {

    int starsOf(FeedSnapshot feed) {
        return stars.getOrDefault(feed.id(), ReaderCall.STARS_UNKNOWN);
    }

    boolean disabledByUser(FeedSnapshot feed) {
        return feed.inactive() && kind.setsAsideByDisabling() && !setAside.containsKey(feed.key());
    }
}
