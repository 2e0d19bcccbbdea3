package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A verdict with the evidence behind it.
 *
 * @param feed the feed that was read, at the new address if there is one
 * @param next what the next run is to know
 */
public record Judgement(
        Evidence evidence, Verdict verdict, @Nullable Feed feed, Past next) {
    public Subscription subscription() {
        return evidence.subscription();
    }

    /** What this run knew. */
    public Past before() {
        return evidence.past();
    }

    /** The attempt that it rests on; null if the address is not a web address. */
    public @Nullable Observation observation() {
        return Symptoms.observation(evidence);
    }

    public @Nullable Feed suggestedFeed() {
        Address suggestion = verdict.suggestion();
        return suggestion == null ? null : feedAt(suggestion, evidence);
    }

    public Judgement with(Verdict other) {
        return new Judgement(evidence, other, feed, next);
    }

    /** What a lead gave there, or else the redirects. */
    public static @Nullable Feed feedAt(Address offer, Evidence evidence) {
        return Stream.concat(
                        evidence.leads().stream()
                                .filter(lead -> lead.address().equals(offer))
                                .map(Lead::observation),
                        Stream.ofNullable(Symptoms.observation(evidence)))
                .flatMap(seen -> Stream.ofNullable(seen.feed()))
                .findFirst()
                .orElse(null);
    }

    /** The last HTTP status, or the word for having none. */
    public String status() {
        Observation seen = observation();
        if (seen == null) {
            return "NOT_CHECKED";
        }
        Failure.Fault fault = seen.fault();
        if (fault == null || fault == Failure.Fault.BAD_REDIRECT) {
            return Integer.toString(seen.trace().status());
        }
        return fault.isUnasked() ? "NOT_CHECKED" : fault == Failure.Fault.TIMEOUT ? "TIMEOUT" : "CONNECTION_ERROR";
    }

    /** Whether it belongs in {@code dead_feeds.csv}. One that is out of use in the reader is no news. */
    public boolean isDead() {
        boolean byStatus = verdict.reason() != Reason.EMPTY
                && Set.of("404", "410", "CONNECTION_ERROR", "TIMEOUT").contains(status());
        return !subscription().reader().isOutOfUse()
                && (byStatus
                        || verdict.action() == Action.DROP
                        || verdict.has(Note.Sign.WOULD_BE_DROPPED)
                        || verdict.has(Note.Sign.LEFT_TO_THE_USER)
                        || verdict.has(Note.Sign.UNREAD));
    }
}
