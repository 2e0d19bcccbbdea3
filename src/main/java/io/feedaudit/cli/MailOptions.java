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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether and how the notice is mailed. */
final class MailOptions {
    static final String SENDMAIL = "--sendmail";
    static final String SENDGRID = "--sendgrid";
    static final List<String> WAYS = List.of(SENDMAIL, "--smtp", SENDGRID);

    @Option(names = "--mail-to", paramLabel = "ADDRESS", description = "Mail the notice and dead_feeds.csv here.")
    List<String> to = new ArrayList<>();

    @Option(names = "--mail-from", paramLabel = "ADDRESS", description = "The sender; setup takes the first --mail-to.")
    @Nullable
    String from;

    @Option(
            names = "--mail-threshold",
            paramLabel = "N",
            description = "With --notify-on dead, notify from N dead feeds on; 0 is always (default: 1).")
    @Nullable
    Integer threshold;

    @Option(
            names = "--smtp",
            paramLabel = "URL",
            description = "smtp://[user@]host:port or smtps://...; password in " + SmtpMailer.PASSWORD + ".")
    @Nullable
    String smtp;

    @Option(
            names = SENDGRID,
            paramLabel = "BASE_URL",
            arity = "0..1",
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

    /**
     * So that {@code --sendmail my.opml} keeps its list. Any word could be a program's path, which therefore needs the
     * "="; {@code --sendgrid} takes the next word if that is an address.
     */
    static List<String> withOptionalValuesClosed(List<String> words) {
        List<String> closed = new ArrayList<>(words);
        for (int n = 0; n < words.size() && !words.get(n).equals("--"); n++) {
            boolean beforeAddress = n + 1 < words.size() && words.get(n + 1).matches("(?i)https?://.*");
            if (words.get(n).equals(SENDMAIL) || (words.get(n).equals(SENDGRID) && !beforeAddress)) {
                closed.set(n, words.get(n) + "=");
            }
        }
        return closed;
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
            return Optional.of(new SmtpMailer(smtp, envelope, environment, network.trust(), deadline));
        }
        Address base = Address.parse(requireNonNull(sendgrid).isEmpty() ? SendGridMailer.USUAL_BASE : sendgrid)
                .orElseThrow(() -> new BadInputException("--sendgrid takes a web address"));
        return Optional.of(new SendGridMailer(base, envelope, environment, network));
    }
}
