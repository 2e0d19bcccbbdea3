package io.feedaudit.verdict;

import io.feedaudit.evidence.Feed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The best candidate for a subscription's new address, and how far it can be trusted.
 *
 * @param proof null if nothing shows that it is the same publication
 */
record Successor(Candidate candidate, @Nullable Proof proof, List<Objection> objections) {
    /** For an address that the server itself names, which needs no proof beyond the test of succession. */
    static Successor stated(Predecessor old, Candidate candidate) {
        return new Successor(candidate, proofInTheFeed(old, candidate.feed()), Succession.objections(old, candidate));
    }

    static @Nullable Proof proofInTheFeed(Predecessor old, Feed feed) {
        Feed known = old.known();
        if (known != null && SamePublication.samePodcast(known, feed)) {
            return Proof.PODCAST_GUID;
        }
        if (known != null && SamePublication.hasMostEntriesOf(known, feed)) {
            return Proof.ENTRIES;
        }
        return old.isTitled(feed.title()) ? Proof.TITLE : null;
    }

    boolean isProven() {
        return proof != null && objections.isEmpty();
    }

    boolean restsOnContent() {
        return proof != null && proof.restsOnContent();
    }
}
