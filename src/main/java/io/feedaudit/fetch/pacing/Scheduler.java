package io.feedaudit.fetch.pacing;

import java.util.concurrent.CompletableFuture;

/** Where and when the work of fetching runs. A simulation brings its own, in which time passes at once. */
public interface Scheduler extends AutoCloseable {
    /** A clock that never jumps. */
    long nanoTime();

    /** For tasks that only move work between queues. */
    void later(long nanos, Runnable task);

    /** On a worker, the least first. */
    <T extends Runnable & Comparable<T>> void execute(T task);

    <T> T await(CompletableFuture<T> result);

    @Override
    void close();
}
