package io.feedaudit.verdict.rules;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Trace;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.succession.Announcements;
import io.feedaudit.verdict.succession.AssessedCandidate;
import io.feedaudit.verdict.succession.Candidate;
import io.feedaudit.verdict.succession.OldFeed;
import io.feedaudit.verdict.succession.SamePublication;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The rules for an address that gives a feed. The first that fits wins, and none of them drops. */
final class WorkingRules {
    private final Evidence evidence;
    private final Observation seen;
    private final Past.Reading reading;
    private final Feed feed;
    private final Policy policy;
    private final Instant now;

    /** Where the redirects end, and what speaks against that feed; null if there are none. */
    private final @Nullable AssessedCandidate redirect;

    WorkingRules(Evidence evidence, Observation seen, Past.Reading reading, Policy policy, Instant now) {
        this.evidence = evidence;
        this.seen = seen;
        this.reading = reading;
        this.feed = reading.feed();
        this.policy = policy;
        this.now = now;
        Trace trace = seen.trace();
        Address target = isMove() ? policy.target(trace) : trace.end();
        this.redirect = trace.end().samePlace(trace.start())
                ? null
                : AssessedCandidate.stated(
                        new OldFeed(evidence, trace.start(), evidence.past().feed()),
                        new Candidate(Candidate.Way.REDIRECT, target, trace.end(), feed, null));
    }

    Verdict verdict() {
        if (feed.isNotice()) {
            return followingAnnouncement(evidence.past().feed(), Verdict.keep(Reason.ENDED));
        }
        AssessedCandidate move = isMove() ? redirect : null;
        if (isTakenOver(move)) {
            return move == null ? Verdict.keep(Reason.TAKEN_OVER) : move.suggestedIn(Verdict.keep(Reason.TAKEN_OVER));
        }
        if (move != null && !move.objections().isEmpty()) {
            return move.suggestedIn(Verdict.keep(Reason.DOUBTFUL_MOVE));
        }
        if (move != null && seen.trace().permanentRedirects() > 0) {
            return move.replacing(Reason.MOVED);
        }
        return followingAnnouncement(feed, move != null ? move.replacing(Reason.TEMPORARY_REDIRECT) : state());
    }

    private Verdict followingAnnouncement(@Nullable Feed known, Verdict otherwise) {
        AssessedCandidate announced = isBorrowed()
                ? null
                : Announcements.successor(evidence, seen, known).orElse(null);
        if (announced != null && announced.objections().isEmpty()) {
            return announced.replacing(Reason.ANNOUNCED);
        }
        return announced == null || otherwise.action() == Action.REPLACE ? otherwise : announced.suggestedIn(otherwise);
    }

    /** A redirect leads to a feed that is not the one that history knows, so it must not take that one's place there. */
    boolean isBorrowed() {
        return redirect != null
                && evidence.past().feed() != null
                && redirect.objections().stream().anyMatch(Objection::doubtsIdentity);
    }

    private boolean isTakenOver(@Nullable AssessedCandidate move) {
        Feed known = evidence.past().feed();
        // A publication that moves gets another site link and often other ids, so there a word of its title is enough.
        return known != null
                && SamePublication.isTakenOver(known, feed)
                && (move == null || SamePublication.hasNoWordLeft(known, feed));
    }

    private Verdict state() {
        if (policy.isStale(feed, now) || policy.isFrozen(reading, now)) {
            return Verdict.keep(Reason.STALE).noting(!policy.isStale(feed, now), Note.Sign.FROZEN);
        }
        if (feed.entries() == 0 && feed.whole()) {
            return Verdict.keep(Reason.EMPTY);
        }
        Reason reason = !feed.complaint().isEmpty()
                ? Reason.MALFORMED
                : redirect != null && !leadsToAnAlias() ? Reason.TEMPORARY_REDIRECT : Reason.OK;
        Instant newest = feed.newestPost();
        return Verdict.keep(reason)
                .noting(
                        newest != null && feed.traits().rhythm().isBrokenBy(Duration.between(newest, now)),
                        Note.Sign.OFF_RHYTHM);
    }

    /** Whether the redirects offer a new address, at which a reader that goes straight there gets the feed. */
    private boolean isMove() {
        Trace trace = seen.trace();
        Address target = policy.target(trace);
        return !target.samePlace(trace.start())
                && !leadsToAnAlias()
                && (!trace.neededCookieAt(target)
                        || evidence.leads().stream()
                                .anyMatch(lead -> lead.source() == Lead.Source.REDIRECTED
                                        && lead.observation().feed() != null));
    }

    /** The reader cannot be given that address, and follows the redirect to it. */
    private boolean leadsToAnAlias() {
        return policy.target(seen.trace())
                .withoutLogin()
                .equals(evidence.subscription().reader().alias());
    }
}
