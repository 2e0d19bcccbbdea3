package io.feedaudit.fetch;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Span;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** Fetches addresses on the bounded pool, pacing every hop. */
public final class Fetcher implements AutoCloseable {
    private final Network network;
    private final Clock clock;
    private final Transport transport;
    private final Scheduler scheduler;
    private final HostLanes lanes;
    private final ReadingSlots readings;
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
        this.readings = new ReadingSlots(machine.availableProcessors(), machine.maxMemory());
    }

    /** {@code reading} boils the answer down, so that no body outlives it. Only as many run at once as there are cores. */
    public <T> CompletableFuture<T> fetch(FetchRequest request, Function<FetchResult, T> reading) {
        return hop(request, new RedirectChain(request, network), true, answer -> {
            listener.accept(answer);
            return reading.apply(answer);
        });
    }

    /**
     * Announces that this many hosts are about to be asked. The last ones then take turns, as many as keep their
     * connection. Otherwise the run would end with the last host's feeds in a row, and the other workers idle.
     */
    public void expect(int hosts) {
        lanes.takeTurnsAfter(Math.max(network.workers(), hosts - network.workers() * Connections.PER_WORKER));
    }

    /** The run will end waiting for this host, so it should never have to wait for a worker. Its pace stays the same. */
    public void markBottleneck(String host) {
        lanes.markBottleneck(host);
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
                : read(request, chain, timed.reply(), reading);
        return request.gate()
                .refusal(chain.current(), chain.reach())
                .thenCompose(refusal -> refusal.isPresent()
                        ? next.apply(new HostLanes.Timed(HopResponse.failed(refusal.get(), Route.NONE), new Span(0, 0)))
                        : lanes.submit(
                                chain.current().host(),
                                delay,
                                !first || request.timing().followUp(),
                                () -> transport.send(chain.call()),
                                next));
    }

    private <T> CompletableFuture<T> read(
            FetchRequest request, RedirectChain chain, HopResponse reply, Function<FetchResult, T> reading) {
        Instant at = clock.instant();
        int bytes = reply.body().bytes().length;
        if (bytes == 0) {
            return completedFuture(reading.apply(chain.end(reply, reply.body(), at)));
        }
        return readings.read(
                bytes,
                request.timing(),
                () -> reading.apply(chain.end(reply, Decompression.decode(reply, network.maxBody()), at)));
    }
}
