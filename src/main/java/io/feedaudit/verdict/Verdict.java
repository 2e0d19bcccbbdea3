package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one subscription.
 *
 * @param observation the try that it rests on; null if the address is not a web address
 * @param feed the feed that was read, at the new address if it was found elsewhere
 * @param next what the next run is to know
 * @param before what this run knew
 * @param suggestedFeed what the suggestion gave
 * @param duplicateOf an earlier subscription that gives the same feed
 */
public record Verdict(
        Subscription subscription,
        Action action,
        Reason reason,
        String detail,
        @Nullable Address newAddress,
        @Nullable Address suggestion,
        @Nullable Observation observation,
        @Nullable Feed feed,
        @Nullable Change change,
        Past next,
        Past before,
        @Nullable Feed suggestedFeed,
        @Nullable FeedKey duplicateOf) {
    public Finding finding() {
        String redirects = observation == null ? "" : observation.trail().redirectCodes();
        return new Finding(
                subscription.key(), subscription.shownTitle(), action, reason.word(), newAddress, redirects, false);
    }

    /** The last HTTP status, or the word for having none. */
    public String status() {
        if (observation == null) {
            return "NOT_CHECKED";
        }
        Failure.Fault fault = observation.fault();
        if (fault == null || fault == Failure.Fault.BAD_REDIRECT) {
            return Integer.toString(observation.trail().status());
        }
        return fault.isUnasked() ? "NOT_CHECKED" : fault == Failure.Fault.TIMEOUT ? "TIMEOUT" : "CONNECTION_ERROR";
    }

    /** Whether it belongs in {@code dead_feeds.csv}. */
    public boolean isDead() {
        return switch (status()) {
            case "404", "410", "CONNECTION_ERROR", "TIMEOUT" -> true;
            default -> action == Action.DROP;
        };
    }

    /** Whether it is kept, but with something to tell. */
    public boolean needsALook() {
        return action == Action.KEEP && !detail.isEmpty();
    }

    public Verdict withDetail(String other) {
        return new Verdict(
                subscription,
                action,
                reason,
                other,
                newAddress,
                suggestion,
                observation,
                feed,
                change,
                next,
                before,
                suggestedFeed,
                duplicateOf);
    }
}
