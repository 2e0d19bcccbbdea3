package io.feedaudit.verdict;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one try shows, and which of several tries is to be believed. */
public final class Symptoms {
    private Symptoms() {}

    /** {@link Reason#OK} for any feed, otherwise the kind of failure. */
    public static Reason of(Observation seen, boolean scraped) {
        if (seen.outcome() instanceof Failure failure) {
            return switch (failure.fault()) {
                case NO_SUCH_HOST -> Reason.NO_SUCH_HOST;
                case UNREACHABLE -> Reason.UNREACHABLE;
                case TIMEOUT -> Reason.TIMEOUT;
                case BROKEN, PROXY -> Reason.SERVER_ERROR;
                case TLS -> Reason.TLS_ERROR;
                case BAD_REDIRECT -> Reason.BAD_REDIRECT;
                case OUT_OF_REACH -> Reason.BLOCKED;
                case PAUSED, BUDGET -> Reason.RATE_LIMITED;
                case ROBOTS -> Reason.ROBOTS;
            };
        }
        Trail trail = seen.trail();
        int status = trail.status();
        if (seen.feed() != null || (scraped && trail.succeeded())) {
            return Reason.OK;
        }
        if (status == 429 || (status == 503 && trail.retryAfter())) {
            return Reason.RATE_LIMITED;
        }
        if (status == 401 || status == 403 || status == 451 || seen.isPage(Page.Kind.CHALLENGE)) {
            return Reason.BLOCKED;
        }
        if (trail.succeeded()) {
            return seen.isPage(Page.Kind.PARKED) ? Reason.PARKED : Reason.NOT_A_FEED;
        }
        return status == 410 ? Reason.GONE : status == 404 ? Reason.NOT_FOUND : Reason.SERVER_ERROR;
    }

    public static Reason of(Evidence evidence) {
        Observation believed = believed(evidence);
        return believed == null
                ? Reason.INVALID_URL
                : of(believed, evidence.subscription().scraped());
    }

    /**
     * A try that worked, else the last. A refusal is not outweighed by a later failure: that may be only the
     * server's answer to the second User-Agent.
     */
    public static @Nullable Observation believed(Evidence evidence) {
        Observation believed = null;
        boolean blocked = false;
        for (Observation attempt : evidence.tries()) {
            Reason symptom = of(attempt, evidence.subscription().scraped());
            if (symptom == Reason.OK) {
                return attempt;
            }
            if (!blocked || symptom == Reason.BLOCKED) {
                believed = attempt;
            }
            blocked |= symptom == Reason.BLOCKED;
        }
        return believed;
    }

    /** Whether the last try contradicts the one before it, or an error status came with a feed's entries. */
    static boolean areMixed(Evidence evidence) {
        List<Observation> tries = evidence.tries();
        Observation last = tries.get(tries.size() - 1);
        return (last.outcome() instanceof Feed feed && feed.entries() > 0)
                || (tries.size() > 1
                        && of(tries.get(tries.size() - 2), false).weight()
                                != of(last, false).weight());
    }
}
