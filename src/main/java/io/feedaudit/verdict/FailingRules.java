package io.feedaudit.verdict;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.text.Plain;
import java.time.Duration;
import java.time.Instant;

/** The rules for an address that gives no feed: how its strikes count, and when they are enough. */
final class FailingRules {
    private FailingRules() {}

    static Past.Streak strike(Evidence evidence, Policy policy, Instant now) {
        Past.Streak before = evidence.past().streak();
        Instant last = before.lastStrike();
        boolean counts = last == null || Duration.between(last, now).compareTo(policy.strikeGap()) >= 0;
        return new Past.Streak(
                before.strikes() + (counts ? 1 : 0),
                requireNonNullElse(before.since(), now),
                counts ? now : last,
                evidence.outage() ? requireNonNullElse(before.outageSince(), now) : null);
    }

    static Ruling rule(
            Evidence evidence, Observation seen, Reason reason, Past.Streak streak, Policy policy, Instant now) {
        String symptom = Complaints.about(seen, reason);
        if (!reason.strikes()) {
            return Ruling.keep(reason, symptom);
        }
        String told = symptom + record(evidence.past(), streak, now);
        String reprieve = reprieve(evidence, reason, streak, policy, now);
        return reprieve.isEmpty()
                ? new Ruling(Action.DROP, reason, told + "; unsubscribe", null, null)
                : Ruling.keep(reason, told + "; " + reprieve);
    }

    /** Why the feed stays, or empty if it does not. */
    private static String reprieve(Evidence evidence, Reason reason, Past.Streak streak, Policy policy, Instant now) {
        ReaderSettings reader = evidence.subscription().reader();
        if (reader.ownRoute() && reader.errors() == 0 && !reader.disabled() && reason != Reason.GONE) {
            return "kept because your reader gets it through its own proxy or certificate settings";
        }
        Instant outageSince = streak.outageSince();
        if (outageSince != null && now.isBefore(outageSince.plus(Outages.GRACE))) {
            return "many feeds of this host fail alike, so it is kept at least until "
                    + Plain.day(outageSince.plus(Outages.GRACE));
        }
        boolean atOnce = reason.weight() == Reason.Weight.FINAL
                || (reason.weight() == Reason.Weight.STRONG
                        && evidence.past().lastWorked() == null
                        && !evidence.outage()
                        && !Symptoms.areMixed(evidence));
        return atOnce || streak.strikes() >= policy.strikes()
                ? ""
                : "kept for now (strike " + streak.strikes() + " of " + policy.strikes() + ")";
    }

    private static String record(Past past, Past.Streak streak, Instant now) {
        Instant since = requireNonNullElse(streak.since(), now);
        long days = Duration.between(since, now).plusHours(12).toDays();
        String failing = days < 1
                ? "failing since today"
                : "failing for " + Plain.count(days, "day") + " (since " + Plain.day(since) + ")";
        Instant worked = past.lastWorked();
        if (worked != null) {
            return "; " + failing + ", last worked " + Plain.day(worked);
        }
        return past.marks().isEmpty() ? "" : "; " + failing + ", never seen working";
    }
}
