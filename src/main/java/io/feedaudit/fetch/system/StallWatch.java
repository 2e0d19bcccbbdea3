package io.feedaudit.fetch.system;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Notices when this process stands still, as during a suspend. A request that fails across a stall says nothing. */
public final class StallWatch {
    public static final Duration TICK = Duration.ofMillis(250);
    private static final Duration STALL = Duration.ofSeconds(2);

    private final LongSupplier nanos;
    private final LongSupplier wallMillis;
    private long lastNanos;
    private long lastWallMillis;
    private int stalls;

    /** Both clocks are needed: on Linux the first stops during a suspend. */
    public StallWatch(LongSupplier nanos, LongSupplier wallMillis) {
        this.nanos = nanos;
        this.wallMillis = wallMillis;
        this.lastNanos = nanos.getAsLong();
        this.lastWallMillis = wallMillis.getAsLong();
    }

    /** How many there have been. It has to be asked every {@link #TICK}. */
    public synchronized int stalls() {
        long now = nanos.getAsLong();
        long wall = wallMillis.getAsLong();
        stalls += now - lastNanos > STALL.toNanos() || wall - lastWallMillis > STALL.toMillis() ? 1 : 0;
        lastNanos = now;
        lastWallMillis = wall;
        return stalls;
    }
}
