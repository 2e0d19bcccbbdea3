package io.feedaudit.audit;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.audit.schedule.FollowUps;
import io.feedaudit.audit.search.FeedSearch;
import io.feedaudit.audit.search.SearchBudget;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Trace;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Observations;
import io.feedaudit.fetch.Robots;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.succession.Announcements;
import io.feedaudit.verdict.succession.ProvenMove;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Fetches the other addresses that a verdict may point to, so that none is recommended unseen. */
final class LeadFetcher {
    private static final int MOST_ANNOUNCEMENTS = 3;

    private final Fetcher fetcher;
    private final Robots robots;
    private final AuditOptions plan;
    private final Progress progress;
    private final Instant now;
    private final Map<SearchBudget.Visit, CompletableFuture<Observation>> visits = new ConcurrentHashMap<>();

    LeadFetcher(Fetcher fetcher, Robots robots, AuditOptions plan, Progress progress, Instant now) {
        this.fetcher = fetcher;
        this.robots = robots;
        this.plan = plan;
        this.progress = progress;
        this.now = now;
    }

    /** With its leads. */
    CompletableFuture<Evidence> follow(Evidence evidence) {
        return stated(evidence)
                .thenApply(evidence::with)
                .thenCompose(this::proven)
                .thenCompose(this::search);
    }

    /** Where an earlier run proved the feed to be, unless its old address gives one. That takes no search. */
    private CompletableFuture<Evidence> proven(Evidence evidence) {
        return ProvenMove.address(evidence)
                .filter(any -> Symptoms.of(evidence).weight() != Reason.Weight.WORKING)
                .map(address ->
                        ask(Lead.Source.PROVEN, address, evidence.listedReach()).thenApply(evidence::with))
                .orElse(completedFuture(evidence));
    }

    /** Where the answer itself points. */
    private CompletableFuture<List<Lead>> stated(Evidence evidence) {
        Observation seen = requireNonNull(Symptoms.observation(evidence));
        Trace trace = seen.trace();
        if (evidence.subscription().scraped()) {
            return completedFuture(List.of());
        }
        if (seen.feed() == null) {
            // What stands in place of the feed is followed like a redirect, so also without a search.
            return Announcements.in(seen)
                    .filter(any -> Symptoms.of(evidence) == Reason.NOT_A_FEED)
                    .map(stated -> ask(Lead.Source.ANNOUNCED, stated, trace.reach()))
                    .orElse(completedFuture(List.of()));
        }
        Address target = plan.policy().target(trace);
        if (!target.samePlace(trace.start()) && trace.neededCookieAt(target)) {
            boolean wasLocal =
                    trace.hops().stream().anyMatch(hop -> hop.address().equals(target) && hop.local());
            return ask(Lead.Source.REDIRECTED, target, Reach.namedBy(wasLocal));
        }
        return plan.discover() ? announced(List.of(), seen, budget()) : completedFuture(List.of());
    }

    private CompletableFuture<Evidence> search(Evidence evidence) {
        FollowUps.Search extent = !plan.discover()
                ? FollowUps.Search.NONE
                : plan.secondLook()
                        ? FollowUps.searchBeforeRemoval(evidence, plan.policy(), now)
                        : FollowUps.search(evidence, plan.policy(), now);
        if (extent == FollowUps.Search.NONE) {
            return completedFuture(evidence);
        }
        progress.searching(1);
        return new FeedSearch(evidence, extent == FollowUps.Search.FULL, budget())
                .run()
                .thenApply(leads -> {
                    progress.searching(-1);
                    return evidence.afterSearch(leads);
                });
    }

    private CompletableFuture<List<Lead>> ask(Lead.Source source, Address address, Reach reach) {
        return fetcher.fetch(
                FetchRequest.linked(address, reach),
                answer -> List.of(new Lead(source, null, Observations.of(answer))));
    }

    private CompletableFuture<List<Lead>> announced(List<Lead> earlier, Observation seen, SearchBudget budget) {
        Address next = Announcements.in(seen).orElse(null);
        if (next == null || earlier.size() == MOST_ANNOUNCEMENTS) {
            return completedFuture(earlier);
        }
        return budget.visit(next, seen.trace().reach(), false).thenCompose(there -> {
            List<Lead> leads = new ArrayList<>(earlier);
            leads.add(new Lead(Lead.Source.ANNOUNCED, null, there));
            return announced(leads, there, budget);
        });
    }

    private SearchBudget budget() {
        return new SearchBudget(fetcher, robots, visits);
    }
}
