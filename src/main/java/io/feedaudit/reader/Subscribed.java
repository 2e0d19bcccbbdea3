package io.feedaudit.reader;

import io.feedaudit.evidence.Subscription;
import java.util.Map;

/** One subscription in a reader: as the audit takes it, and as {@code apply} changes it. */
public record Subscribed(Subscription subscription, FeedSnapshot snapshot) {
    public static Subscribed of(String id, Subscription feed, boolean inactive, Map<String, String> settings) {
        return new Subscribed(
                feed,
                new FeedSnapshot(id, feed.url(), feed.title(), feed.folders(), feed.siteUrl(), inactive, settings));
    }

    public Subscribed markedSetAside() {
        return new Subscribed(subscription.withReader(subscription.reader().withSetAside(true)), snapshot);
    }

    Subscribed delivering(boolean delivers) {
        return new Subscribed(subscription.withReader(subscription.reader().withDelivers(delivers)), snapshot);
    }
}
