package io.feedaudit.audit.search;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.evidence.Tokens;
import io.feedaudit.evidence.Trace;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.succession.SearchFinds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Looks for a feed's new address, from the likeliest place to the least, until the choice is settled. */
public final class FeedSearch {
    /** Bounds a search that pages lead from site to site, each with a budget of its own. */
    private static final int MOST_STEPS = 60;

    private final Evidence evidence;
    private final Observation failed;
    private final boolean full;
    private final List<String> tokens;
    private final SearchBudget budget;
    private final GuessSources sources;
    private final List<Guess> agenda = new ArrayList<>();
    private final Set<Address> asked = new HashSet<>();
    private final List<Lead> leads = new ArrayList<>();
    private boolean settled;
    private boolean sawHomePage;
    private int steps;

    /** Unless it is {@code full}, it asks only what the home page declares, and where a farewell leads. */
    public FeedSearch(Evidence evidence, boolean full, SearchBudget budget) {
        this.evidence = evidence;
        this.failed = requireNonNull(Symptoms.observation(evidence));
        this.full = full;
        this.tokens = Tokens.in(failed.trace().start());
        this.budget = budget;
        this.sources = new GuessSources(evidence, failed);
    }

    public CompletableFuture<List<Lead>> run() {
        Trace trace = failed.trace();
        Stream.concat(
                        evidence.attempts().stream()
                                .map(attempt -> attempt.observation().trace().start()),
                        Stream.of(trace.end()))
                .forEach(address -> asked.add(address.withTarget(address.target())));
        // A feed that hangs may be a single slow script, so its host gets one more chance.
        if (failed.fault() != Failure.Fault.TIMEOUT) {
            noteTrouble(failed);
        }
        if (full) {
            agenda.addAll(sources.formerAddresses());
            plan(sources.fromPage(failed, trace.end().target().equals("/")));
        }
        plan(full ? sources.fromTheSubscription() : sources.namedHomePages());
        plan(sources.forwarding());
        return proceed();
    }

    private CompletableFuture<List<Lead>> proceed() {
        agenda.removeIf(
                guess -> asked.contains(guess.address()) || !budget.allows(guess) || (settled && !bearsOnAFind(guess)));
        if (agenda.isEmpty() || steps++ == MOST_STEPS) {
            return completedFuture(List.copyOf(leads));
        }
        Guess guess = Collections.min(
                agenda, Comparator.comparingInt(this::turnAmongMisses).thenComparingInt(Guess::rank));
        asked.add(guess.address());
        return budget.visit(guess.address(), guess.reach(), guess.isBlind()).thenCompose(seen -> {
            take(guess, seen);
            return proceed();
        });
    }

    /** What no search has missed comes first, and then what was missed longest ago. */
    private int turnAmongMisses(Guess guess) {
        return guess.kind() == Guess.Kind.FEED
                ? evidence.past().trouble().missedGuesses().indexOf(Past.Trouble.hashOf(guess.address()))
                : -1;
    }

    /** A token goes only to its own host, and there to no guess, which the host may send on to whoever has bought the site. */
    private void plan(List<Guess> guesses) {
        Address listed = failed.trace().start();
        guesses.stream()
                .filter(guess -> full || (guess.kind() != Guess.Kind.FEED && guess.kind() != Guess.Kind.KNOWN_PLACE))
                .filter(guess -> guess.address().equals(listed.twin())
                        || (guess.kind() == Guess.Kind.DECLARED
                                && guess.address().host().equals(listed.host()))
                        || !holdsToken(guess.address()))
                .forEach(agenda::add);
    }

    /** The home page may still declare the old address, and a proof may rest on its declaring only one feed. */
    private boolean bearsOnAFind(Guess guess) {
        return guess.kind() == Guess.Kind.DECLARED || (guess.isHomePage() && !sawHomePage);
    }

    /** A guess may have changed its case. */
    private boolean holdsToken(Address address) {
        String target = PercentEncoding.decode(address.target()).toLowerCase(Locale.ROOT);
        return tokens.stream().anyMatch(token -> target.contains(token.toLowerCase(Locale.ROOT)));
    }

    private void take(Guess guess, Observation seen) {
        if (seen.fault() == Failure.Fault.BUDGET) {
            return;
        }
        if (seen.feed() != null) {
            Lead.Source source = guess.kind() == Guess.Kind.DECLARED
                    ? Lead.Source.DECLARED
                    : guess.kind() == Guess.Kind.FORWARDED ? Lead.Source.FORWARDED : Lead.Source.GUESSED;
            leads.add(new Lead(source, guess.linkedFrom(), seen));
        } else if (failed.isHostsOwnAnswer()
                && seen.lostConnection()
                && seen.trace().end().sameOrigin(failed.trace().end())) {
            leads.add(new Lead(Lead.Source.CUT_OFF, null, seen));
        } else if (guess.isHomePage()) {
            leads.add(new Lead(Lead.Source.HOME_PAGE, null, seen));
            sawHomePage |= seen.succeeded();
            plan(sources.fromPage(seen, true));
        } else if (guess.kind() == Guess.Kind.FORWARDED && guess.linkedFrom() == null) {
            plan(sources.fromForwardedPage(seen));
        } else if (guess.kind() == Guess.Kind.FEED && seen.fault() == null) {
            leads.add(new Lead(Lead.Source.MISSED, null, seen));
        }
        settled = full && SearchFinds.isSettled(evidence.with(leads));
        // A closed https port says nothing about the site's http.
        if (!guess.address().equals(failed.trace().start().twin())) {
            noteTrouble(seen);
        }
    }

    private void noteTrouble(Observation seen) {
        switch (Symptoms.of(seen, false)) {
            case BLOCKED, RATE_LIMITED, TIMEOUT, NO_SUCH_HOST, PARKED ->
                budget.abandon(seen.trace().end().host());
            default -> {}
        }
    }
}
