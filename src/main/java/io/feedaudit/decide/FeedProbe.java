package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Observations;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.trouble.BadInputException;
import java.time.Clock;
import java.util.Map;

/** Makes sure that an address which the user typed gives a feed. */
final class FeedProbe {
    private FeedProbe() {}

    static FeedPreview preview(Address address, Network network, Clock clock) {
        Observation seen;
        try (Fetcher fetcher = new Fetcher(network, Map.of(), clock)) {
            seen = fetcher.fetch(FetchRequest.listed(address), Observations::of).join();
        }
        Feed feed = seen.feed();
        if (feed == null) {
            throw new BadInputException(address + " is not a feed: " + why(seen) + "; nothing was decided");
        }
        return new FeedPreview(
                feed.title(), Passwords.mask(feed.siteLink()), feed.newestPost(), feed.readAt(), feed.latest());
    }

    private static String why(Observation seen) {
        if (seen.outcome() instanceof Failure failure) {
            return failure.message();
        }
        return seen.trace().succeeded()
                ? "it gives a page or other data (the command inspect shows the feeds that a page links to)"
                : "the server answers " + seen.trace().status();
    }
}
