package io.feedaudit.verdict.succession;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Past;
import io.feedaudit.verdict.Proof;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move that an earlier run proved. It holds while the new address gives the feed that it gave then. */
public final class ProvenMove {
    private ProvenMove() {}

    /** With the subscription's password, if it is on the same server. */
    public static Optional<Address> address(Evidence evidence) {
        return Optional.ofNullable(evidence.past().trouble().successor())
                .flatMap(successor -> Address.parse(successor.address().text()))
                .map(evidence.subscription()::withOwnPassword);
    }

    /** Empty unless a lead shows that it holds. */
    public static Optional<AssessedCandidate> holding(Evidence evidence) {
        Feed known = feed(evidence);
        return known == null
                ? Optional.empty()
                : found(evidence)
                        .filter(there -> !SamePublication.isTakenOver(known, there.feed()))
                        .filter(there ->
                                !there.feed().isNotice() && (there.feed().entries() > 0 || known.entries() == 0))
                        .filter(there -> isBeyondDoubt(evidence, there, known))
                        .map(there -> new AssessedCandidate(there, Proof.EARLIER_RUN, List.of()));
    }

    /** The feed as it was last read at the new address. */
    private static @Nullable Feed feed(Evidence evidence) {
        Past.Successor successor = evidence.past().trouble().successor();
        return successor == null ? null : successor.feed();
    }

    private static Optional<Candidate> found(Evidence evidence) {
        return address(evidence)
                .flatMap(proven -> evidence.leads().stream()
                        .filter(lead -> lead.source() == Lead.Source.PROVEN || lead.source() == Lead.Source.ANNOUNCED)
                        .filter(lead -> lead.observation().trace().start().samePlace(proven))
                        .flatMap(lead -> Candidate.of(Candidate.Way.REDIRECT, lead).stream())
                        .findFirst());
    }

    /** If it has moved on from there, that move has to pass the test like any other. */
    private static boolean isBeyondDoubt(Evidence evidence, Candidate there, Feed known) {
        Address proven = address(evidence).orElseThrow();
        return there.address().samePlace(proven)
                || ObjectionRules.objections(new OldFeed(evidence, proven, known), there)
                        .isEmpty();
    }
}
