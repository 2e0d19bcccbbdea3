package io.feedaudit.verdict;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Trail;
import io.feedaudit.text.Plain;
import java.time.Instant;

/** The rules for an address that gives a feed. The first that fits wins, and none of them drops. */
final class WorkingRules {
    private WorkingRules() {}

    static Ruling rule(Evidence evidence, Observation seen, Feed feed, Policy policy, Instant now) {
        Trail trail = seen.trail();
        Feed known = evidence.past().feed();
        if (known != null && Identity.isStranger(known, feed)) {
            return Ruling.keep(
                    Reason.TAKEN_OVER,
                    "this was \"" + known.title() + "\" and is now \"" + feed.title()
                            + "\" with nothing in common; unsubscribe, or accept it with history --forget");
        }
        boolean elsewhere = !trail.end().samePlace(trail.start());
        Address target = policy.target(trail);
        boolean movable = elsewhere && !target.samePlace(trail.start()) && standsAlone(evidence, trail, target);
        if (movable && trail.hops().get(0).permanent()) {
            return Ruling.replace(Reason.MOVED, "the feed has moved for good; use the new address", target);
        }
        Successors.Choice announced = Successors.announced(evidence, seen, feed);
        if (announced.certain() != null) {
            return Ruling.replace(
                    Reason.ANNOUNCED,
                    "the feed names a new address, which works; use it",
                    announced.certain().address());
        }
        if (movable) {
            return Ruling.replace(
                    Reason.TEMPORARY_REDIRECT, "the feed redirects for now, and --replace-temporary is on", target);
        }
        return state(feed, trail, elsewhere, policy, now).suggesting(announced.possible());
    }

    private static Ruling state(Feed feed, Trail trail, boolean elsewhere, Policy policy, Instant now) {
        if (policy.isStale(feed, now)) {
            return Ruling.keep(
                    Reason.STALE,
                    "no post since " + Plain.day(requireNonNull(feed.newestPost()))
                            + "; unsubscribe if you expect no more");
        }
        if (feed.entries() == 0 && feed.whole()) {
            return Ruling.keep(Reason.EMPTY, "the feed works but has no entries");
        }
        if (!feed.complaint().isEmpty()) {
            return Ruling.keep(Reason.MALFORMED, "strict readers may reject this feed (" + feed.complaint() + ")");
        }
        return elsewhere
                ? Ruling.keep(
                        Reason.TEMPORARY_REDIRECT,
                        "the feed is served from " + trail.end() + " for now; keep the listed address")
                : Ruling.keep(Reason.OK, "");
    }

    /** Whether a reader that goes straight to the target gets the feed. */
    private static boolean standsAlone(Evidence evidence, Trail trail, Address target) {
        return !trail.neededCookieAt(target)
                || evidence.leads().stream()
                        .anyMatch(lead -> lead.source() == Lead.Source.REDIRECTED
                                && lead.observation().trail().start().equals(target)
                                && lead.observation().feed() != null);
    }
}
