package io.feedaudit.verdict.rules;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.succession.OldFeed;
import java.util.List;
import java.util.stream.Stream;

/** Whether a feed that was removed as dead has come back. */
public final class Returns {

    private Returns() {}

    /** The list's judgements with their duplicates marked, and then those of the watched feeds that it now lacks. */
    public static List<Judgement> joining(List<Judgement> listed, List<Judgement> watched) {
        Stream<Judgement> back =
                watched.stream().filter(Returns::givesItsFeed).map(one -> one.with(Verdict.keep(Reason.CAME_BACK)));
        return Duplicates.mark(Stream.concat(listed.stream(), back).toList()).stream()
                .filter(one -> one.verdict().reason() != Reason.CAME_BACK
                        || one.verdict().duplicateOf() == null)
                .toList();
    }

    private static boolean givesItsFeed(Judgement watched) {
        Observation seen = watched.observation();
        Feed feed = watched.feed();
        if (seen == null || feed == null) {
            // A page that the reader scrapes has only its status to show.
            return watched.verdict().reason() == Reason.OK;
        }
        Address address = seen.trace().start();
        return feed.entries() > 0
                && !watched.verdict().reason().isAnothersFeed()
                && !new OldFeed(watched.evidence(), address, watched.before().feed())
                        .isStranger(feed, seen.trace().end());
    }
}
