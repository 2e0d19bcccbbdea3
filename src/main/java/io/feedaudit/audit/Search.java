package io.feedaudit.audit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Trail;
import io.feedaudit.verdict.Successors;
import io.feedaudit.verdict.Symptoms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Looks for a failing feed's new address, from the likeliest place to the least, until the choice is settled. */
final class Search {
    /** WordPress, Hugo, Jekyll, Ghost, Blogger, Substack and Tistory, then their variants. */
    private static final List<String> USUAL_PATHS = List.of(
            "feed/",
            "index.xml",
            "feed.xml",
            "rss/",
            "feeds/posts/default",
            "feed",
            "rss",
            "atom.xml",
            "rss.xml",
            "?feed=rss2");

    /** Bounds a search that pages lead from host to host, each with a budget of its own. */
    private static final int MOST_STEPS = 40;

    private enum Kind {
        TWIN,
        DECLARED,
        PAGE,
        ANCHOR,
        USUAL
    }

    private record Step(
            Kind kind,
            Address address,
            boolean mayBeLocal,
            @Nullable Address linkedFrom) {}

    private final Evidence evidence;
    private final Visits.Budget budget;
    private final Map<Kind, Deque<Step>> agenda = new EnumMap<>(Kind.class);
    private final Set<Address> asked = new HashSet<>();
    private final List<Lead> leads = new ArrayList<>();
    private int steps;

    Search(Evidence evidence, Visits.Budget budget) {
        this.evidence = evidence;
        this.budget = budget;
    }

    CompletableFuture<Evidence> run(Observation failed) {
        Trail trail = failed.trail();
        Address listed = trail.start();
        // Readers copy htmlUrl from the feed, so a feed known to be public does not get to name a local site.
        boolean listedMayBeLocal = trail.hops().isEmpty() || trail.hops().get(0).local();
        evidence.tries().forEach(attempt -> asked.add(attempt.trail().start()));
        asked.add(trail.end());
        noteTrouble(failed);
        if (!listed.secure()) {
            plan(Kind.TWIN, listed.twin(), listedMayBeLocal, null);
        }
        harvest(failed);

        Optional<Address> site = Address.parse(evidence.subscription().siteUrl());
        Past.Reading reading = evidence.past().reading();
        site.ifPresent(page -> plan(Kind.PAGE, page.withLoginOf(listed), listedMayBeLocal, null));
        if (reading != null) {
            Address.parse(reading.feed().siteLink())
                    .ifPresent(page -> plan(Kind.PAGE, page.withLoginOf(listed), reading.local(), null));
        }
        plan(Kind.PAGE, listed.withTarget("/"), listedMayBeLocal, null);
        if (trail.redirected()) {
            plan(Kind.PAGE, trail.end().withTarget("/"), trail.local(), null);
        }
        site.ifPresent(page -> plan(Kind.PAGE, page.withTarget("/"), listedMayBeLocal, null));
        if (trail.end().target().equals("/") && !trail.hops().isEmpty()) {
            planUsualPaths(trail.end(), trail.local());
        }
        return proceed();
    }

    private CompletableFuture<Evidence> proceed() {
        Evidence found = evidence.with(List.copyOf(leads));
        Step step = steps++ >= MOST_STEPS || Successors.isSettled(found) ? null : next();
        if (step == null) {
            return completedFuture(found);
        }
        return budget.visit(step.address(), step.mayBeLocal()).thenCompose(seen -> {
            take(step, seen);
            return proceed();
        });
    }

    private @Nullable Step next() {
        for (Deque<Step> planned : agenda.values()) {
            for (Step step = planned.poll(); step != null; step = planned.poll()) {
                if (budget.allows(step.address().host()) && asked.add(step.address())) {
                    return step;
                }
            }
        }
        return null;
    }

    private void take(Step step, Observation seen) {
        if (step.kind() != Kind.PAGE || seen.feed() != null) {
            leads.add(new Lead(
                    step.kind() == Kind.DECLARED ? Lead.Source.DECLARED : Lead.Source.GUESSED,
                    step.linkedFrom(),
                    seen));
        }
        // A closed https port says nothing about the site's http.
        if (step.kind() != Kind.TWIN) {
            noteTrouble(seen);
        }
        if (step.kind() == Kind.PAGE) {
            harvest(seen);
            boolean answered = seen.succeeded();
            planUsualPaths(
                    answered ? seen.trail().end() : step.address().withTarget("/"),
                    answered ? seen.trail().local() : step.mayBeLocal());
        }
    }

    private void noteTrouble(Observation seen) {
        switch (Symptoms.of(seen, false)) {
            case BLOCKED, RATE_LIMITED, TIMEOUT, NO_SUCH_HOST, PARKED ->
                budget.abandon(seen.trail().end().host());
            default -> {}
        }
    }

    private void harvest(Observation seen) {
        if (seen.outcome() instanceof Page page && page.kind() == Page.Kind.ORDINARY) {
            Trail trail = seen.trail();
            page.feeds().forEach(feed -> plan(Kind.DECLARED, feed, trail.local(), trail.end()));
            page.anchors().forEach(anchor -> plan(Kind.ANCHOR, anchor, trail.local(), trail.end()));
            Address refresh = page.refresh();
            if (refresh != null) {
                plan(Kind.PAGE, refresh, trail.local(), trail.end());
            }
        }
    }

    private void planUsualPaths(Address page, boolean mayBeLocal) {
        String path = page.path();
        int slash = path.lastIndexOf('/');
        boolean isFile = slash == path.length() - 1 || path.indexOf('.', slash) >= 0;
        String folder = isFile ? path.substring(0, slash + 1) : path + "/";
        USUAL_PATHS.forEach(usual -> plan(Kind.USUAL, page.withTarget(folder + usual), mayBeLocal, null));
    }

    private void plan(Kind kind, Address address, boolean mayBeLocal, @Nullable Address linkedFrom) {
        agenda.computeIfAbsent(kind, unused -> new ArrayDeque<>()).add(new Step(kind, address, mayBeLocal, linkedFrom));
    }
}
