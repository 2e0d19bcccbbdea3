package io.feedaudit.verdict.succession;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Trace;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** New addresses that a feed, or what stands in its place, names. */
public final class Announcements {
    private Announcements() {}

    /** Where this answer says that the feed is now, unless that is where it came from. */
    public static Optional<Address> in(Observation seen) {
        Trace trace = seen.trace();
        Feed feed = seen.feed();
        Optional<Address> named = feed != null
                ? Optional.of(feed.announced()).filter(link -> !link.isEmpty()).flatMap(trace.end()::resolve)
                : Optional.ofNullable(seen.succeeded() && seen.outcome() instanceof Page page ? page.refresh() : null);
        return named.filter(next -> !next.samePlace(trace.start()) && !next.samePlace(trace.end()));
    }

    /** Announcements are followed to their end; a circle leads nowhere. {@code known} is the feed that announces. */
    public static Optional<AssessedCandidate> successor(Evidence evidence, Observation seen, @Nullable Feed known) {
        Candidate last = null;
        Set<String> visited = new HashSet<>(
                List.of(seen.trace().start().withoutLogin(), seen.trace().end().withoutLogin()));
        for (Lead lead : evidence.leads()) {
            Candidate next = lead.source() == Lead.Source.ANNOUNCED
                    ? Candidate.of(Candidate.Way.ANNOUNCEMENT, lead).orElse(null)
                    : null;
            if (next == null || (last != null && next.end().samePlace(last.end()))) {
                continue;
            }
            if (!visited.add(next.end().withoutLogin())) {
                return Optional.empty();
            }
            last = next;
        }
        OldFeed old = new OldFeed(evidence, seen.trace().start(), known);
        return Optional.ofNullable(last).map(candidate -> AssessedCandidate.stated(old, candidate));
    }
}
