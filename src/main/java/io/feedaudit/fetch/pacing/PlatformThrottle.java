package io.feedaudit.fetch.pacing;

import io.feedaudit.fetch.http.HopResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Paces all hosts of a platform as one, once it has asked for fewer requests or two of them have shown strain. */
final class PlatformThrottle {
    private final Scheduler scheduler;
    private final RequestPace pace;
    private final Set<String> strained = new HashSet<>();
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private boolean throttled;
    private boolean timerSet;

    /** The host whose turn it is. */
    private @Nullable String turn;

    private record Waiting(String host, Runnable resume) {}

    PlatformThrottle(Duration interval, Scheduler scheduler) {
        this.scheduler = scheduler;
        this.pace = RequestPace.ofPlatform(interval);
    }

    /** If not, {@code resume} runs when it is the host's turn. */
    synchronized boolean admits(String host, Runnable resume) {
        if (!throttled || host.equals(turn)) {
            return true;
        }
        waiting.add(new Waiting(host, resume));
        giveTurn();
        return false;
    }

    synchronized @Nullable Instant closedUntil() {
        return pace.closedUntil();
    }

    synchronized void note(String host, HopResponse reply, Instant wallClock) {
        if (reply.showsStrain()) {
            strained.add(host);
        }
        // One blog's 500 is its own trouble.
        throttled |= reply.status() == 429 || strained.size() > 1;
        if (throttled) {
            pace.note(reply, scheduler.nanoTime(), wallClock);
            turn = host.equals(turn) ? null : turn;
            giveTurn();
        }
    }

    private synchronized void wake() {
        timerSet = false;
        giveTurn();
    }

    private void giveTurn() {
        if (turn != null || timerSet || waiting.isEmpty()) {
            return;
        }
        long remaining = pace.remaining(scheduler.nanoTime());
        if (remaining > 0) {
            timerSet = true;
            scheduler.later(remaining, this::wake);
        } else {
            Waiting next = waiting.remove();
            turn = next.host();
            next.resume().run();
        }
    }
}
