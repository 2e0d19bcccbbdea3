package io.feedaudit.apply.reader.api;

import io.feedaudit.evidence.Subscription;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One subscription in a reader: as the audit takes it, and as {@code apply} changes it. */
public record ReaderSubscription(Subscription subscription, FeedSnapshot snapshot) {
    public static ReaderSubscription of(String id, Subscription feed, boolean inactive, Map<String, String> settings) {
        return new ReaderSubscription(
                feed,
                new FeedSnapshot(id, feed.url(), feed.title(), feed.folders(), feed.siteUrl(), inactive, settings));
    }

    ReaderSubscription delivering(boolean delivers) {
        return new ReaderSubscription(
                subscription.withReader(subscription.reader().withDelivers(delivers)), snapshot);
    }

    /** Null for a feed that got no entry lately. */
    ReaderSubscription withLastEntry(@Nullable Instant arrived) {
        return arrived == null
                ? this
                : new ReaderSubscription(
                        subscription.withReader(subscription.reader().withLastEntry(arrived)), snapshot);
    }
}
