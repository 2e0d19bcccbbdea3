package io.feedaudit.verdict;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.text.Plain;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Gives each subscription its one verdict. */
public final class Classifier {
    private Classifier() {}

    public static Verdict judge(Evidence evidence, Policy policy, Instant now) {
        Past past = evidence.past();
        Observation seen = Symptoms.believed(evidence);
        if (seen == null) {
            Ruling invalid = Ruling.keep(Reason.INVALID_URL, "this is not a web address, so it was not checked");
            return conclude(evidence, invalid, null, null, past);
        }
        Reason symptom = Symptoms.of(seen, evidence.subscription().scraped());
        return symptom == Reason.OK
                ? working(evidence, seen, policy, now)
                : failing(evidence, seen, symptom, policy, now);
    }

    private static Verdict working(Evidence evidence, Observation seen, Policy policy, Instant now) {
        Past past = evidence.past();
        Feed feed = evidence.subscription().scraped() ? null : seen.feed();
        Ruling ruling =
                feed == null ? Ruling.keep(Reason.OK, "") : WorkingRules.rule(evidence, seen, feed, policy, now);
        ReaderSettings reader = evidence.subscription().reader();
        if (reader.disabled()) {
            ruling = ruling.adding("it works, but is disabled in your reader");
        } else if (reader.givenUp()) {
            ruling = ruling.adding("it works, but your reader has given up on it after " + reader.errors()
                    + " errors, so refresh it there");
        }
        Past.Reading reading = feed == null || ruling.reason() == Reason.TAKEN_OVER
                ? past.reading()
                : new Past.Reading(feed, seen.trail().validators(), seen.trail().local());
        return conclude(evidence, ruling, seen, feed, new Past(Past.Streak.NONE, now, reading, past.marks(), 0));
    }

    private static Verdict failing(Evidence evidence, Observation seen, Reason symptom, Policy policy, Instant now) {
        Past past = evidence.past();
        if (!symptom.strikes()) {
            return conclude(
                    evidence, FailingRules.rule(evidence, seen, symptom, past.streak(), policy, now), seen, null, past);
        }
        Past.Streak streak = FailingRules.strike(evidence, policy, now);
        Past struck = new Past(streak, past.lastWorked(), past.reading(), past.marks(), 0);
        Successors.Choice found = Successors.find(evidence);
        Lead certain = found.certain();
        if (certain != null) {
            String detail = Complaints.about(seen, symptom) + ", but its feed was found at the new address; use that";
            Ruling ruling = Ruling.replace(Reason.REDISCOVERED, detail, certain.address());
            return conclude(evidence, ruling, seen, certain.observation().feed(), struck);
        }
        Ruling ruling =
                FailingRules.rule(evidence, seen, symptom, streak, policy, now).suggesting(found.possible());
        return conclude(evidence, ruling, seen, null, struck);
    }

    private static Verdict conclude(
            Evidence evidence, Ruling ruling, @Nullable Observation seen, @Nullable Feed feed, Past state) {
        Mark mark = Mark.of(ruling.action(), ruling.reason());
        String marks = state.marks() + mark.letter();
        Past next = new Past(
                state.streak(),
                state.lastWorked(),
                state.reading(),
                marks.substring(Math.max(0, marks.length() - Mark.KEPT)),
                evidence.millis());
        return new Verdict(
                evidence.subscription(),
                ruling.action(),
                ruling.reason(),
                sentence(ruling.detail()),
                ruling.newAddress(),
                ruling.suggestion(),
                seen,
                feed,
                Change.between(evidence.past(), mark),
                next,
                evidence.past(),
                null,
                null);
    }

    private static String sentence(String clauses) {
        return clauses.isEmpty()
                ? ""
                : Character.toUpperCase(clauses.charAt(0)) + Plain.line(clauses.substring(1)) + ".";
    }
}
