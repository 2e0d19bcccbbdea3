package io.feedaudit.audit;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.ListSources;
import io.feedaudit.lists.Listing;
import io.feedaudit.trouble.BadInputException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The part of a list that a run checks.
 *
 * @param standby feeds that are not checked, but may be asked to show that the network works
 * @param whole it is not narrowed to what an older list lacks
 */
public record AuditScope(List<Subscription> feeds, List<Subscription> standby, boolean whole) {
    public static AuditScope all(Listing listing) {
        return new AuditScope(listing.subscriptions(), List.of(), true);
    }

    public static AuditScope newIn(Listing listing, List<Subscription> old) {
        Set<FeedKey> known = old.stream().map(Subscription::key).collect(Collectors.toSet());
        return new AuditScope(
                listing.subscriptions().stream()
                        .filter(feed -> !known.contains(feed.key()))
                        .toList(),
                old,
                false);
    }

    /** Unlike a list to audit, an old one may have no feeds: every list was new once. */
    public static List<Subscription> oldList(String name, ListSources sources) {
        try {
            return ListFiles.feedsIn(name, sources);
        } catch (BadInputException refused) {
            throw new BadInputException("--only-new " + refused.getMessage());
        }
    }
}
