package io.feedaudit.fetch.pacing;

import io.feedaudit.fetch.system.DaemonThreads;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The bounded pool, and the timer on which work waits without holding a worker. */
public final class WorkerPool implements Scheduler {
    private final ScheduledThreadPoolExecutor timer = DaemonThreads.timer("pacing");
    private final ThreadPoolExecutor workers;

    public WorkerPool(int size) {
        workers = new ThreadPoolExecutor(
                size,
                size,
                0,
                TimeUnit.SECONDS,
                new PriorityBlockingQueue<>(),
                DaemonThreads.named("worker"),
                new ThreadPoolExecutor.DiscardPolicy());
        timer.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // These tasks have no result.
    public void later(long nanos, Runnable task) {
        timer.schedule(task, nanos, TimeUnit.NANOSECONDS);
    }

    @Override
    public <T extends Runnable & Comparable<T>> void execute(T task) {
        workers.execute(task);
    }

    @Override
    public <T> T await(CompletableFuture<T> result) {
        return result.join();
    }

    @Override
    public void close() {
        timer.shutdownNow();
        workers.shutdownNow();
    }
}
