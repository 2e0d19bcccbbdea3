package io.feedaudit.audit.search;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Reach;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Observations;
import io.feedaudit.fetch.Robots;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** One feed's requests to addresses that the user did not subscribe to, one after another. They obey robots.txt. */
public final class SearchBudget {
    private static final int MOST_PER_SITE = 24;

    private final Fetcher fetcher;
    private final Robots robots;
    private final Map<Visit, CompletableFuture<Observation>> shared;
    private final Map<String, Integer> spentBySite = new HashMap<>();
    private final Set<String> abandonedHosts = new HashSet<>();
    private final Set<Address> robotsPaid = new HashSet<>();

    public record Visit(Address address, Reach reach) {}

    /** {@code shared} holds the visits of all feeds, so that none is made twice. */
    public SearchBudget(Fetcher fetcher, Robots robots, Map<Visit, CompletableFuture<Observation>> shared) {
        this.fetcher = fetcher;
        this.robots = robots;
        this.shared = shared;
    }

    /** A {@code blind} visit is a guess, of which a host takes only so many. */
    public CompletableFuture<Observation> visit(Address address, Reach reach, boolean blind) {
        Visit visit = new Visit(address, reach);
        CompletableFuture<Observation> mine = new CompletableFuture<>();
        CompletableFuture<Observation> earlier = shared.putIfAbsent(visit, mine);
        if (earlier != null) {
            // Another feed's empty purse is no answer for this one.
            return earlier.thenCompose(
                    seen -> seen.fault() == Failure.Fault.BUDGET ? fetch(visit, blind) : completedFuture(seen));
        }
        return fetch(visit, blind).whenComplete((seen, fatal) -> {
            if (fatal == null) {
                mine.complete(seen);
            } else {
                mine.completeExceptionally(fatal);
            }
        });
    }

    /** Nothing more goes to this host. */
    void abandon(String host) {
        abandonedHosts.add(host);
    }

    /** What another feed has asked costs nothing. */
    boolean allows(Guess guess) {
        String host = guess.address().host();
        return allows(host)
                && (!guess.isBlind()
                        || fetcher.takesGuesses(host)
                        || shared.containsKey(new Visit(guess.address(), guess.reach())));
    }

    private boolean allows(String host) {
        return !abandonedHosts.contains(host) && spentBySite.getOrDefault(Domains.site(host), 0) < MOST_PER_SITE;
    }

    private CompletableFuture<Observation> fetch(Visit visit, boolean blind) {
        FetchRequest request =
                FetchRequest.linked(visit.address(), visit.reach()).through(this::refusal);
        return fetcher.fetch(blind ? request.asGuess() : request, Observations::of);
    }

    private CompletableFuture<Optional<Failure>> refusal(Address address, Reach reach) {
        Optional<Failure> usedUp =
                Optional.of(new Failure(Failure.Fault.BUDGET, "the search has asked this site enough"));
        if (!allows(address.host())) {
            return completedFuture(usedUp);
        }
        return robots.rules(address, reach).thenApply(rules -> {
            if (robotsPaid.add(address.withTarget("/"))) {
                rules.trace().hops().forEach(hop -> pay(hop.address()));
            }
            Optional<Failure> refusal = allows(address.host()) ? rules.refusal(address) : usedUp;
            if (refusal.isEmpty()) {
                pay(address);
            }
            return refusal;
        });
    }

    private void pay(Address address) {
        spentBySite.merge(Domains.site(address.host()), 1, Integer::sum);
    }
}
