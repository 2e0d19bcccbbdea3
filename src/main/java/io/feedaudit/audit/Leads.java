package io.feedaudit.audit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Trail;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Request;
import io.feedaudit.fetch.Robots;
import io.feedaudit.verdict.FollowUps;
import io.feedaudit.verdict.Symptoms;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Fetches the other addresses that a verdict may point to, so that none is recommended unseen. */
final class Leads {
    private static final int MOST_ANNOUNCEMENTS = 3;

    private final Fetcher fetcher;
    private final Visits visits;
    private final Plan plan;

    Leads(Fetcher fetcher, Robots robots, Plan plan) {
        this.fetcher = fetcher;
        this.visits = new Visits(fetcher, robots);
        this.plan = plan;
    }

    CompletableFuture<Evidence> follow(Evidence evidence) {
        Observation seen = Symptoms.believed(evidence);
        if (seen == null || evidence.subscription().scraped()) {
            return completedFuture(evidence);
        }
        Feed feed = seen.feed();
        if (feed == null) {
            return plan.discover() && FollowUps.deservesSearch(evidence)
                    ? new Search(evidence, visits.new Budget(evidence)).run(seen)
                    : completedFuture(evidence);
        }
        Trail trail = seen.trail();
        Address target = plan.policy().target(trail);
        if (!target.samePlace(trail.start()) && trail.neededCookieAt(target)) {
            boolean wasLocal =
                    trail.hops().stream().anyMatch(hop -> hop.address().equals(target) && hop.local());
            return fetcher.fetch(Request.linked(target, wasLocal), Observations::of)
                    .thenApply(there -> evidence.with(List.of(new Lead(Lead.Source.REDIRECTED, null, there))));
        }
        return plan.discover() && !feed.announced().isEmpty()
                ? announced(evidence, seen, visits.new Budget(evidence))
                : completedFuture(evidence);
    }

    private CompletableFuture<Evidence> announced(Evidence evidence, Observation seen, Visits.Budget budget) {
        Feed feed = seen.feed();
        Trail trail = seen.trail();
        Address next = feed == null || feed.announced().isEmpty()
                ? null
                : trail.end().resolve(feed.announced()).orElse(null);
        if (next == null
                || next.samePlace(trail.start())
                || next.samePlace(trail.end())
                || evidence.leads().size() == MOST_ANNOUNCEMENTS) {
            return completedFuture(evidence);
        }
        return budget.visit(next, trail.local()).thenCompose(there -> {
            List<Lead> leads = new ArrayList<>(evidence.leads());
            leads.add(new Lead(Lead.Source.ANNOUNCED, null, there));
            return announced(evidence.with(leads), there, budget);
        });
    }
}
