package io.feedaudit.cli;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.fetch.http.Network;
import io.feedaudit.report.notify.CommandNotifier;
import io.feedaudit.report.notify.Notices;
import io.feedaudit.report.notify.Notifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** When the user is told, and how. */
final class NoticeOptions {
    static final String COMMAND = "--notify-command";

    @Option(
            names = "--notify-on",
            paramLabel = "WHEN",
            description = "dead: when feeds are dead; change: when there is news (default: dead, and change in setup).")
    @Nullable
    String occasion;

    @Option(
            names = COMMAND,
            paramLabel = "CMD",
            description = "Run this shell command with the notice on standard input and its subject in "
                    + CommandNotifier.SUBJECT + ".")
    List<String> commands = new ArrayList<>();

    @Option(
            names = "--notify-timeout",
            paramLabel = "D",
            description = "How long to wait for that command, sendmail or the mail server (default: 30).")
    Duration deadline = Duration.ofSeconds(30);

    @Mixin
    MailOptions mail;

    /** Refuses incomplete options now, rather than after the audit. */
    Notices notices(Network network, Map<String, String> environment, Duration strikeGap) {
        OptionValues.checkOption(
                occasion == null || occasion.matches("(?i)dead|change"), "--notify-on takes dead or change");
        OptionValues.checkOption(!deadline.isZero(), "--notify-timeout must be more than 0");
        int threshold = requireNonNullElse(mail.threshold, 1);
        OptionValues.checkOption(threshold >= 0, "--mail-threshold must be 0 or more");
        List<Notifier> notifiers = new ArrayList<>();
        mail.mailer(network, environment, deadline).ifPresent(notifiers::add);
        for (int n = 0; n < commands.size(); n++) {
            OptionValues.checkOption(!commands.get(n).isBlank(), "--notify-command needs a command");
            notifiers.add(new CommandNotifier(n + 1, commands.get(n), environment, deadline));
        }
        OptionValues.checkOption(
                !notifiers.isEmpty() || (occasion == null && mail.threshold == null),
                (occasion != null ? "--notify-on" : "--mail-threshold") + " needs --mail-to or --notify-command");
        return new Notices(
                notifiers,
                "change".equalsIgnoreCase(occasion) ? Notices.Occasion.CHANGE : Notices.Occasion.DEAD,
                threshold,
                strikeGap);
    }
}
