package io.feedaudit.verdict.rules;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.verdict.CheckLetter;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.succession.Announcements;
import io.feedaudit.verdict.succession.AssessedCandidate;
import io.feedaudit.verdict.succession.Candidate;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Gives each subscription its one verdict. */
public final class Classifier {
    private final Evidence evidence;
    private final Past past;
    private final Policy policy;
    private final Instant now;

    private Classifier(Evidence evidence, Policy policy, Instant now) {
        this.evidence = evidence;
        this.past = evidence.past();
        this.policy = policy;
        this.now = now;
    }

    public static Verdict judge(Evidence evidence, Policy policy, Instant now) {
        return new Classifier(evidence, policy, now).verdict();
    }

    private Verdict verdict() {
        Attempt attempt = Symptoms.believed(evidence);
        if (attempt == null) {
            return conclude(Ruling.keep(Reason.INVALID_URL), null, past, false);
        }
        Observation seen = attempt.observation();
        Reason symptom = Symptoms.of(seen, evidence.subscription().scraped());
        if (symptom == Reason.OK) {
            return working(attempt);
        }
        if (symptom == Reason.MALFORMED) {
            // History does not take it: it may be a bridge's report of its own error.
            return conclude(
                    Ruling.keep(symptom, Note.Sign.ERROR_STATUS),
                    (Feed) seen.outcome(),
                    worked(past.reading(), past.learned()),
                    false);
        }
        AssessedCandidate stated = symptom == Reason.NOT_A_FEED
                ? Announcements.successor(evidence, seen, past.feed()).orElse(null)
                : null;
        if (stated != null && !seen.trace().detoured()) {
            Ruling ruling = stated.objections().isEmpty()
                    ? Ruling.replace(Reason.ANNOUNCED, stated)
                    : Ruling.keep(Reason.DOUBTFUL_MOVE).suggesting(stated, Objection.STRANGER);
            return conclude(ruling, null, withStreak(Past.Streak.NONE), false);
        }
        if (!symptom.strikes()) {
            return conclude(Ruling.keep(symptom), null, past, false);
        }
        FailingRules rules = new FailingRules(evidence, attempt, symptom, policy, now);
        return conclude(rules.ruling(), null, withStreak(rules.streak()), rules.strikes());
    }

    private Verdict working(Attempt attempt) {
        Observation seen = attempt.observation();
        Feed feed = evidence.subscription().scraped() ? null : seen.feed();
        Ruling ruling = Ruling.keep(Reason.OK);
        Past.Reading reading = past.reading();
        if (feed != null) {
            WorkingRules rules = new WorkingRules(evidence, seen, feed, policy, now);
            ruling = rules.ruling();
            if (ruling.reason() != Reason.TAKEN_OVER
                    && ruling.reason() != Reason.DOUBTFUL_MOVE
                    && !rules.isBorrowed()) {
                reading = new Past.Reading(
                        feed, seen.trace().validators(), seen.trace().local());
            }
        }
        ReaderSettings reader = evidence.subscription().reader();
        return conclude(
                ruling.noting(reader.disabled() || reader.setAside(), Note.Sign.DISABLED_IN_READER)
                        .noting(!reader.disabled() && reader.givenUp(), Note.Sign.READER_GAVE_UP),
                feed,
                worked(reading, StyleLearning.learned(evidence, attempt, now)),
                false);
    }

    private Past worked(Past.@Nullable Reading reading, Past.LearnedStyle learned) {
        return new Past(Past.Streak.NONE, now, reading, "", 0, null, learned);
    }

    private Past withStreak(Past.Streak streak) {
        return new Past(streak, past.lastWorked(), past.reading(), "", 0, null, past.learned());
    }

    private Verdict conclude(Ruling bare, @Nullable Feed own, Past state, boolean struck) {
        Candidate replacement = bare.replacement();
        Candidate suggestion = bare.suggestion();
        Feed feed = replacement != null ? replacement.feed() : own;
        Ruling ruling = feed == null
                ? bare
                : bare.noting(replacement != null && policy.isStale(feed, now), Note.Sign.ALSO_STALE)
                        .noting(feed.metadata().ended(), Note.Sign.ENDED);
        String marks = past.marks()
                + CheckLetter.of(ruling.action(), ruling.reason(), struck).letter();
        Past next = new Past(
                state.streak(),
                state.lastWorked(),
                state.reading(),
                marks.substring(Math.max(0, marks.length() - CheckLetter.KEPT)),
                evidence.millis(),
                new Past.LastCheck(now, ruling.action().word(), ruling.reason().word()),
                state.learned());
        return new Verdict(
                evidence,
                ruling.action(),
                ruling.reason(),
                ruling.notes(),
                replacement == null ? null : replacement.address(),
                feed,
                suggestion == null ? null : suggestion.address(),
                suggestion == null ? null : suggestion.feed(),
                null,
                next);
    }
}
