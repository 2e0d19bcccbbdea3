package io.feedaudit.verdict.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.CheckLetter;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.succession.Announcements;
import io.feedaudit.verdict.succession.AssessedCandidate;
import io.feedaudit.verdict.succession.ProvenMove;
import io.feedaudit.verdict.succession.SearchFinds;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives each subscription its one verdict, and brings its past up to date. */
public final class Classifier {

    private final Evidence evidence;
    private final Past past;
    private final Policy policy;
    private final Instant now;
    private @Nullable Feed feed;
    private boolean works;
    private boolean struck;
    private Past.Streak streak = Past.Streak.NONE;
    private Past.@Nullable Reading reading;
    private Past.LearnedStyle learned;

    private Classifier(Evidence evidence, Policy policy, Instant now) {
        this.evidence = evidence;
        this.past = evidence.past();
        this.policy = policy;
        this.now = now;
        this.reading = past.reading();
        this.learned = past.learned();
    }

    public static Judgement judge(Evidence evidence, Policy policy, Instant now) {
        Classifier classifier = new Classifier(evidence, policy, now);
        return classifier.conclude(classifier.unlessNotOursToChange(classifier.withProvenMove(classifier.verdict())));
    }

    private Verdict verdict() {
        Attempt attempt = Symptoms.believed(evidence);
        if (attempt == null) {
            works = evidence.subscription().isReadersOwn();
            return Verdict.keep(Reason.INVALID_URL);
        }
        Observation seen = attempt.observation();
        Reason symptom = Symptoms.of(evidence);
        if (symptom == Reason.OK) {
            return working(attempt);
        }
        if (symptom == Reason.MALFORMED) {
            // History does not take it: it may be a bridge's report of its own error.
            feed = (Feed) seen.outcome();
            works = !feed.isNotice();
            return works
                    ? Verdict.keep(policy.isStale(feed, now) ? Reason.STALE : symptom, Note.Sign.ERROR_STATUS)
                    : goingOnElsewhere(Verdict.keep(Reason.ENDED), past.feed());
        }
        if (symptom == Reason.EMPTY) {
            return empty();
        }
        if (symptom == Reason.NOT_A_FEED && isAPageForPeople(seen)) {
            works = true;
            return Verdict.keep(Reason.OK, Note.Sign.A_LINK);
        }
        Optional<Reprieve> inReader = Reprieve.byEntries(evidence);
        works = inReader.equals(Optional.of(Reprieve.READER_GETS_IT));
        AssessedCandidate stated = symptom == Reason.NOT_A_FEED && !seen.trace().detoured()
                ? Announcements.successor(evidence, seen, past.feed()).orElse(null)
                : null;
        if (stated != null) {
            return stated.objections().isEmpty()
                    ? stated.replacing(Reason.ANNOUNCED)
                    : stated.suggestedIn(Verdict.keep(Reason.DOUBTFUL_MOVE));
        }
        if (!symptom.strikes()) {
            return goingOnElsewhere(Verdict.keep(symptom, inReader.stream().toArray(Note[]::new)), past.feed());
        }
        FailingRules rules = new FailingRules(evidence, attempt, symptom, policy, now);
        Verdict verdict = rules.verdict();
        works = verdict.has(Reprieve.READER_GETS_IT);
        struck = rules.strikes();
        streak = works || verdict.has(Reprieve.READER_GOT_IT) ? Past.Streak.NONE : rules.streak();
        return verdict;
    }

    /** It stands in where the old address works neither here nor in the reader, or announces one with which it no longer shares an entry. */
    private Verdict withProvenMove(Verdict today) {
        boolean fails = Symptoms.of(evidence).weight() != Reason.Weight.WORKING && !works;
        return ProvenMove.holding(evidence)
                .filter(move -> today.action() != Action.REPLACE
                        && (fails || today.notes().equals(List.of(Objection.STRANGER))))
                .map(move -> move.replacing(fails ? Reason.REDISCOVERED : Reason.ANNOUNCED))
                .orElse(today);
    }

    /** A blogroll may link to sites. Their feeds are of no use to its visitors. */
    private boolean isAPageForPeople(Observation seen) {
        return evidence.subscription().mayBeALink()
                && seen.outcome() instanceof Page page
                && page.kind().isOrdinary()
                && past.feed() == null
                && !FeedScope.looksLikeFeed(seen.trace().start());
    }

    private Verdict working(Attempt attempt) {
        Observation seen = attempt.observation();
        learned = StyleLearning.learned(evidence, attempt, now);
        works = true;
        feed = evidence.subscription().scraped() ? null : seen.feed();
        Verdict verdict = feed == null ? Verdict.FINE : reading(seen, feed);
        ReaderSettings reader = evidence.subscription().reader();
        return verdict.noting(reader.isOutOfUse(), Note.Sign.DISABLED_IN_READER)
                .noting(!reader.disabled() && reader.givenUp(), Note.Sign.READER_GAVE_UP);
    }

