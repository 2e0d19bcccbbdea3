package io.feedaudit.fetch;

import io.feedaudit.evidence.Failure;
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
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * The bounded pool. Each host name has a lane that lets one request through at a time. A lane that has to wait
 * does so on a timer, so a worker is only ever given a host that is ready.
 */
final class Lanes implements AutoCloseable {
    private final Duration interval;
    private final Clock clock;
    private final Map<String, Instant> pauses;
    private final Map<String, Lane> lanes = new ConcurrentHashMap<>();
    private final AtomicInteger created = new AtomicInteger();
    private final ScheduledThreadPoolExecutor timer = Threads.timer("pacing");
    private final ThreadPoolExecutor workers;

    Lanes(Network network, Map<String, Instant> pauses, Clock clock) {
        this.interval = network.hostInterval();
        this.clock = clock;
        this.pauses = pauses;
        int size = network.workers();
        this.workers = new ThreadPoolExecutor(
                size, size, 0, TimeUnit.SECONDS, new PriorityBlockingQueue<>(), Threads.named("worker"));
    }

    private record Job(Supplier<Reply> request, CompletableFuture<Reply> reply) {}

    /** What depends on the reply runs on the same worker, after the host has been released. */
    CompletableFuture<Reply> submit(String host, Duration delay, boolean first, Supplier<Reply> request) {
        Job job = new Job(request, new CompletableFuture<>());
        Lane lane = lane(host);
        if (delay.isZero()) {
            lane.add(job, first);
        } else {
            later(delay.toNanos(), () -> lane.add(job, first));
        }
        return job.reply();
    }

    void slowTo(String host, Duration crawlDelay) {
        Lane lane = lane(host);
        synchronized (lane) {
            lane.pace.slowTo(crawlDelay);
        }
    }

    /** Hosts whose pause outlasts this run, the remembered ones included. */
    Map<String, Instant> pauses() {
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

    @Override
    public void close() {
        timer.shutdownNow();
        workers.shutdownNow();
    }

    private Lane lane(String host) {
        return lanes.computeIfAbsent(host, name -> {
            Instant until = pauses.get(name);
            return new Lane(new Pace(interval, until != null && until.isAfter(clock.instant()) ? until : null));
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // These tasks only move work between queues.
    private void later(long nanos, Runnable task) {
        timer.schedule(task, nanos, TimeUnit.NANOSECONDS);
    }

    /** Follow-ups go first, then the host that was named first. Staying with a host reuses its connection. */
    private final class Lane implements Runnable, Comparable<Lane> {
        private final int rank = created.getAndIncrement();
        private final Deque<Job> followUps = new ArrayDeque<>(2);
        private final Deque<Job> fresh = new ArrayDeque<>(2);
        private final Pace pace;
        private boolean busy;

        /** Changes only while the lane is out of the pool's queue. */
        private volatile boolean urgent;

        Lane(Pace pace) {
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
            long remaining = pace.remaining(System.nanoTime());
            if (busy && remaining > 0) {
                later(remaining, this::dispatch);
            } else if (busy) {
                urgent = !followUps.isEmpty();
                workers.execute(this);
            }
        }

        @Override
        public void run() {
            Job job;
            Instant closedUntil;
            synchronized (this) {
                if (pace.remaining(System.nanoTime()) > 0) {
                    dispatch();
                    return;
                }
                job = followUps.isEmpty() ? fresh.remove() : followUps.remove();
                closedUntil = pace.closedUntil();
            }
            try {
                Reply reply = closedUntil == null ? job.request().get() : paused(closedUntil);
                synchronized (this) {
                    pace.note(reply, System.nanoTime(), clock.instant());
                    dispatch();
                }
                job.reply().complete(reply);
            } catch (RuntimeException | Error fatal) {
                job.reply().completeExceptionally(fatal);
                if (!workers.isShutdown()) {
                    dispatch();
                }
            }
        }

        @Override
        public int compareTo(Lane other) {
            return urgent == other.urgent ? Integer.compare(rank, other.rank) : urgent ? -1 : 1;
        }
    }

    private static Reply paused(Instant until) {
        return Reply.failed(new Failure(
                Failure.Fault.PAUSED,
                "the host asked for no requests before " + until.truncatedTo(ChronoUnit.SECONDS)
                        + ", so it was left alone"));
    }
}
