package io.feedaudit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.audit.schedule.LastLooks;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.fetch.system.NameLookup;
import io.feedaudit.text.Plain;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** The words that start this program again. The launcher passes on its path, or its name if it is on the PATH. */
    static List<String> program() {
        String launcher = System.getProperty("feed-audit.program");
        // The launcher of Windows passes on whatever was typed, which may hold in no other folder.
        if (launcher != null && File.separatorChar == '/') {
            return List.of(launcher);
        }
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classPath,
                Main.class.getName());
    }

    ProcessContext with(Map<String, String> variables) {
        return new ProcessContext(in, out, err, variables, terminal, clock, retryPause, names);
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
