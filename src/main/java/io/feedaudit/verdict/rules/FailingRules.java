package io.feedaudit.verdict.rules;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.succession.AssessedCandidate;
import io.feedaudit.verdict.succession.SearchFinds;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The rules for an address that gives no feed: whether it gets a strike, and when there is proof enough to act. */
final class FailingRules {
    private final Evidence evidence;
    private final Observation seen;
    private final Reason symptom;
    private final Policy policy;
    private final Instant now;
    private final @Nullable Reprieve reprieve;

    FailingRules(Evidence evidence, Attempt attempt, Reason symptom, Policy policy, Instant now) {
        this.evidence = evidence;
        this.seen = attempt.observation();
        this.symptom = symptom;
        this.policy = policy;
        this.now = now;
        this.reprieve = Reprieve.of(evidence, attempt, symptom).orElse(null);
    }

    boolean strikes() {
        return reprieve == null;
    }

    Past.Streak streak() {
        Past.Streak before = evidence.past().streak();
        if (!strikes()) {
            return before;
        }
        Instant last = notAfterNow(before.lastStrike());
        boolean counts = last == null || Duration.between(last, now).compareTo(policy.strikeGap()) >= 0;
        Instant outageSince = notAfterNow(before.outageSince());
        return new Past.Streak(
                before.strikes() + (counts ? 1 : 0),
                requireNonNullElse(notAfterNow(before.since()), now),
                counts ? now : last,
                outageSince == null && evidence.platform().outage() ? now : outageSince);
    }

    Ruling ruling() {
        AssessedCandidate found = SearchFinds.best(evidence).orElse(null);
        if (found == null) {
            return withoutSuccessor(false);
        }
        Note missing = whatIsMissing(found);
        return missing == null
                ? Ruling.replace(Reason.REDISCOVERED, found)
                : withoutSuccessor(true).suggesting(found, missing);
    }

    /** Null if the find may replace the address. */
    private @Nullable Note whatIsMissing(AssessedCandidate found) {
        if (!found.isProven()) {
            return Note.Sign.UNPROVEN;
        }
        if (reprieve == Reprieve.MAY_BE_SCRAPED) {
            return seen.trace().end().equals(found.candidate().page()) ? null : Note.Sign.UNPROVEN;
        }
        if (reprieve != null || graceEnd() != null) {
            return Note.Sign.AWAITS_STRIKES;
        }
        if (hasStruckOut()) {
            return null;
        }
        Feed known = evidence.past().feed();
        if (!found.restsOnContent() && known != null && known.ids().size() > 0) {
            return Note.Sign.AWAITS_ENTRIES;
        }
        boolean mayPass = symptom == Reason.SERVER_ERROR
                || symptom == Reason.TIMEOUT
                || symptom == Reason.TLS_ERROR
                || isInDoubt()
                || (symptom.weight() == Reason.Weight.WEAK && mayBeAnAbandonedCopy(found));
        return mayPass ? Note.Sign.AWAITS_STRIKES : null;
    }

    private boolean mayBeAnAbandonedCopy(AssessedCandidate found) {
        return !found.restsOnContent() && policy.isStale(found.candidate().feed(), now);
    }

    private Ruling withoutSuccessor(boolean hasSuggestion) {
        if (reprieve != null) {
            return Ruling.keep(symptom, reprieve);
        }
        if (symptom.weight() == Reason.Weight.COUNTED) {
            return Ruling.keep(symptom);
        }
        Instant graceEnd = graceEnd();
        if (graceEnd != null) {
            return Ruling.keep(symptom, new Note.Grace(graceEnd));
        }
        boolean plainlyDead = symptom.weight() == Reason.Weight.FINAL
                || (symptom.weight() == Reason.Weight.STRONG
                        && evidence.past().lastWorked() == null
                        && streak().outageSince() == null);
        boolean cutOff = evidence.leads().stream().anyMatch(lead -> lead.source() == Lead.Source.CUT_OFF);
        return (plainlyDead && !hasSuggestion && !cutOff && !isInDoubt()) || hasStruckOut()
                ? Ruling.drop(symptom)
                : Ruling.keep(symptom, new Note.Strike(streak().strikes(), policy.strikes()))
                        .noting(cutOff, Note.Sign.SEARCH_CUT_OFF);
    }

    /** Parking services redirect temporarily as a rule, and a missing route may lie anywhere between here and the host. */
    private boolean isInDoubt() {
        return Symptoms.disagree(evidence)
                || seen.fault() == Failure.Fault.NO_ROUTE
                || (seen.trace().detoured() && symptom != Reason.PARKED);
    }

    private boolean hasStruckOut() {
        return streak().strikes() >= policy.strikes();
    }

    /** Null unless an outage still protects the feed. A 410 is the feed's own word. */
    private @Nullable Instant graceEnd() {
        Instant since = streak().outageSince();
        Instant end = since == null || symptom == Reason.GONE ? null : since.plus(PlatformComparison.GRACE);
        return end != null && now.isBefore(end) ? end : null;
    }

    /** A run under a wrong clock may have left a time in the future. */
    private @Nullable Instant notAfterNow(@Nullable Instant time) {
        return time != null && time.isAfter(now) ? now : time;
    }
}
