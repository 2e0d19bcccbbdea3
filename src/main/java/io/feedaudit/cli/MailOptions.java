package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.report.notify.Envelope;
import io.feedaudit.report.notify.Mailer;
import io.feedaudit.report.notify.SendGridMailer;
import io.feedaudit.report.notify.SendmailMailer;
import io.feedaudit.report.notify.SmtpMailer;
import io.feedaudit.trouble.BadInputException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Stack;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** Whether and how the notice is mailed. */
final class MailOptions {
    private static final String SENDMAIL = "--sendmail";

    @Option(names = "--mail-to", paramLabel = "ADDRESS", description = "Mail the notice and dead_feeds.csv here.")
    List<String> to = new ArrayList<>();

    @Option(names = "--mail-from", paramLabel = "ADDRESS", description = "The sender.")
    @Nullable
    String from;

    @Option(
            names = "--mail-threshold",
            paramLabel = "N",
            description = "Notify when at least N feeds are dead; 0 is always (default: 1).")
    @Nullable
    Integer threshold;

    @Option(
            names = "--smtp",
            paramLabel = "URL",
            description = "smtp://[user@]host:port or smtps://...; password in " + SmtpMailer.PASSWORD + ".")
    @Nullable
    String smtp;

    @Option(
            names = "--sendgrid",
            paramLabel = "BASE_URL",
            arity = "0..1",
            parameterConsumer = OptionalBase.class,
            description = "Send through SendGrid; key in " + SendGridMailer.KEY + ".")
    @Nullable
    String sendgrid;

    @Option(
            names = SENDMAIL,
            paramLabel = "PATH",
            arity = "0..1",
            description = "Send through this machine's sendmail or msmtp.")
    @Nullable
    String sendmail;

    /** Takes the next word only if it is an address, so that {@code --sendgrid my.opml} keeps its list. */
    static final class OptionalBase implements CommandLine.IParameterConsumer {
        @Override
        public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
            option.setValue(
                    !words.isEmpty() && words.peek().matches("(?i)https?://.*")
                            ? words.pop()
                            : SendGridMailer.USUAL_BASE);
        }
    }

    /** Any word could be a program's path, so {@code --sendmail my.opml} keeps its list only if a path needs the "=". */
    static List<String> withBareSendmailClosed(List<String> words) {
        int options = words.contains("--") ? words.indexOf("--") : words.size();
        return IntStream.range(0, words.size())
                .mapToObj(n -> n < options && words.get(n).equals(SENDMAIL) ? SENDMAIL + "=" : words.get(n))
                .toList();
    }

    Optional<Mailer> mailer(Network network, Map<String, String> environment, Duration deadline) {
        long ways = Stream.of(smtp, sendgrid, sendmail).filter(Objects::nonNull).count();
        if (to.isEmpty() && from == null && ways == 0) {
            return Optional.empty();
        }
        OptionValues.checkOption(!to.isEmpty(), "mail needs --mail-to");
        OptionValues.checkOption(from != null, "mail needs --mail-from");
        OptionValues.checkOption(ways == 1, "mail needs one of --sendmail, --smtp or --sendgrid");
        Envelope envelope = new Envelope(requireNonNull(from), to);
        if (sendmail != null) {
            return Optional.of(new SendmailMailer(sendmail, envelope, environment, deadline));
        }
        if (smtp != null) {
            return Optional.of(new SmtpMailer(smtp, envelope, environment, network.trust()));
        }
        Address base = Address.parse(requireNonNull(sendgrid))
                .orElseThrow(() -> new BadInputException("--sendgrid takes a web address"));
        return Optional.of(new SendGridMailer(base, envelope, environment, network));
    }
}
