package io.feedaudit.fetch.pacing;

import io.feedaudit.evidence.Hop;
import io.feedaudit.fetch.http.HopResponse;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.utils.DateUtils;
import org.jspecify.annotations.Nullable;

/** How soon one host may be asked again. Times are from {@link Scheduler#nanoTime}; its lane guards it. */
public final class RequestPace {
    /** A longer Retry-After is not waited out. */
    public static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

    /** Bounds what one mistaken header can do. */
    static final Duration LONGEST_PAUSE = Duration.ofDays(30);

    /** A host that only ever says "later" would otherwise cost a minute for each of its feeds. */
    private static final int MOST_WAITS_IN_A_ROW = 4;

    private static final long HALF_SECOND = TimeUnit.MILLISECONDS.toNanos(500);

    private long interval;
    private long penalty;
    private long wait;
    private int waitsInARow;
    private boolean shared;
    private @Nullable Long lastEnd;
    private @Nullable Instant closedUntil;

    RequestPace(Duration interval, @Nullable Instant closedUntil) {
        this.interval = interval.toNanos();
        this.closedUntil = closedUntil;
    }

    /** One host's long pause, as for its maintenance, does not close its platform. */
    static RequestPace ofPlatform(Duration interval) {
        RequestPace pace = new RequestPace(interval, null);
        pace.shared = true;
        return pace;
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

    void note(HopResponse reply, long now, Instant wallClock) {
        lastEnd = now;
        long step = Math.max(interval, HALF_SECOND);
        boolean strained = Hop.showsStrain(reply.status());
        penalty = strained ? Math.min(Math.max(step, penalty * 2), step * 4) : penalty / 2;
        wait = 0;
        waitsInARow = reply.asksForPause() ? waitsInARow + 1 : 0;
        if (reply.asksForPause()) {
            Duration asked = retryAfter(reply.header("Retry-After"), wallClock);
            boolean isLong = asked.compareTo(LONGEST_WAIT) > 0;
            wait = isLong ? 0 : asked.toNanos();
            if ((isLong && !shared) || waitsInARow >= MOST_WAITS_IN_A_ROW) {
                closedUntil = wallClock.plus(asked);
            }
        }
    }

    public static Duration retryAfter(String value, Instant now) {
        String text = value.strip();
        Duration asked;
        if (text.matches("\\d+(\\.\\d+)?")) {
            asked = Duration.ofMillis((long) (Double.parseDouble(text) * 1000));
        } else {
            Instant until =
                    Optional.ofNullable(DateUtils.parseStandardDate(text)).orElseGet(() -> asctime(text, now));
            asked = until.isBefore(now) ? Duration.ZERO : Duration.between(now, until);
        }
        return asked.compareTo(LONGEST_PAUSE) > 0 ? LONGEST_PAUSE : asked;
    }

    /** This form has no zone and means GMT; a day below 10 is padded with a space. */
    private static Instant asctime(String text, Instant otherwise) {
        try {
            return DateTimeFormatter.ofPattern("MMM d HH:mm:ss uuuu", Locale.ENGLISH)
                    .withZone(ZoneOffset.UTC)
                    .parse(text.replaceFirst("^\\w+ +", "").replaceAll(" +", " "), Instant::from);
        } catch (DateTimeException unreadable) {
            return otherwise;
        }
    }
}
