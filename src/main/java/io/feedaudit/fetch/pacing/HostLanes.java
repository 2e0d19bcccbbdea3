package io.feedaudit.fetch.pacing;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Span;
import io.feedaudit.fetch.http.HopResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Each host name has a lane that lets one request through at a time. A lane that has to wait does so on a timer, so a
 * worker is only given a host that is ready.
 */
public final class HostLanes {

    private final Duration interval;
    private final Clock clock;
    private final Scheduler scheduler;
    private final Map<String, Instant> pauses;
    private final Map<String, Lane> lanes = new ConcurrentHashMap<>();

    /** Only those that have shown strain. */
    private final Map<String, PlatformThrottle> platforms = new ConcurrentHashMap<>();

    private final AtomicInteger created = new AtomicInteger();

    public HostLanes(Duration interval, Map<String, Instant> pauses, Clock clock, Scheduler scheduler) {
        this.interval = interval;
        this.clock = clock;
        this.scheduler = scheduler;
        this.pauses = new HashMap<>(pauses);
        // A pause further ahead than any that is obeyed was noted under a wrong clock.
        Instant now = clock.instant();
        this.pauses
                .values()
                .removeIf(until -> !until.isAfter(now) || until.isAfter(now.plus(RequestPace.LONGEST_PAUSE)));
    }

    public record Timed(HopResponse reply, Span span) {}

    private record Job(Supplier<CompletableFuture<HopResponse>> request, Consumer<CompletableFuture<Timed>> answered) {}

    /**
     * {@code next} runs on the same worker, after the host has been released. The reply goes to it and not into the future:
     * one that has waited long is in the old generation, where it would keep the body from being collected young.
     */
    public <T> CompletableFuture<T> submit(
            String host,
            Duration delay,
            boolean first,
            Supplier<CompletableFuture<HopResponse>> request,
            Function<Timed, CompletableFuture<T>> next) {
        CompletableFuture<CompletableFuture<T>> outcome = new CompletableFuture<>();
        Job job = new Job(request, answered -> outcome.complete(answered.thenCompose(next)));
        Lane lane = lane(host);
        if (delay.isZero()) {
            lane.add(job, first);
        } else {
            scheduler.later(delay.toNanos(), () -> lane.add(job, first));
        }
        return outcome.thenCompose(Function.identity());
    }

    public void slowTo(String host, Duration crawlDelay) {
        Lane lane = lane(host);
        synchronized (lane) {
            lane.pace.slowTo(crawlDelay);
        }
    }

    public boolean isClosed(String host) {
        Lane lane = lane(host);
        synchronized (lane) {
            return lane.pace.closedUntil() != null;
        }
    }

    /** Hosts whose pause outlasts this run, the remembered ones included. */
    public Map<String, Instant> pauses() {
        Map<String, Instant> all = new HashMap<>(pauses);
        lanes.forEach((host, lane) -> {
            synchronized (lane) {
                Instant until = lane.pace.closedUntil();
                if (until != null) {
                    all.put(host, until);
                }
            }
        });
        Instant now = clock.instant();
        all.values().removeIf(until -> !until.isAfter(now));
        return all;
    }

    private Lane lane(String host) {
        return lanes.computeIfAbsent(host, name -> new Lane(name, new RequestPace(interval, pauses.get(name))));
    }

    /** Follow-ups go first, then the host that was named first, since staying with a host reuses its connection. */
    private final class Lane implements Runnable, Comparable<Lane> {
        private final int rank = created.getAndIncrement();
        private final Deque<Job> followUps = new ArrayDeque<>(2);
        private final Deque<Job> fresh = new ArrayDeque<>(2);
        private final String host;
        private final RequestPace pace;

        private boolean busy;

        /** This changes only while the lane is out of the pool's queue. */
        private volatile boolean urgent;

        Lane(String host, RequestPace pace) {
            this.host = host;
            this.pace = pace;
        }

        synchronized void add(Job job, boolean first) {
            (first ? followUps : fresh).add(job);
            if (!busy) {
                dispatch();
            }
        }

        private synchronized void dispatch() {
            busy = !followUps.isEmpty() || !fresh.isEmpty();
            long remaining = pace.remaining(scheduler.nanoTime());
            if (busy && remaining > 0) {
                scheduler.later(remaining, this::dispatch);
            } else if (busy) {
                urgent = !followUps.isEmpty();

                scheduler.execute(this);
            }
        }

        @Override
        public void run() {

            synchronized (this) {
                if (pace.remaining(scheduler.nanoTime()) > 0) {
                    dispatch();
                    return;
                }
            }

            PlatformThrottle platform = platforms.isEmpty() ? null : platforms.get(Domains.platform(host));
            if (platform == null || platform.admits(host, () -> scheduler.execute(this))) {
                send(platform == null ? null : platform.closedUntil());
            }
        }

        @SuppressWarnings("FutureReturnValueIgnored") // The job's own future takes the outcome.
        private void send(@Nullable Instant platformClosedUntil) {
            Job job;
            Instant closedUntil;
            synchronized (this) {
                job = followUps.isEmpty() ? fresh.remove() : followUps.remove();
                closedUntil = pace.closedUntil() != null ? pace.closedUntil() : platformClosedUntil;
            }
            long started = scheduler.nanoTime();
            completedFuture(job)
                    .thenCompose(
                            next -> closedUntil == null ? next.request().get() : completedFuture(paused(closedUntil)))
                    .whenComplete((reply, fatal) -> {
                        Span span = new Span(started, scheduler.nanoTime());
                        release(fatal == null ? reply : paused(clock.instant()), span.to());
                        job.answered()
                                .accept(
                                        fatal == null
                                                ? completedFuture(new Timed(reply, span))
                                                : CompletableFuture.failedFuture(fatal));
                    });
        }

        private void release(HopResponse reply, long now) {
            PlatformThrottle platform = reply.showsStrain()
                    ? platforms.computeIfAbsent(
                            Domains.platform(host), name -> new PlatformThrottle(interval, scheduler))
                    : platforms.isEmpty() ? null : platforms.get(Domains.platform(host));
            if (platform != null) {
                platform.note(host, reply, clock.instant());
            }
            synchronized (this) {
                pace.note(reply, now, clock.instant());
                dispatch();
            }
        }

        @Override
        public int compareTo(Lane other) {
            if (urgent != other.urgent) {
                return urgent ? -1 : 1;
            }
            return Integer.compare(rank, other.rank);
        }
    }

    private static HopResponse paused(Instant until) {
        String why = "the host asked for no requests before " + until.truncatedTo(ChronoUnit.SECONDS)
                + ", so it was left alone";
        return HopResponse.failed(new Failure(Failure.Fault.PAUSED, why), Route.NONE);
    }
}
