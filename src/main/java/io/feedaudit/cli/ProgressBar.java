package io.feedaudit.cli;

import io.feedaudit.audit.Progress;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Reason;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;

/** One line on a terminal that says what the run is doing, and how far it is. It clears itself. */
final class ProgressBar implements Progress, AutoCloseable {
    private static final int WIDTH = 16;
    private static final long REDRAW_MILLIS = 200;
    private static final String CLEAR_LINE = "\r\u001B[K";

    /** A line that wraps cannot be cleared. */
    private static final int COLUMNS = 79;

    private final PrintWriter out;

    private final long started = System.nanoTime();
    private final Timer redraws = new Timer("progress", true);
    private int total;
    private int done;
    private int failing;
    private int searches;
    private int searched;
    private String awaited = "";
    private boolean closed;

    ProgressBar(PrintWriter out) {
        this.out = out;
    }

    @Override
    public synchronized void expect(int feeds) {
        total = feeds;
        closed = feeds == 0;
        draw();
        // The clock in the line shows that a run which waits is alive.
        redraws.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        draw();
                    }
                },
                REDRAW_MILLIS,
                REDRAW_MILLIS);
    }

    @Override
    public synchronized void done(Reason symptom) {
        done++;
        failing += symptom.strikes() ? 1 : 0;
        if (done == total) {
            draw();
        }
    }

    @Override
    public synchronized void waiting(String what) {
        awaited = what;
        draw();
    }

    @Override
    public synchronized void searching(int change) {
        searches += Math.max(0, change);
        searched += Math.max(0, -change);
    }

    @Override
    public synchronized void close() {
        closed = true;
        redraws.cancel();
        out.print(CLEAR_LINE);
        out.flush();
    }

    synchronized String line() {
        long seconds = Duration.ofNanos(System.nanoTime() - started).toSeconds();
        return Plain.cut(String.format(Locale.ROOT, "%d:%02d %s", seconds / 60, seconds % 60, phase(seconds)), COLUMNS);
    }

    private String phase(long seconds) {
        if (!awaited.isEmpty()) {
            return done + "/" + total + ", " + awaited;
        }
        int open = searches - searched;
        if (open > 0 && total - done <= open) {
            return bar(searched, searches) + " sites searched for a new address";
        }
        // Searches take longer than checks, so the rest cannot be told while they run.
        String rest = open > 0
                ? ", searching " + Plain.count(open, "site")
                : done == 0 || done >= total
                        ? ""
                        : ", about " + Plain.span(Duration.ofSeconds(seconds * (total - done) / done + 1)) + " left";
        return bar(done, total) + " checked, " + failing + " failing" + rest;
    }

    private static String bar(int part, int whole) {
        int filled = (int) Math.min(WIDTH, (long) WIDTH * part / Math.max(1, whole));
        return "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + Math.min(part, whole) + "/" + whole;
    }

    private synchronized void draw() {
        if (!closed) {
            out.print(CLEAR_LINE + line());
            out.flush();
        }
    }
}
