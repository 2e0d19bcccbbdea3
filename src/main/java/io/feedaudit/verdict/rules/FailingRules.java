package io.feedaudit.verdict.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.succession.AssessedCandidate;
import io.feedaudit.verdict.succession.SearchFinds;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules for an address that gives no feed: whether it gets a strike, and when there is proof enough to act. */
final class FailingRules {
    private final Evidence evidence;
    private final Observation seen;
    private final Reason symptom;
    private final Policy policy;
    private final Instant now;
    private final @Nullable Reprieve reprieve;
    private final boolean unknown;
    private final Past.Streak streak;

    FailingRules(Evidence evidence, Attempt attempt, Reason symptom, Policy policy, Instant now) {
        this.evidence = evidence;
        this.seen = attempt.observation();
        this.symptom = symptom;
        this.policy = policy;
        this.now = now;
        this.reprieve = Reprieve.of(evidence, attempt, symptom).orElse(null);
        this.unknown = Symptoms.isUnknown(seen, evidence);
        this.streak = continued();
    }

    boolean strikes() {
        return reprieve == null;
    }

    Past.Streak streak() {
        return streak;
    }

    Verdict verdict() {
        AssessedCandidate found = SearchFinds.best(evidence).orElse(null);
        Verdict alone = withoutSuccessor(found != null);
        if (found == null) {
            return alone;
        }
        Note missing = whatIsMissing(found);
        return missing == null
                ? found.replacing(Reason.REDISCOVERED)
                : alone.noting(alone.action() == Action.DROP, Note.Sign.WOULD_BE_DROPPED)
                        .suggesting(found.candidate().address(), missing);
    }

    /** Behind TLS failures or unknown answers the feed may have worked all along, so their strikes count towards no drop. */
    private Past.Streak continued() {
        Reason last = Symptoms.lastReason(evidence.past());
        boolean sameKind =
                last == null || (last.strikes() && (last == Reason.TLS_ERROR) == (symptom == Reason.TLS_ERROR));
        Past.Streak earlier = sameKind ? evidence.past().streak() : Past.Streak.NONE;
        if (!strikes()) {
            return earlier;
        }
        Past.Streak before = earlier.unknown() && !unknown ? Past.Streak.NONE : earlier;
        Instant lastStrike = notAfterNow(before.lastStrike());
        boolean counts = lastStrike == null || Duration.between(lastStrike, now).compareTo(policy.strikeGap()) >= 0;
        Instant outageSince = notAfterNow(before.outageSince());
        return new Past.Streak(
                before.strikes() + (counts ? 1 : 0),
                requireNonNullElse(notAfterNow(before.since()), now),
                counts ? now : lastStrike,
                outageSince == null && evidence.platform().outage() ? now : outageSince,
                unknown);
    }

    /** Null if the find may replace the address. */
    private @Nullable Note whatIsMissing(AssessedCandidate found) {
        if (!found.isProven()) {
            return found.objections().isEmpty()
                    ? Note.Sign.UNPROVEN
                    : found.objections().get(0);
        }
        if (reprieve == Reprieve.MAY_BE_SCRAPED) {
            return seen.trace().end().equals(found.candidate().page()) ? null : Note.Sign.UNPROVEN;
        }
        if (reprieve != null || outageEnd().isAfter(now)) {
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

    private Verdict withoutSuccessor(boolean hasFind) {
        if (reprieve != null) {
            return Verdict.keep(symptom, reprieve);
        }
        if (symptom.weight() == Reason.Weight.COUNTED) {
            return Verdict.keep(symptom);
        }
        Past past = evidence.past();
        boolean knowsBetter = past.lastWorked() != null
                || past.background().showedLife()
                || streak.outageSince() != null
                || hasMoved();
        boolean plainlyDead = (symptom.weight() == Reason.Weight.FINAL && !hasMoved())
                || (symptom.weight() == Reason.Weight.STRONG && !knowsBetter);
        // One bad moment of the search must not cost a feed that has moved.
        boolean cutOff = evidence.hasLead(Lead.Source.CUT_OFF)
                && Duration.between(requireNonNull(streak.since()), now).compareTo(Policy.UNREAD_AFTER) < 0;
        Gist last = Gist.lastOf(past);
        boolean missed = !hasFind && last != null && (last.suggested() || last.action() == Action.REPLACE);
        boolean due = ((plainlyDead && !isInDoubt()) || hasStruckOut()) && !cutOff && !missed;
        if (due) {
            return unknown
                    ? Verdict.keep(symptom, Note.Sign.UNKNOWN_ANSWER, Note.Sign.LEFT_TO_THE_USER)
                    : Verdict.drop(symptom);
        }
        return Verdict.keep(symptom)
                .droppingAt(dueAt())
                .noting(unknown, Note.Sign.UNKNOWN_ANSWER)
                .noting(outageEnd().isAfter(now), Note.Sign.OUTAGE)
                .noting(cutOff, Note.Sign.SEARCH_CUT_OFF)
                .noting(missed, Note.Sign.SUGGESTION_MISSED);
    }

    /** Parking services redirect temporarily as a rule, and a missing route may lie anywhere between here and the host. */
    private boolean isInDoubt() {
        return Symptoms.disagree(evidence)
                || seen.fault() == Failure.Fault.NO_ROUTE
                || (seen.trace().detoured() && symptom != Reason.PARKED);
    }

    private boolean hasStruckOut() {
        return streak.strikes() >= policy.strikes() && !dueAt().isAfter(now);
    }

    /** Strikes that were counted under a shorter gap still have to span the time. */
    private Instant dueAt() {
        Instant worked = notAfterNow(lastWorkedAnywhere());
        return Collections.max(List.of(
                requireNonNull(streak.since()).plus(policy.strikeGap().multipliedBy(policy.strikes() - 1L)),
                requireNonNull(streak.lastStrike())
                        .plus(policy.strikeGap().multipliedBy(Math.max(0, policy.strikes() - streak.strikes()))),
                worked == null || (isItsOwnWord() && !hasMoved()) ? now : worked.plus(policy.grace()),
                outageEnd()));
    }

    private boolean hasMoved() {
        return evidence.past().trouble().successor() != null;
    }

    /** A bad week at its new address must not cost a feed whose move the user has yet to take. */
    private @Nullable Instant lastWorkedAnywhere() {
        Past.Successor successor = evidence.past().trouble().successor();
        Feed there = successor == null ? null : successor.feed();
        return Stream.of(evidence.past().lastWorked(), there == null ? null : there.readAt())
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(null);
    }

    private Instant outageEnd() {
        Instant since = streak.outageSince();
        return since == null || isItsOwnWord() ? now : since.plus(PlatformComparison.LONGEST_OUTAGE);
    }

    private boolean isItsOwnWord() {
        return symptom == Reason.GONE && !seen.trace().detoured();
    }

    /** A run under a wrong clock may have left a time in the future. */
    private @Nullable Instant notAfterNow(@Nullable Instant time) {
        return time != null && time.isAfter(now) ? now : time;
    }
}
