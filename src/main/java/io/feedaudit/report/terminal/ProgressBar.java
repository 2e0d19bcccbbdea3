package io.feedaudit.report.terminal;

import io.feedaudit.audit.Progress;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Reason;
import java.io.PrintWriter;
import java.time.Duration;

/** One line on a terminal that counts the feeds as they are done. It clears itself. */
public final class ProgressBar implements Progress, AutoCloseable {
    private static final int WIDTH = 24;
    private static final long REDRAW_NANOS = 100_000_000;
    private static final String CLEAR_LINE = "\r\u001B[K";

    private final PrintWriter out;
    private final int total;
    private final long started = System.nanoTime();
    private long drawn;
    private int done;
    private int failing;
    private String awaited = "";

    public ProgressBar(PrintWriter out, int total) {
        this.out = out;
        this.total = total;
        draw(started);
    }

    @Override
    public synchronized void done(Reason symptom) {
        done++;
        failing += symptom.strikes() ? 1 : 0;
        long now = System.nanoTime();
        if (now - drawn >= REDRAW_NANOS || total - done < WIDTH) {
            draw(now);
        }
    }

    @Override
    public synchronized void waiting(String what) {
        awaited = what;
        draw(System.nanoTime());
    }

    @Override
    public synchronized void close() {
        out.print(CLEAR_LINE);
        out.flush();
    }

    private void draw(long now) {
        drawn = now;
        int filled = (int) ((long) WIDTH * done / total);
        String left = done == 0
                ? ""
                : ", about "
                        + Plain.span(Duration.ofSeconds(Duration.ofNanos((now - started) / done * (total - done))
                                        .toSeconds()
                                + 1))
                        + " left";
        // The words take the bar's place, since a line that wraps cannot be cleared.
        out.print(CLEAR_LINE + (awaited.isEmpty() ? "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " : "")
                + done + "/" + total + ", " + (awaited.isEmpty() ? failing + " failing" + left : awaited));
        out.flush();
    }
}
