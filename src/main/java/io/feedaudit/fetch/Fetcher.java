package io.feedaudit.fetch;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Span;
import io.feedaudit.fetch.http.Decompression;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.fetch.http.HopResponse;
import io.feedaudit.fetch.http.HttpTransport;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.fetch.http.Transport;
import io.feedaudit.fetch.pacing.HostLanes;
import io.feedaudit.fetch.pacing.Scheduler;
import io.feedaudit.fetch.pacing.WorkerPool;
import io.feedaudit.fetch.system.FileHandles;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Fetches addresses on the bounded pool, pacing every hop. */
public final class Fetcher implements AutoCloseable {
    /** A generous bound on what decoding and parsing one body takes. */
    private static final long MEMORY_PER_READING = 100L << 20;

    /** What reports put in place of a password, a query's value or a piece of a path. */
    private static final Pattern MASK = Pattern.compile("(?i)(?<![^/?&;=:.,])(?:\\*|%2A){3}(?![^/?&;=:.,])");

    private static final Failure MASKED = new Failure(
            Failure.Fault.OUT_OF_REACH,
            "the address is masked (*** stands for its password or token), so it was not requested");

    private static final HopResponse NO_MORE_GUESSES = HopResponse.failed(
            new Failure(Failure.Fault.BUDGET, "the host has been asked for enough paths that it lacks"), Route.NONE);

    private final MissingPaths missing = new MissingPaths();
    private final Network network;
    private final Clock clock;
    private final Transport transport;
    private final Scheduler scheduler;
    private final HostLanes lanes;
    private final Semaphore readings;
    private volatile Consumer<FetchResult> listener = answer -> {};

    /** {@code pauses} holds hosts that must not be asked before the given time. */
    public Fetcher(Network network, Map<String, Instant> pauses, Clock clock) {
        this(
                network,
                pauses,
                clock,
                new HttpTransport(network),
                new WorkerPool(FileHandles.workers(network.workers())));
    }

    public Fetcher(
            Network network, Map<String, Instant> pauses, Clock clock, Transport transport, Scheduler scheduler) {
        this.network = network;
        this.clock = clock;
        this.transport = transport;
        this.scheduler = scheduler;
        this.lanes = new HostLanes(network.hostInterval(), pauses, clock, scheduler);
        Runtime machine = Runtime.getRuntime();
        this.readings = new Semaphore(
                (int) Math.max(1, Math.min(machine.availableProcessors(), machine.maxMemory() / MEMORY_PER_READING)));
    }

    /** {@code reading} boils the answer down, so that no body outlives it. Only as many run at once as there are cores. */
    public <T> CompletableFuture<T> fetch(FetchRequest request, Function<FetchResult, T> reading) {
        return hop(request, new RedirectChain(request, network), true, answer -> {
            listener.accept(answer);
            return reading.apply(answer);
        });
    }

    /** Hears of every answer from now on, on any thread. */
    public void listen(Consumer<FetchResult> toAnswers) {
        listener = toAnswers;
    }

    /** For commands that look at one thing at a time. */
    public FetchResult fetchNow(FetchRequest request) {
        return scheduler.await(fetch(request, answer -> answer));
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    public Map<String, Instant> pauses() {
        return lanes.pauses();
    }

    /** Whether the host has asked for a pause that this run does not wait out. */
    public boolean isPaused(String host) {
        return lanes.isClosed(host);
    }

    public boolean takesGuesses(String host) {
        return missing.leaveRoomAt(host);
    }

    public Network network() {
        return network;
    }

    void slowTo(String host, Duration crawlDelay) {
        lanes.slowTo(host, crawlDelay);
    }

    @Override
    public void close() {
        scheduler.close();
        transport.close();
    }

    private <T> CompletableFuture<T> hop(
            FetchRequest request, RedirectChain chain, boolean first, Function<FetchResult, T> reading) {
        Duration delay = first ? request.timing().delay() : Duration.ZERO;
        Function<HostLanes.Timed, CompletableFuture<T>> next = timed -> chain.advance(timed.reply(), timed.span())
                ? hop(request, chain, false, reading)
                : completedFuture(read(chain, timed.reply(), reading));
        Address address = chain.current();
        CompletableFuture<Optional<Failure>> refused =
                MASK.matcher(address.login() + address.target()).find()
                        ? completedFuture(Optional.of(MASKED))
                        : request.gate().refusal(address, chain.reach());
        return refused.thenCompose(refusal -> refusal.isPresent()
                ? next.apply(new HostLanes.Timed(HopResponse.failed(refusal.get(), Route.NONE), new Span(0, 0)))
                : lanes.submit(
                        chain.current().host(),
                        delay,
                        !first || request.timing().followUp(),
                        () -> send(chain.call(), request.timing().guess()),
                        next));
    }

    /** In the host's own turn, so that several searches cannot each take the last guess. */
    private CompletableFuture<HopResponse> send(HopRequest call, boolean guess) {
        if (guess && !takesGuesses(call.address().host())) {
            return completedFuture(NO_MORE_GUESSES);
        }
        return transport.send(call).thenApply(reply -> {
            missing.note(call.address(), reply.status());
            return reply;
        });
    }

    private <T> T read(RedirectChain chain, HopResponse reply, Function<FetchResult, T> reading) {
        Instant at = clock.instant();
        readings.acquireUninterruptibly();
        try {
            return reading.apply(chain.end(reply, Decompression.decode(reply, network.maxBody()), at));
        } finally {
            readings.release();
        }
    }
}
