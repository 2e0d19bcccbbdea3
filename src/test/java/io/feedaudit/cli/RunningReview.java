package io.feedaudit.cli;

import static io.feedaudit.testing.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code review} command, running beside a test until it is closed. */
final class RunningReview implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:\\d+/\\S+(?=\\s)");

    private final StringWriter printed = new StringWriter();
    private final Thread command;
    final String address;

    RunningReview(CommandTest test, String... options) throws InterruptedException {
        this(test, test.out(), options);
    }

    RunningReview(CommandTest test, Path out, String... options) throws InterruptedException {
        List<String> arguments = Stream.concat(Stream.of("review", "--out", out.toString()), Stream.of(options))
                .toList();
        PrintWriter print = new PrintWriter(printed);
        ProcessContext context = new ProcessContext(
                InputStream.nullInputStream(),
                print,
                print,
                test.environment,
                false,
                test.clock,
                Duration.ZERO,
                test.web);
        command = new Thread(() -> Main.run(arguments, context));
        command.start();
        eventually(() -> assertThat(ADDRESS.matcher(printed()).find() || !command.isAlive())
                .isTrue());
        Matcher found = ADDRESS.matcher(printed());
        assertThat(found.find()).as(printed()).isTrue();
        address = found.group();
    }

    String printed() {
        return printed.toString();
    }

    @Override
    public void close() throws InterruptedException {
        command.interrupt();
        command.join();
    }
}