    private Verdict reading(Observation seen, Feed given) {
        boolean unchanged = reading != null
                && given.traits().hash() == reading.feed().traits().hash();
        Past.Reading today = new Past.Reading(
                given,
                seen.trace().validators(),
                seen.trace().local(),
                reading != null && unchanged ? reading.entriesSince() : now);
        WorkingRules rules = new WorkingRules(evidence, seen, today, policy, now);
        Verdict verdict = rules.verdict();
        Reason reason = verdict.reason();
        if (reason == Reason.TAKEN_OVER || reason == Reason.ENDED) {
            works = false;
            return goingOnElsewhere(verdict, past.feed());
        }
        if (reason == Reason.EMPTY && hadEntries()) {
            return verdict.suggestion() == null
                    ? empty()
                    : empty().suggesting(verdict.suggestion(), verdict.notes().get(0));
        }
        if (reason != Reason.DOUBTFUL_MOVE && !rules.isBorrowed()) {
            reading = today;
        }
        return reason == Reason.STALE ? goingOnElsewhere(verdict, given) : verdict;
    }

    private Verdict empty() {
        works = !hadEntries();
        return goingOnElsewhere(Verdict.keep(Reason.EMPTY).noting(!works, Note.Sign.LOST_ENTRIES), past.feed());
    }

    private boolean hadEntries() {
        Feed known = past.feed();
        return known != null && known.entries() > 0;
    }

    private Verdict goingOnElsewhere(Verdict verdict, @Nullable Feed known) {
        return SearchFinds.continuation(evidence, known, verdict.reason() == Reason.STALE)
                .filter(found -> !policy.isStale(found.feed(), now))
                .map(found -> verdict.suggesting(found.address(), Note.Sign.GOES_ON_ELSEWHERE))
                .or(() -> Optional.ofNullable(feed)
                        .filter(farewell -> evidence.hasLead(Lead.Source.FORWARDED))
                        .flatMap(farewell -> SearchFinds.forwarded(evidence, farewell))
                        .map(found -> verdict.suggesting(found.address(), Note.Sign.FORWARDED)))
                .orElse(verdict);
    }

    private Verdict unlessNotOursToChange(Verdict verdict) {
        Subscription subscription = evidence.subscription();
        boolean disabledByUser =
                subscription.reader().disabled() && !subscription.reader().setAside();
        boolean leadsToAChange =
                verdict.action() != Action.KEEP || verdict.dropsAt() != null || verdict.has(Note.Sign.LEFT_TO_THE_USER);
        return leadsToAChange && (disabledByUser || subscription.spellingGuessed())
                ? verdict.suggesting(
                        verdict.offer(), disabledByUser ? Note.Sign.DISABLED_BY_USER : Note.Sign.SPELLING_GUESSED)
                : verdict;
    }

    private Judgement conclude(Verdict bare) {
        Address replacement = bare.newAddress();
        Feed shown = replacement != null ? Judgement.feedAt(replacement, evidence) : feed;
        // A run under a wrong clock may have left a time in the future.
        Instant before = lastWorked(bare);
        Instant worked = works || (before != null && before.isAfter(now)) ? now : before;
        Instant firstChecked = Collections.min(
                List.of(now, requireNonNullElse(past.background().firstChecked(), now)));
        boolean unread =
                Duration.between(requireNonNullElse(worked, firstChecked), now).compareTo(Policy.UNREAD_AFTER) >= 0;
        Verdict verdict = bare.noting(
                        replacement != null && shown != null && policy.isStale(shown, now), Note.Sign.ALSO_STALE)
                .noting(shown != null && shown.metadata().ended(), Note.Sign.COMPLETE)
                .noting(unread && bare.action() == Action.KEEP, Note.Sign.UNREAD);
        String marks = past.marks()
                + CheckLetter.of(verdict.action(), verdict.reason(), struck).letter();
        return new Judgement(
                evidence,
                verdict,
                shown,
                new Past(
                        streak,
                        verdict.reason() == Reason.INVALID_URL ? null : worked,
                        reading,
                        marks.substring(Math.max(0, marks.length() - CheckLetter.KEPT)),
                        evidence.millis(),
                        new Past.LastCheck(now, verdict.gist().toString()),
                        learned,
                        new Past.Background(
                                firstChecked,
                                past.background().showedLife()
                                        || verdict.reason().isASignOfLife()
                                        || verdict.has(Note.Sign.UNKNOWN_ANSWER)
                                        || verdict.has(Reprieve.READER_GOT_IT),
                                Troubles.after(evidence, verdict, shown, now),
                                past.background().formerAddresses())));
    }

    /** It worked when its newest entry arrived in the reader. */
    private @Nullable Instant lastWorked(Verdict verdict) {
        Instant arrived = evidence.subscription().reader().lastEntry();
        return verdict.has(Reprieve.READER_GOT_IT)
                        && requireNonNull(arrived).isAfter(requireNonNullElse(past.lastWorked(), Instant.EPOCH))
                ? arrived
                : past.lastWorked();
    }
}
