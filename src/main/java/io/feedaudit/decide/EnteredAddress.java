package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Tokens;
import io.feedaudit.evidence.Trace;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Observations;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.report.Wording;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.trouble.BadInputException;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What stands at an address that the user has entered in place of a feed's.
 *
 * @param own null if it gives a page
 * @param declared the working feeds that this page declares; they are only offered, since any may be the wrong one
 */
public record EnteredAddress(Address typed, @Nullable Found own, List<Found> declared) {
    private static final int MOST_DECLARED = 5;

    /** A feed, at the address to subscribe to. */
    public record Found(Address address, FeedPreview feed) {}

    /** Refuses an address that leads to no other feed than the one that it is to replace. */
    static EnteredAddress check(FeedKey replaced, Address typed, Network network, Clock clock) {
        Address old = Address.parse(replaced.text()).orElse(null);
        if (typed.equals(old)) {
            throw new BadInputException(typed + " is the address that it has; to keep the feed, decide to keep it");
        }
        if (typed.target().contains(Passwords.MASK)) {
            throw new BadInputException(typed + " is masked; give the whole address");
        }
        try (Fetcher fetcher = new Fetcher(network, Map.of(), clock)) {
            Observation seen =
                    fetcher.fetch(FetchRequest.listed(typed), Observations::of).join();
            Found own = found(seen).orElse(null);
            List<Found> declared = declared(seen, fetcher);
            List<Found> others =
                    declared.stream().filter(one -> !one.address().equals(old)).toList();
            if (own != null ? own.address().equals(old) : others.isEmpty() && !declared.isEmpty()) {
                throw new BadInputException(
                        typed + " leads to the address that it has; to keep the feed, decide to keep it");
            }
            if (own == null && others.isEmpty()) {
                throw new BadInputException(typed + " is not a feed: " + whyNot(seen) + "; nothing was decided");
            }
            return new EnteredAddress(typed, own, others);
        }
    }

    /** Refuses a page, and names its feeds. */
    public Found feed() {
        if (own == null) {
            throw new BadInputException(typed + " is not a feed but a page, so nothing was decided"
                    + declared.stream()
                            .map(one -> one.address() + " (\""
                                    + Wording.shown(one.feed().title(), 80) + "\")")
                            .collect(Collectors.joining(
                                    ", ", "\nGive --to the right one of the feeds that it declares: ", "")));
        }
        return own;
    }

    /** A sentence if the feed is taken at another address than the typed one; else none. */
    public List<String> remarks() {
        return typed.equals(feed().address())
                ? List.of()
                : List.of("The address that you gave redirects for good, so its final address was taken.");
    }

    private static List<Found> declared(Observation seen, Fetcher fetcher) {
        List<Address> feeds = seen.succeeded() && seen.outcome() instanceof Page page ? page.feeds() : List.of();
        List<CompletableFuture<Observation>> asked = feeds.stream()
                .limit(MOST_DECLARED)
                .map(feed ->
                        fetcher.fetch(FetchRequest.linked(feed, seen.trace().reach()), Observations::of))
                .toList();
        Map<Address, Found> once = new LinkedHashMap<>();
        asked.forEach(answer -> found(answer.join()).ifPresent(one -> once.putIfAbsent(one.address(), one)));
        return List.copyOf(once.values());
    }

    private static Optional<Found> found(Observation seen) {
        return Optional.ofNullable(FeedPreview.of(seen.feed(), true))
                .map(feed -> new Found(lastingEnd(seen.trace()), feed));
    }

    /** The start works too, so it stays wherever the end may be worse. A new query may be a signature that expires. */
    static Address lastingEnd(Trace trace) {
        Address start = trace.start();
        Address end = trace.permanentEnd();
        boolean asGood = (end.secure() || !start.secure())
                && end.login().equals(start.login())
                && Tokens.in(end).containsAll(Tokens.in(start))
                && start.parameters().containsAll(end.parameters())
                && !trace.neededCookieAt(end);
        return asGood ? end : start;
    }

    private static String whyNot(Observation seen) {
        if (seen.outcome() instanceof Failure failure) {
            return failure.message();
        }
        return seen.trace().succeeded()
                ? "it gives a page or other data, and declares no feed that works"
                : "the server answers " + seen.trace().status();
    }
}
