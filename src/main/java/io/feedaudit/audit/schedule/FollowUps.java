package io.feedaudit.audit.schedule;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.CheckLetter;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.rules.Classifier;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What deserves another request in the main pass. Decided from symptoms, because the verdict comes only afterwards. */
public final class FollowUps {
    /** The second User-Agent. */
    public static final String BROWSER = "Mozilla/5.0 (compatible; FeedChecker/1.0)";

    /** Some servers answer 304 for ever. */
    private static final Duration FULL_READING_EVERY = Duration.ofDays(30);

    private static final Duration SEARCH_RESTS = Duration.ofDays(30);

    public enum Search {
        NONE,
        /** Only what the home page declares, and where a farewell leads. */
        DECLARED,
        FULL
    }

    private FollowUps() {}

    /** The attempt that can be made without waiting for the other feeds. */
    public static Optional<Attempt.Kind> next(Evidence evidence) {
        Attempt believed = requireNonNull(Symptoms.believed(evidence));
        Observation seen = believed.observation();
        Reason symptom = Symptoms.of(seen, evidence.subscription().scraped());
        if (symptom == Reason.OK) {
            return Optional.of(Attempt.Kind.LAST_LOOK)
                    .filter(look -> mayHoldOnlyNews(believed, evidence) && lacks(look, evidence));
        }
        if (Address.lacksScheme(evidence.subscription().url()) && lacks(Attempt.Kind.PLAIN_HTTP, evidence)) {
            return Optional.of(Attempt.Kind.PLAIN_HTTP);
        }
        if (!seen.isHostsOwnAnswer()) {
            return Optional.empty();
        }
        int status = seen.trace().status();
        if (symptom.strikes()
                || symptom.weight() == Reason.Weight.WORKING
                || Symptoms.isAFirewallStatus(status)
                || (status != 403 && (seen.isPage(Page.Kind.CHALLENGE) || seen.isPage(Page.Kind.WALL)))) {
            return Optional.of(Attempt.Kind.LAST_LOOK).filter(look -> LastLooks.isOwed(evidence));
        }
        Attempt.Kind again = status == 403
                ? Attempt.Kind.OTHER_AGENT
                : symptom == Reason.RATE_LIMITED ? Attempt.Kind.AFTER_PAUSE : null;
        return Optional.ofNullable(again).filter(kind -> lacks(kind, evidence));
    }

    /** Some servers answer a conditional request with the entries that are new, and so often with none. */
    private static boolean mayHoldOnlyNews(Attempt attempt, Evidence evidence) {
        Feed feed = attempt.observation().feed();
        Past.Reading reading = evidence.past().reading();
        return feed != null
                && feed.entries() == 0
                && !attempt.style().unconditional()
                && reading != null
                && reading.feed().entries() > 0
                && !reading.validators().isEmpty();
    }

    /** How far to look for another address. */
    public static Search search(Evidence evidence, Policy policy, Instant now) {
        if (evidence.subscription().scraped()) {
            return Search.NONE;
        }
        Judgement soFar = Classifier.judge(evidence, policy, now);
        Verdict verdict = soFar.verdict();
        boolean dropped = verdict.action() == Action.DROP || verdict.has(Note.Sign.SUGGESTION_MISSED);
        if (dropped && !CheckLetter.DROPPED.isLatestOf(evidence.past())) {
            return Search.FULL;
        }
        Instant inVain = soFar.next().trouble().searchedInVain();
        boolean rests = inVain != null && Duration.between(inVain, now).abs().compareTo(SEARCH_RESTS) < 0;
        boolean reprieved = verdict.notes().stream()
                .anyMatch(note ->
                        note instanceof Reprieve && note != Reprieve.MAY_BE_SCRAPED && note != Reprieve.READER_GOT_IT);
        if (rests || reprieved || verdict.action() == Action.REPLACE) {
            return Search.NONE;
        }
        if (verdict.reason().mayGoOnElsewhere() || verdict.has(Note.Sign.LOST_ENTRIES)) {
            return Search.DECLARED;
        }
        // A silent host makes a search slow, so it gets one only when it is dropped.
        boolean worthIt = dropped
                || (verdict.reason().strikes()
                        && verdict.reason() != Reason.TIMEOUT
                        && !evidence.platform().outage());
        return worthIt ? Search.FULL : Search.NONE;
    }

    /** For a second look: the site may have been relaunched since the audit. */
    public static Search searchBeforeRemoval(Evidence evidence, Policy policy, Instant now) {
        return !evidence.subscription().scraped()
                        && Classifier.judge(evidence, policy, now).verdict().action() == Action.DROP
                ? Search.DECLARED
                : Search.NONE;
    }

    /** The reading that a 304 or an unchanged body may stand for; null if the feed has to be read in full. */
    public static Past.@Nullable Reading reusable(Past past, Policy policy, Instant now) {
        Past.Reading reading = past.reading();
        if (reading == null || CheckLetter.TAKEN_OVER.isLatestOf(past)) {
            return null;
        }
        Feed feed = reading.feed();
        boolean old = Duration.between(feed.readAt(), now).abs().compareTo(FULL_READING_EVERY) >= 0;
        boolean turnsStale = (policy.isStale(feed, now) && !policy.isStale(feed, feed.readAt()))
                || (policy.isFrozen(reading, now) && !policy.isFrozen(reading, feed.readAt()));
        boolean brokeOff = !feed.whole() && !feed.complaint().isEmpty();
        return old || turnsStale || brokeOff ? null : reading;
    }

    private static boolean lacks(Attempt.Kind kind, Evidence evidence) {
        return evidence.attempts().stream().noneMatch(attempt -> attempt.kind() == kind);
    }
}
