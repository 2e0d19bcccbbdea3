package io.feedaudit.report.notify;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.TokenMask;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.UnavailableException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * A program of the user's that takes a notice on standard input.
 *
 * @param name what to call it in an error; its words may hold a secret
 * @param advice what to try if it fails
 * @param environment all that it gets
 */
record ExternalProgram(
        String name, String advice, List<String> words, Map<String, String> environment, Duration deadline) {
    private static final int MOST_OUTPUT = 1 << 14;

    /** Throws {@link UnavailableException} unless it ends well and in time. */
    void run(byte[] input, Map<String, String> variables) {
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().putAll(variables);
        try {
            Process process = builder.start();
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            // Either pipe could block past the deadline.
            inBackground(() -> {
                try (OutputStream stream = process.getOutputStream()) {
                    stream.write(input);
                }
            });
            Thread reading = inBackground(() -> keepTheEnd(process.getInputStream(), output));
            if (!process.waitFor(deadline.toMillis(), TimeUnit.MILLISECONDS)) {
                List<ProcessHandle> children = process.descendants().toList();
                process.toHandle().destroyForcibly();
                children.forEach(ProcessHandle::destroyForcibly);
                throw new UnavailableException(
                        name + " was stopped after " + Plain.span(deadline) + "; --notify-timeout gives it longer");
            }
            if (process.exitValue() != 0) {
                reading.join(1000);
                throw new UnavailableException(name + " ended with exit code " + process.exitValue()
                        + lastWords(output.toString(UTF_8)) + "\n" + advice);
            }
        } catch (IOException unstartable) {
            throw new UnavailableException(name + " cannot be started", unstartable);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new UnavailableException(name + " was interrupted");
        }
    }

    private static void keepTheEnd(InputStream stream, ByteArrayOutputStream output) throws IOException {
        byte[] piece = new byte[4096];
        for (int size = stream.read(piece); size >= 0; size = stream.read(piece)) {
            if (output.size() > MOST_OUTPUT) {
                output.reset();
            }
            output.write(piece, 0, size);
        }
    }

    private static String lastWords(String output) {
        List<String> lines = output.lines().filter(line -> !line.isBlank()).toList();
        String last = String.join("; ", lines.subList(Math.max(0, lines.size() - 3), lines.size()));
        return last.isEmpty() ? "" : ": " + Plain.cut(TokenMask.mask(last), 400);
    }

    private interface Transfer {
        void run() throws IOException;
    }

    private static Thread inBackground(Transfer transfer) {
        Thread thread = new Thread(
                () -> {
                    try {
                        transfer.run();
                    } catch (IOException expected) {
                        // A program need not read its input. Its exit code tells how it went.
                    }
                },
                "notifier");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
