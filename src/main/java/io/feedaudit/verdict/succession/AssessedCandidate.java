package io.feedaudit.verdict.succession;

import io.feedaudit.evidence.Feed;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Proof;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The best candidate for a subscription's new address, and how far it can be trusted.
 *
 * @param proof null if nothing shows that it is the same publication
 */
public record AssessedCandidate(
        Candidate candidate, @Nullable Proof proof, List<Objection> objections) {
    /** For an address that the server itself names, which needs no proof beyond the test of succession. */
    public static AssessedCandidate stated(OldFeed old, Candidate candidate) {
        return new AssessedCandidate(
                candidate, proofInTheFeed(old, candidate.feed()), ObjectionRules.objections(old, candidate));
    }

    static @Nullable Proof proofInTheFeed(OldFeed old, Feed feed) {
        Feed known = old.known();
        if (known != null && SamePublication.samePodcast(known, feed)) {
            return Proof.PODCAST_GUID;
        }
        if (known != null && SamePublication.hasMostEntriesOf(known, feed)) {
            return Proof.ENTRIES;
        }
        return old.isTitled(feed.title()) ? Proof.TITLE : null;
    }

    public Verdict replacing(Reason reason) {
        Verdict verdict = Verdict.replace(reason, candidate.address());
        return proof == null ? verdict : verdict.noting(true, proof);
    }

    /** With the first thing that speaks against it; if nothing does, the feed was taken over. */
    public Verdict suggestedIn(Verdict kept) {
        return kept.suggesting(candidate.address(), objections.isEmpty() ? Objection.STRANGER : objections.get(0));
    }

    public boolean isProven() {
        return proof != null && objections.isEmpty();
    }

    public boolean restsOnContent() {
        return proof != null && proof.restsOnContent();
    }
}
