package io.feedaudit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.audit.schedule.LastLooks;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.fetch.system.NameLookup;
import io.feedaudit.text.Plain;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What a command takes from the process, so that the demo and the tests can bring their own. */
record ProcessContext(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        Map<String, String> environment,
        boolean terminal,
        Clock clock,
        Duration retryPause,
        NameLookup names) {
    static ProcessContext ofProcess() {
        Map<String, String> environment = System.getenv();
        // The launcher knows better: Java sees a console only if standard input is one too, and 22 to 24 always do.
        String told = System.getProperty("feed-audit.terminal");
        boolean terminal =
                (told != null ? Boolean.parseBoolean(told) : hasConsole()) && !"dumb".equals(environment.get("TERM"));
        return new ProcessContext(
                System.in,
                writer(FileDescriptor.out),
                writer(FileDescriptor.err),
                environment,
                terminal,
                Clock.system(ZoneId.systemDefault()),
                LastLooks.LATER,
                NameLookup.system());
    }

    /** As the shell has it. Java asks the list of users, which has no entry for many a container's. */
    String home() {
        return environment.getOrDefault("HOME", System.getProperty("user.home"));
    }

    boolean coloured() {
        return terminal && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** A line that cron may mail and CI may publish, so without tokens. */
    void say(String line) {
        out.println(Plain.line(TokenMask.mask(line)));
        out.flush();
    }

    /** An error or a warning. It may quote a stranger's text. */
    void complain(String message) {
        out.flush();
        err.println("feed-audit: "
                + Arrays.stream(TokenMask.mask(message).split("\n", 2))
                        .map(Plain::line)
                        .collect(Collectors.joining(System.lineSeparator())));
        err.flush();
    }

    Consumer<String> warnings(boolean quiet) {
        return quiet ? warning -> {} : warning -> complain("warning: " + Plain.line(warning));
    }

    @SuppressWarnings("SystemConsoleNull") // It is null on the versions that this trusts.
    private static boolean hasConsole() {
        int version = Runtime.version().feature();
        return (version < 22 || version > 24) && System.console() != null && System.getenv("TERM") != null;
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)));
    }
}
