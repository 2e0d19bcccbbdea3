package io.feedaudit.fetch;

import io.feedaudit.evidence.Hop;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.utils.DateUtils;
import org.jspecify.annotations.Nullable;

/** How soon one host may be asked again. Times are from {@link System#nanoTime}; its lane guards it. */
final class Pace {
    /** A longer Retry-After is not waited out. */
    static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

    /** Bounds what one mistaken header can do. */
    private static final Duration LONGEST_PAUSE = Duration.ofDays(30);

    /** A host that only ever says "later" would otherwise cost a minute for each of its feeds. */
    private static final int MOST_WAITS_IN_A_ROW = 4;

    private static final long HALF_SECOND = TimeUnit.MILLISECONDS.toNanos(500);

    private long interval;
    private long penalty;
    private long wait;
    private int waitsInARow;
    private @Nullable Long lastEnd;
    private @Nullable Instant closedUntil;

    Pace(Duration interval, @Nullable Instant closedUntil) {
        this.interval = interval.toNanos();
        this.closedUntil = closedUntil;
    }

    void slowTo(Duration crawlDelay) {
        interval = Math.max(interval, crawlDelay.toNanos());
    }

    /** Nanoseconds until the next request may start. */
    long remaining(long now) {
        return lastEnd == null || closedUntil != null ? 0 : lastEnd + Math.max(interval + penalty, wait) - now;
    }

    /** Set if the host is not to be asked again in this run. */
    @Nullable
    Instant closedUntil() {
        return closedUntil;
    }

    void note(Reply reply, long now, Instant wallClock) {
        lastEnd = now;
        long step = Math.max(interval, HALF_SECOND);
        boolean strained = Hop.showsStrain(reply.status());
        penalty = strained ? Math.min(Math.max(step, penalty * 2), step * 4) : penalty / 2;
        wait = 0;
        waitsInARow = reply.asksForPause() ? waitsInARow + 1 : 0;
        if (reply.asksForPause()) {
            Duration asked = retryAfter(reply.header("Retry-After"), wallClock);
            wait = asked.toNanos();
            if (asked.compareTo(LONGEST_WAIT) > 0 || waitsInARow >= MOST_WAITS_IN_A_ROW) {
                closedUntil = wallClock.plus(asked);
            }
        }
    }

    static Duration retryAfter(String value, Instant now) {
        String text = value.strip();
        Duration asked;
        if (text.matches("\\d+(\\.\\d+)?")) {
            asked = Duration.ofMillis((long) (Double.parseDouble(text) * 1000));
        } else {
            Instant until = DateUtils.parseStandardDate(text);
            asked = until == null || until.isBefore(now) ? Duration.ZERO : Duration.between(now, until);
        }
        return asked.compareTo(LONGEST_PAUSE) > 0 ? LONGEST_PAUSE : asked;
    }
}
