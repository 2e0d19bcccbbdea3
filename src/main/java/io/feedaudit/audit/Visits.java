package io.feedaudit.audit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Observation;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Request;
import io.feedaudit.fetch.Robots;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Requests to addresses that the user did not subscribe to. They obey robots.txt, and feeds share their results. */
final class Visits {
    private static final int MOST_PER_SITE = 16;

    private final Fetcher fetcher;
    private final Robots robots;
    private final Map<Key, CompletableFuture<Observation>> shared = new ConcurrentHashMap<>();

    private record Key(Address address, boolean mayBeLocal) {}

    Visits(Fetcher fetcher, Robots robots) {
        this.fetcher = fetcher;
        this.robots = robots;
    }

    /** The visits made for one feed, one after another, within its budget. Its own tries count too. */
    final class Budget {
        private final Map<String, Integer> spent = new HashMap<>();
        private final Set<Address> robotsPaid = new HashSet<>();

        Budget(Evidence evidence) {
            evidence.tries().forEach(attempt -> {
                pay(attempt.trail().hops());
                if (attempt.lostConnection()) {
                    pay(attempt.trail().end().host());
                }
            });
        }

        CompletableFuture<Observation> visit(Address address, boolean mayBeLocal) {
            Key key = new Key(address, mayBeLocal);
            CompletableFuture<Observation> mine = new CompletableFuture<>();
            CompletableFuture<Observation> earlier = shared.putIfAbsent(key, mine);
            if (earlier != null) {
                // Another feed's empty purse is no answer for this one.
                return earlier.thenCompose(
                        seen -> seen.fault() == Failure.Fault.BUDGET ? fetch(key) : completedFuture(seen));
            }
            return fetch(key).whenComplete((seen, fatal) -> {
                if (fatal == null) {
                    mine.complete(seen);
                } else {
                    mine.completeExceptionally(fatal);
                }
            });
        }

        /** Nothing more goes to this host. */
        void abandon(String host) {
            spent.put(host, MOST_PER_SITE);
        }

        boolean allows(String host) {
            return spent.getOrDefault(host, 0) < MOST_PER_SITE;
        }

        private CompletableFuture<Observation> fetch(Key key) {
            return fetcher.fetch(
                    Request.linked(key.address(), key.mayBeLocal()).through(this::refusal), Observations::of);
        }

        private CompletableFuture<Optional<Failure>> refusal(Address address, boolean mayBeLocal) {
            Optional<Failure> usedUp =
                    Optional.of(new Failure(Failure.Fault.BUDGET, "the search has asked this site enough"));
            if (!allows(address.host())) {
                return completedFuture(usedUp);
            }
            return robots.rules(address, mayBeLocal).thenApply(rules -> {
                if (robotsPaid.add(address.withTarget("/"))) {
                    pay(rules.trail().hops());
                }
                Optional<Failure> refusal = allows(address.host()) ? rules.refusal(address) : usedUp;
                if (refusal.isEmpty()) {
                    pay(address.host());
                }
                return refusal;
            });
        }

        private void pay(List<Hop> hops) {
            hops.forEach(hop -> pay(hop.address().host()));
        }

        private void pay(String host) {
            spent.merge(host, 1, Integer::sum);
        }
    }
}
