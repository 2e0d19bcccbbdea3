package io.feedaudit.audit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Request;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.FollowUps;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The requests for one subscribed address: the first, and those that a failure deserves before it is believed. */
final class Tries {

    static final Duration LATER = Duration.ofSeconds(1);

    private final Fetcher fetcher;
    private final Subscription subscription;
    private final Past past;
    private final Past.@Nullable Reading reusable;

    Tries(Fetcher fetcher, Subscription subscription, Past past, Past.@Nullable Reading reusable) {
        this.fetcher = fetcher;
        this.subscription = subscription;
        this.past = past;
        this.reusable = reusable;
    }

    CompletableFuture<Evidence> make(Request bare) {
        Request request = asTheReaderWould(reusable == null ? bare : bare.ifChanged(reusable.validators()));
        return once(request)
                .thenCompose(first -> Address.lacksScheme(subscription.url()) && symptom(first) != Reason.OK
                        ? alsoWithoutTls(request, first)
                        : again(request, List.of(first), Set.of()))
                .thenApply(tries -> new Evidence(subscription, past, tries, false, List.of()));
    }

    private Request asTheReaderWould(Request request) {
        ReaderSettings reader = subscription.reader();
        Request result = request;
        if (!reader.login().isEmpty()) {
            result = result.withSecret("Authorization", Request.basic(reader.login()));
        }
        if (!reader.cookie().isEmpty()) {
            result = result.withSecret("Cookie", Plain.line(reader.cookie()));
        }
        return reader.userAgent().isEmpty() ? result : result.withHeader("User-Agent", Plain.line(reader.userAgent()));
    }

    private CompletableFuture<List<Observation>> alsoWithoutTls(Request secure, Observation first) {
        Request plain = secure.at(secure.address().twin()).again(Duration.ZERO);
        return once(plain)
                .thenCompose(second -> symptom(second) == Reason.OK
                        ? completedFuture(List.of(first, second))
                        : again(secure, List.of(first), Set.of())
                                .thenCombine(again(plain, List.of(second), Set.of()), this::believableLast));
    }

    /** An answer outranks a connection error, and otherwise the milder failure counts. */
    private List<Observation> believableLast(List<Observation> secure, List<Observation> plain) {
        Comparator<Observation> belief = Comparator.comparing(
                        (Observation seen) -> seen.fault() == null || seen.fault() == Failure.Fault.TIMEOUT)
                .thenComparing(seen -> symptom(seen).weight());
        return belief.compare(last(secure), last(plain)) >= 0 ? joined(plain, secure) : joined(secure, plain);
    }

    private CompletableFuture<List<Observation>> again(
            Request request, List<Observation> tries, Set<FollowUps.Retry> used) {
        FollowUps.Retry retry =
                FollowUps.retry(last(tries), subscription.scraped()).orElse(null);
        if (retry == null || used.contains(retry)) {
            return completedFuture(tries);
        }
        Request next = switch (retry) {
            case AS_BROWSER ->
                request.withHeader("User-Agent", FollowUps.BROWSER).again(Duration.ZERO);
            case AFTER_PAUSE -> request.again(Duration.ZERO);
            case LATER -> request.again(LATER);
        };
        Set<FollowUps.Retry> spent = EnumSet.of(retry);
        spent.addAll(used);
        // A second try that the host's pause turned away says less than the answer that asked for the pause.
        return once(next)
                .thenCompose(seen -> retry == FollowUps.Retry.AFTER_PAUSE && seen.fault() == Failure.Fault.PAUSED
                        ? completedFuture(tries)
                        : again(next, joined(tries, List.of(seen)), spent));
    }

    private CompletableFuture<Observation> once(Request request) {
        return fetcher.fetch(request, answer -> Observations.of(answer, past.feed(), reusable != null));
    }

    private Reason symptom(Observation seen) {
        return Symptoms.of(seen, subscription.scraped());
    }

    private static Observation last(List<Observation> tries) {
        return tries.get(tries.size() - 1);
    }

    private static List<Observation> joined(List<Observation> first, List<Observation> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
