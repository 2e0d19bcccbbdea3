package io.feedaudit.fetch;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Bounds how many bodies are decoded and parsed at once. While every slot is taken, small bodies go to a backlog, so
 * that their workers can make the next request.
 */
final class ReadingSlots {
    /** A larger body would fill the room of many that each free a worker. */
    static final int SMALL_BODY = 64 << 10;

    /** A generous bound on what decoding and parsing one body takes. */
    private static final long MEMORY_PER_SLOT = 100L << 20;

    /** With more, the collector spends what the workers gain. */
    private static final int LARGEST_BACKLOG = 16 << 20;

    private static final int HEAP_PER_BACKLOG = 32;

    private final Semaphore slots;
    private final Semaphore backlogBytes;
    private final Queue<SetAside> backlog = new ConcurrentLinkedQueue<>();

    private record SetAside(CompletableFuture<Void> slot, int bytes) {}

    ReadingSlots(int cores, long heap) {
        slots = new Semaphore((int) Math.max(1, Math.min(cores, heap / MEMORY_PER_SLOT)));
        backlogBytes = new Semaphore((int) Math.min(LARGEST_BACKLOG, heap / HEAP_PER_BACKLOG));
    }

    /** The reading may run later, on another caller's thread. A follow-up's never does, since requests may wait for it. */
    <T> CompletableFuture<T> read(int bytes, FetchRequest.Timing timing, Supplier<T> reading) {
        CompletableFuture<Void> slot = new CompletableFuture<>();
        CompletableFuture<T> result = slot.thenApply(taken -> {
            try {
                return reading.get();
            } finally {
                slots.release();
            }
        });
        if (slots.tryAcquire()) {
            slot.complete(null);
        } else if (!timing.followUp() && bytes <= SMALL_BODY && backlogBytes.tryAcquire(bytes)) {
            backlog.add(new SetAside(slot, bytes));
        } else {
            slots.acquireUninterruptibly();
            slot.complete(null);
        }
        catchUp();
        return result;
    }

    /** Whoever holds a slot or waits for one comes here afterwards, so no body is left behind. */
    private void catchUp() {
        while (!backlog.isEmpty() && !slots.hasQueuedThreads() && slots.tryAcquire()) {
            SetAside next = backlog.poll();
            if (next == null) {
                slots.release();
            } else {
                backlogBytes.release(next.bytes());
                next.slot().complete(null);
            }
        }
    }
}
