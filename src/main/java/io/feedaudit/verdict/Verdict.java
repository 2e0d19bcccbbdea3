package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one subscription.
 *
 * @param feed the feed that was read, at the new address if there is one
 * @param suggestedFeed what the suggestion gave
 * @param duplicateOf an earlier subscription that gives the same feed
 * @param next what the next run is to know
 */
public record Verdict(
        Evidence evidence,
        Action action,
        Reason reason,
        List<Note> notes,
        @Nullable Address newAddress,
        @Nullable Feed feed,
        @Nullable Address suggestion,
        @Nullable Feed suggestedFeed,
        @Nullable FeedKey duplicateOf,
        Past next) {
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

    public Finding finding() {
        Observation seen = observation();
        Subscription subscription = subscription();
        return new Finding(
                subscription.key(),
                subscription.shownTitle(),
                action,
                reason.word(),
                newAddress,
                seen == null ? "" : seen.trace().redirectCodes(),
                false);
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

    /** Whether it belongs in {@code dead_feeds.csv}. One that the reader holds as dead already is no news. */
    public boolean isDead() {
        return !subscription().reader().setAside()
                && switch (status()) {
                    case "404", "410", "CONNECTION_ERROR", "TIMEOUT" -> true;
                    default -> action == Action.DROP;
                };
    }

    /** Whether it is kept, but with something to tell. */
    public boolean needsALook() {
        String url = subscription().url();
        boolean readersOwn = url.startsWith("query:") || url.startsWith("exec:");
        boolean stillAside = subscription().reader().setAside() && reason.weight() != Reason.Weight.WORKING;
        return action == Action.KEEP
                && !readersOwn
                && !stillAside
                && (reason != Reason.OK || !notes.isEmpty() || duplicateOf != null);
    }

    public Verdict asDuplicateOf(FeedKey original) {
        return new Verdict(
                evidence, action, reason, notes, newAddress, feed, suggestion, suggestedFeed, original, next);
    }
}
