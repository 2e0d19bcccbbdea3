package io.feedaudit.testing;

import java.time.Duration;

/** Waits for what another thread or process does. */
public final class Patience {
    /** Only so that a fault ends the test. */
    private static final Duration LONGEST = Duration.ofSeconds(60);

    private Patience() {}

    /** Repeats the assertions until they hold. */
    public static void eventually(Runnable assertions) throws InterruptedException {
        long deadline = System.nanoTime() + LONGEST.toNanos();
        while (true) {
            try {
                assertions.run();
                return;
            } catch (AssertionError notYet) {
                if (System.nanoTime() - deadline > 0) {
                    throw notYet;
                }
                Thread.sleep(50);
            }
        }
    }
}
