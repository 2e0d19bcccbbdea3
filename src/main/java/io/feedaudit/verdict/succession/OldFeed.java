package io.feedaudit.verdict.succession;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Titles;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The subscription that a new address would replace.
 *
 * @param known its feed as it was last read
 */
public record OldFeed(
        Evidence evidence, Address address, @Nullable Feed known) {
    private static final int SHORTEST_NAME = 3;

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

    /** Whether what is known of it shows this feed, at that address, to be somebody else's. */
    public boolean isStranger(Feed feed, Address at) {
        if (known != null) {
            boolean sameName = isTitled(feed.title()) || (isOnItsSite(at) && Titles.shareAWord(title(), feed.title()));
            return !SamePublication.sharesContent(known, feed) && !sameName;
        }
        return !title().isEmpty()
                && !Titles.shareAWord(title(), feed.title())
                && !fitsTheListing(feed.metadata().author())
                && (isOnItsSite(at) || !fitsTheListing(Domains.name(at.host())));
    }

    boolean isOnItsSite(Address other) {
        return address.host().equals(other.host())
                || Domains.site(address.host()).equals(Domains.site(other.host()));
    }

    /** Whether the list's title or the old address has this name. */
    private boolean fitsTheListing(String written) {
        String name = Titles.core(written);
        String title = Titles.core(listedTitle());
        return name.length() >= SHORTEST_NAME
                && (name.equals(title)
                        || Titles.oneInsideTheOther(written, listedTitle()).isPresent()
                        || (title.length() > SHORTEST_NAME && name.contains(title))
                        || Stream.concat(
                                        Stream.of(address.host().split("\\.", -1)),
                                        FeedScope.of(address).words().stream())
                                .map(Titles::core)
                                .anyMatch(name::equals));
    }
}
