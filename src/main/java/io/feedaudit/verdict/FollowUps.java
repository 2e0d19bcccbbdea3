package io.feedaudit.verdict;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What deserves another request. Decided from symptoms, because the verdict comes only afterwards. */
public final class FollowUps {
    /** The User-Agent of the second try after a 403. */
    public static final String BROWSER = "Mozilla/5.0 (compatible; FeedChecker/1.0)";

    /** Some servers answer 304 for ever. */
    private static final Duration FULL_READING_EVERY = Duration.ofDays(30);

    private FollowUps() {}

    /** Each kind of second try is made at most once for a feed. */
    public enum Retry {
        AS_BROWSER,
        AFTER_PAUSE,
        LATER
    }

    public static Optional<Retry> retry(Observation seen, boolean scraped) {
        Reason symptom = Symptoms.of(seen, scraped);
        int status = seen.trail().status();
        Failure.Fault fault = seen.fault();
        if (fault != null) {
            return fault.isConnectionError() ? Optional.of(Retry.LATER) : Optional.empty();
        }
        if (status == 403) {
            return Optional.of(Retry.AS_BROWSER);
        }
        if (symptom == Reason.RATE_LIMITED) {
            return seen.trail().retryAfter() ? Optional.of(Retry.AFTER_PAUSE) : Optional.empty();
        }
        boolean passing = status == 404 || status >= 500 || (seen.trail().succeeded() && seen.isPage(Page.Kind.EMPTY));
        return passing && symptom.strikes() ? Optional.of(Retry.LATER) : Optional.empty();
    }

    public static boolean deservesSearch(Evidence evidence) {
        Reason symptom = Symptoms.of(evidence);
        return symptom.strikes()
                && symptom != Reason.TIMEOUT
                && !evidence.outage()
                && !evidence.subscription().scraped();
    }

    /** The reading that a 304 or an unchanged body may stand for; null if the feed has to be read in full. */
    public static Past.@Nullable Reading reusable(Past past, Policy policy, Instant now) {
        Past.Reading reading = past.reading();
        if (reading == null || Mark.TAKEN_OVER.isLatestOf(past)) {
            return null;
        }
        Feed feed = reading.feed();
        boolean old = Duration.between(feed.readAt(), now).compareTo(FULL_READING_EVERY) >= 0;
        boolean turnsStale = policy.isStale(feed, now) && !policy.isStale(feed, feed.readAt());
        boolean brokeOff = !feed.whole() && !feed.complaint().isEmpty();
        return old || turnsStale || brokeOff ? null : reading;
    }
}
