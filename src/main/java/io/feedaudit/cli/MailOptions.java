package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.Network;
import io.feedaudit.mail.Envelope;
import io.feedaudit.mail.Mailer;
import io.feedaudit.mail.SendGridMailer;
import io.feedaudit.mail.SmtpMailer;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** Whether and how the summary is mailed. */
final class MailOptions {
    @Option(names = "--mail-to", paramLabel = "ADDRESS", description = "Mail the summary and dead_feeds.csv here.")
    List<String> to = new ArrayList<>();

    @Option(names = "--mail-from", paramLabel = "ADDRESS", description = "The sender.")
    @Nullable
    String from;

    @Option(
            names = "--mail-threshold",
            paramLabel = "N",
            description = "Mail when at least N feeds are dead; 0 mails always (default: 1).")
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

    int threshold() {
        return requireNonNullElse(threshold, 1);
    }

    /** Refuses incomplete options now, rather than after the audit. */
    Optional<Mailer> mailer(Network network, Map<String, String> environment) {
        if (to.isEmpty() && from == null && threshold == null && smtp == null && sendgrid == null) {
            return Optional.empty();
        }
        Units.require(!to.isEmpty(), "mail needs --mail-to");
        Units.require(from != null, "mail needs --mail-from");
        Units.require((smtp == null) != (sendgrid == null), "mail needs either --smtp or --sendgrid");
        Units.require(threshold() >= 0, "--mail-threshold must be 0 or more");
        Envelope envelope = new Envelope(requireNonNull(from), to);
        if (smtp != null) {
            return Optional.of(new SmtpMailer(smtp, envelope, environment, network.trust()));
        }
        Address base = Address.parse(requireNonNull(sendgrid))
                .orElseThrow(() -> new BadInputException("--sendgrid takes a web address"));
        return Optional.of(new SendGridMailer(base, envelope, environment, network));
    }
}
