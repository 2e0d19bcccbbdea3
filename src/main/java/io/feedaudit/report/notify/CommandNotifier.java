package io.feedaudit.report.notify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Runs a shell command of the user's. The notice goes to its standard input, so the shell never reads a feed's text. */
public final class CommandNotifier extends Notifier {
    public static final String SUBJECT = "FEED_AUDIT_SUBJECT";

    private final int number;
    private final ExternalProgram shell;

    /** {@code number} counts the commands from 1, so that editing one does not make it forget what it has told. */
    public CommandNotifier(int number, String command, Map<String, String> environment, Duration deadline) {
        this.number = number;
        this.shell = new ExternalProgram(
                "--notify-command" + (number == 1 ? "" : " number " + number),
                "Try the command by hand. In a weekly run it gets only the variables that it names, as in TOKEN=$TOKEN my-script.",
                System.getProperty("os.name", "").startsWith("Windows")
                        ? List.of("cmd.exe", "/c", command)
                        : List.of("/bin/sh", "-c", command),
                environment,
                deadline);
    }

    @Override
    String channel() {
        return "command-" + number;
    }

    @Override
    String receipt() {
        return "Ran " + shell.name();
    }

    @Override
    void send(Notice notice) {
        shell.run(notice.shortText().getBytes(UTF_8), Map.of(SUBJECT, notice.subject()));
    }
}
