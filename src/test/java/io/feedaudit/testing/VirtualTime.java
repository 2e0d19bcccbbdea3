package io.feedaudit.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.fetch.pacing.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;

/** Runs everything on the caller's thread, and jumps over every wait. */
public final class VirtualTime implements Scheduler {
    /** How long a worker was kept idle, each time. */
    public final List<Duration> holds = new ArrayList<>();

    private final PriorityQueue<Timed> agenda =
            new PriorityQueue<>(Comparator.comparingLong(Timed::at).thenComparingLong(Timed::turn));
    private long now;
    private long turns;

    private record Timed(long at, long turn, Runnable task) {}

    public Duration elapsed() {
        return Duration.ofNanos(now);
    }

    public <T> CompletableFuture<T> after(Duration wait, T value) {
        CompletableFuture<T> result = new CompletableFuture<>();
        later(wait.toNanos(), () -> result.complete(value));
        return result;
    }

    @Override
    public long nanoTime() {
        return now;
    }

    @Override
    public void later(long nanos, Runnable task) {
        agenda.add(new Timed(now + nanos, turns++, task));
    }

    @Override
    public <T extends Runnable & Comparable<T>> void execute(T task) {
        later(0, task);
    }

    @Override
    public <T> T await(CompletableFuture<T> result) {
        while (!result.isDone()) {
            assertThat(agenda).as("work that could end the wait").isNotEmpty();
            Timed next = agenda.remove();
            now = next.at();
            next.task().run();
        }
        return result.join();
    }

    @Override
    public void close() {
        agenda.clear();
    }
}
