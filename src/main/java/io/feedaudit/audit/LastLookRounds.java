package io.feedaudit.audit;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.audit.schedule.LastLooks;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Attempt.Testimony;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.pacing.Scheduler;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Symptoms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** After the main pass: looks again at every failure that may be this machine's, with witnesses before and after. */
final class LastLookRounds {
    /** A network that fails during this many rounds is given up. */
    private static final int MOST_ROUNDS = 10;

    private final List<FeedCheck> checks;
    private final Supplier<List<FeedCheck>> standby;
    private final AuditOptions plan;
    private final Scheduler scheduler;
    private final Progress progress;
    private final Instant now;
    private final Map<Route, Witnesses> witnesses = new EnumMap<>(Route.class);

    /** {@code standby} asks hosts from outside the list, and is used only if the list has no witness. */
    LastLookRounds(
            List<FeedCheck> checks,
            Supplier<List<FeedCheck>> standby,
            AuditOptions plan,
            Scheduler scheduler,
            Progress progress,
            Instant now) {
        this.checks = checks;
        this.standby = standby;
        this.plan = plan;
        this.scheduler = scheduler;
        this.progress = progress;
        this.now = now;
    }

    /** False if the network did not come back. {@code beforeEach} brings what the feeds show of each other up to date. */
    boolean run(Runnable beforeEach) {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            List<FeedCheck> deferred = checks.stream()
                    .filter(check -> LastLooks.isDeferred(check.evidence()))
                    .toList();
            if (deferred.isEmpty()) {
                return true;
            }
            beforeEach.run();
            LastLooks owed = rules();
            List<FeedCheck> open = deferred.stream()
                    .filter(check -> latest(check).testimony() == Testimony.NOT_HEARD
                            || owed.due(check.evidence()).isPresent())
                    .toList();
            if (open.isEmpty()) {
                return true;
            }
            if (!look(open)) {
                return false;
            }
        }
        return false;
    }

    private boolean look(List<FeedCheck> open) {
        progress.waiting("asking " + Plain.count(open.size(), "failing feed") + " again");
        // How many questions had gone unanswered on each route when it was last seen open.
        Map<Route, Integer> seenOpen = new EnumMap<>(Route.class);
        for (Route route : open.stream()
                .map(LastLookRounds::routeOf)
                .distinct()
                .filter(this::hasToBeVouchedFor)
                .toList()) {
            Witnesses panel = witnessesFor(route);
            if (panel.areAbsent()) {
                continue;
            }
            // Hosts with both kinds of address answer over IPv4 when they can, so IPv6 is not waited for.
            if (route == Route.IPV6 ? scheduler.await(panel.ask()) : panel.awaitNetwork(progress)) {
                seenOpen.put(route, panel.failures());
            } else if (route != Route.IPV6) {
                return false;
            }
        }
        open.forEach(check -> check.update(evidence -> evidence.testified(standing(routeOf(check), seenOpen))));
        LastLooks rules = rules();
        List<CompletableFuture<?>> looks = new ArrayList<>();
        int patient = 0;
        for (FeedCheck check : open) {
            Optional<Attempt.Kind> due = rules.due(check.evidence());
            patient += due.equals(Optional.of(Attempt.Kind.PATIENT_LOOK)) ? 1 : 0;
            due.ifPresent(kind -> looks.add(check.again(kind).thenCompose(looked -> hearWitness(looked, seenOpen))));
        }
        progress.waiting(
                patient == 0
                        ? "asking " + Plain.count(looks.size(), "failing feed") + " again"
                        : "giving " + Plain.count(patient, "slow feed") + " " + Attempt.PATIENCE
                                + " times the usual time");
        scheduler.await(CompletableFuture.allOf(looks.toArray(CompletableFuture<?>[]::new)));
        return true;
    }

    private CompletableFuture<FeedCheck> hearWitness(FeedCheck check, Map<Route, Integer> seenOpen) {
        Route route = routeOf(check);
        Witnesses panel = witnesses.get(route);
        Integer failuresBefore = seenOpen.get(route);
        CompletableFuture<Testimony> heard =
                panel == null || failuresBefore == null || !LastLooks.isDeferred(check.evidence())
                        ? completedFuture(standing(route, Map.of()))
                        : panel.ask()
                                .thenApply(answered -> panel.failures() == failuresBefore
                                        ? Testimony.NETWORK_UP
                                        : Testimony.NETWORK_DOWN);
        return heard.thenApply(testimony -> {
            check.update(evidence -> evidence.testified(testimony));
            return check;
        });
    }

    /** A look that failed on a route that nobody was asked about counts as made in vain, and is repeated. */
    private Testimony standing(Route route, Map<Route, Integer> seenOpen) {
        if (!hasToBeVouchedFor(route)) {
            return Testimony.WAIVED;
        }
        Witnesses panel = witnesses.get(route);
        return seenOpen.containsKey(route)
                ? Testimony.NETWORK_UP
                : panel == null || (!panel.areAbsent() && route != Route.IPV6)
                        ? Testimony.NETWORK_DOWN
                        : Testimony.NO_WITNESS;
    }

    private boolean hasToBeVouchedFor(Route route) {
        return route.leadsToTheWeb() && !plan.assumeOnline();
    }

    private Witnesses witnessesFor(Route route) {
        Witnesses panel = witnesses.get(route);
        if (panel == null || panel.areAbsent()) {
            panel = new Witnesses(route, checks, scheduler);
            panel = panel.areAbsent() ? new Witnesses(route, standby.get(), scheduler) : panel;
            witnesses.put(route, panel);
        }
        return panel;
    }

    private LastLooks rules() {
        boolean witnessFailed = witnesses.values().stream().anyMatch(panel -> panel.failures() > 0);
        return new LastLooks(checks.stream().map(FeedCheck::evidence).toList(), witnessFailed, plan.policy(), now);
    }

    private static Attempt latest(FeedCheck check) {
        return requireNonNull(Symptoms.believed(check.evidence()));
    }

    private static Route routeOf(FeedCheck check) {
        return latest(check).observation().trace().route();
    }
}
