package io.feedaudit.reader;

import io.feedaudit.evidence.Subscription;

/** One subscription as a reader holds it. {@code retired}: it has been set aside as dead. */
public record Subscribed(String id, Subscription subscription, boolean retired) {
    Subscribed delivering(boolean delivers) {
        return new Subscribed(id, subscription.withReader(subscription.reader().withDelivers(delivers)), retired);
    }
}
