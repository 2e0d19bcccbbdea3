package io.feedaudit.fetch;

import static io.feedaudit.fetch.FetchRequest.Timing.IN_TURN;
import static io.feedaudit.fetch.FetchRequest.Timing.NEXT;
import static io.feedaudit.fetch.ReadingSlots.SMALL_BODY;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@SuppressWarnings("FutureReturnValueIgnored") // Most readings show their outcome in a list.
class ReadingSlotsTest {
    private static final long LARGE_HEAP = 4L << 30;

    /** Each reading, and the worker that made it. */
    private final List<String> made = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @CsvSource({"65536, false, holder", "65537, false, other", "1, true, other"})
    void onlyASmallBodyThatNoRequestWaitsForIsLeftToAnotherWorker(int bytes, boolean followUp, String worker)
            throws InterruptedException {
        ReadingSlots slots = new ReadingSlots(1, LARGE_HEAP);

        whileTaken(slots, () -> slots.read(bytes, followUp ? NEXT : IN_TURN, () -> note("body")));

        assertThat(made).containsExactly("body by " + worker);
    }

    @ParameterizedTest
    @CsvSource({"1, 4096, 256", "8, 64, 32"})
    void theBacklogIsBoundedAndItsRoomComesBack(int cores, long heapMiB, int bodies) throws InterruptedException {
        ReadingSlots slots = new ReadingSlots(cores, heapMiB << 20);
        AtomicInteger left = new AtomicInteger();
        Runnable oneTooMany = () -> IntStream.rangeClosed(0, bodies).forEach(n -> {
            if (!slots.read(SMALL_BODY, IN_TURN, () -> note("body")).isDone()) {
                left.incrementAndGet();
            }
        });

        whileTaken(slots, oneTooMany);
        whileTaken(slots, oneTooMany);

        assertThat(left).hasValue(2 * bodies);
        assertThat(made).hasSize(2 * (bodies + 1));
    }

    @Test
    void aWorkerThatWaitsGoesBeforeTheBacklog() throws InterruptedException {
        ReadingSlots slots = new ReadingSlots(1, LARGE_HEAP);

        whileTaken(
                slots,
                () -> slots.read(1, IN_TURN, () -> made.add("small")),
                () -> slots.read(1, NEXT, () -> made.add("follow-up")));

        assertThat(made).containsExactly("follow-up", "small");
    }

    @Test
    void aReadingThatFailsInTheBacklogFailsAlone() throws InterruptedException {
        ReadingSlots slots = new ReadingSlots(1, LARGE_HEAP);
        List<CompletableFuture<Boolean>> results = new CopyOnWriteArrayList<>();

        whileTaken(slots, () -> {
            results.add(slots.read(1, IN_TURN, () -> {
                throw new StackOverflowError();
            }));
            results.add(slots.read(1, IN_TURN, () -> true));
        });

        assertThat(results.get(0)).isCompletedExceptionally();
        assertThat(results.get(1)).isCompletedWithValue(true);
    }

    @Test
    void everyBodyIsReadAndNoMoreAtOnceThanThereAreCores() {
        ReadingSlots slots = new ReadingSlots(2, LARGE_HEAP);
        AtomicInteger atOnce = new AtomicInteger();
        ExecutorService workers = Executors.newFixedThreadPool(16);
        try {
            List<CompletableFuture<Integer>> results = IntStream.range(0, 5_000)
                    .mapToObj(n -> CompletableFuture.supplyAsync(
                                    () -> slots.read(n % 7 == 0 ? SMALL_BODY + 1 : SMALL_BODY, IN_TURN, () -> {
                                        atOnce.incrementAndGet();
                                        LockSupport.parkNanos(1);
                                        return atOnce.getAndDecrement();
                                    }),
                                    workers)
                            .thenCompose(Function.identity()))
                    .toList();

            assertThat(results).map(CompletableFuture::join).isSubsetOf(1, 2);
        } finally {
            workers.shutdownNow();
        }
    }

    private boolean note(String reading) {
        return made.add(reading + " by " + Thread.currentThread().getName());
    }

    /** One worker holds the only slot until each of the others has finished or is waiting for it. */
    private static void whileTaken(ReadingSlots slots, Runnable... others) throws InterruptedException {
        CompletableFuture<Void> finish = new CompletableFuture<>();
        List<Thread> workers = new ArrayList<>();
        workers.add(worker("holder", () -> slots.read(1, IN_TURN, finish::join)));
        for (Runnable other : others) {
            workers.add(worker("other", other));
        }
        finish.complete(null);
        for (Thread worker : workers) {
            worker.join();
        }
    }

    private static Thread worker(String name, Runnable work) throws InterruptedException {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
            thread.join(1);
        }
        return thread;
    }
}
