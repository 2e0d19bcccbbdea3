package io.feedaudit.verdict.succession;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.Titles;
import org.jspecify.annotations.Nullable;

/**
 * The subscription that a new address would replace.
 *
 * @param known its feed as it was last read
 */
public record OldFeed(
        Evidence evidence, Address address, @Nullable Feed known) {
    /** The list's own title; empty where a reader has put the address in its place. */
    public String listedTitle() {
        Subscription subscription = evidence.subscription();
        return subscription.title().contains("://") || subscription.title().equals(subscription.url())
                ? ""
                : subscription.title();
    }

    /** History's, or else the list's. */
    public String title() {
        return known == null || known.title().isEmpty() ? listedTitle() : known.title();
    }

    boolean isTitled(String other) {
        return Titles.same(other, title()) || Titles.same(other, listedTitle());
    }
}
