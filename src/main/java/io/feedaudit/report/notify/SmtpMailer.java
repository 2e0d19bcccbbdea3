package io.feedaudit.report.notify;

import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.fetch.system.Trust;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.trouble.UnavailableException;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.angus.mail.util.MailConnectException;
import org.jspecify.annotations.Nullable;

/** SMTP with STARTTLS when it is offered. A password is sent only over TLS, to a verified server. */
public final class SmtpMailer extends Mailer {
    public static final String PASSWORD = "FEED_AUDIT_SMTP_PASSWORD";
    private static final Pattern URL =
            Pattern.compile("(?i)smtp(s?)://(?:([^/]+)@)?([\\w.-]+|\\[[0-9a-f:]+])(?::(\\d{1,5}))?/?");
    private static final String PORTS = "Most servers take smtp:// on port 587, or smtps:// on port 465.";

    private final Trust trust;
    private final Duration patience;
    private final boolean implicitTls;
    private final String host;
    private final int port;
    private final @Nullable String user;
    private final @Nullable String password;

    public SmtpMailer(String url, Envelope envelope, Map<String, String> environment, Trust trust, Duration patience) {
        super(envelope);
        Matcher parts = URL.matcher(url);
        if (!parts.matches() || (parts.group(4) != null && Integer.parseInt(parts.group(4)) > 65535)) {
            throw new BadInputException(
                    "--smtp takes smtp://host:port or smtps://host:port, with user@ before the host for a login");
        }
        String login = parts.group(2);
        if (login != null && login.contains(":")) {
            throw new BadInputException("--smtp takes no password; put it in " + PASSWORD);
        }
        if (login != null && environment.getOrDefault(PASSWORD, "").isEmpty()) {
            throw new BadInputException("--smtp names a user, but " + PASSWORD + " is not set");
        }

        this.trust = trust;
        this.patience = patience;
        this.implicitTls = !parts.group(1).isEmpty();
        this.host = parts.group(3).replaceAll("[\\[\\]]", "");
        this.port = parts.group(4) != null
                ? Integer.parseInt(parts.group(4))
                : implicitTls ? 465 : login != null ? 587 : 25;
        this.user = login == null ? null : PercentEncoding.decode(login);
        this.password = login == null ? null : environment.get(PASSWORD);
    }

    @Override
    void send(Notice notice) {
        String what = "the mail was not sent through " + host + ":" + port;
        try {
            InetAddress ownRelay = ownRelay();
            Session session = Session.getInstance(settings(ownRelay == null));
            try (Transport transport = session.getTransport("smtp")) {
                transport.connect(ownRelay == null ? host : ownRelay.getHostAddress(), port, user, password);
                MimeMessage message = new MailMessage(notice).message(session, envelope);
                transport.sendMessage(message, message.getAllRecipients());
            }
        } catch (MessagingException | IOException failed) {
            throw new UnavailableException(what + ": " + Causes.describe(failed) + "\n" + advice(failed));
        }
    }

    private String advice(Exception failure) {
        Predicate<Class<?>> causedBy = type -> Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(type::isInstance);
        if (failure instanceof AuthenticationFailedException) {
            return "The server refuses the login. Many providers, such as Gmail, iCloud and Fastmail, want an app password in "
                    + PASSWORD + ", not the one that you sign in with. The user is often your whole address.";
        }
        if (failure instanceof SendFailedException) {
            return user == null
                    ? "The server may want a login: put your user name and an @ before its name in --smtp, and set "
                            + PASSWORD + "."
                    : "Check --mail-to, and that --mail-from is an address of the account that logs in.";
        }
        if (causedBy.test(UnknownHostException.class)) {
            return "Check how the server's name is spelled.";
        }
        if (causedBy.test(CertificateException.class)) {
            return "Its TLS certificate is not trusted. Use the name that the certificate is for, or give its authority with --ca-cert.";
        }
        if (causedBy.test(MailConnectException.class)) {
            return "Check the name and the port; many networks block port 25. " + PORTS;
        }
        return "The server may "
                + (implicitTls ? "not speak TLS from the start" : "want TLS from the start, or have none,")
                + " on this port. " + PORTS;
    }

    /**
     * Set for a relay on this machine that needs no login. Such a relay often has a certificate that nobody signed, and
     * nobody stands between it and us. The address that was looked at is the one that is dialled.
     */
    private @Nullable InetAddress ownRelay() throws IOException {
        if (implicitTls || user != null) {
            return null;
        }
        InetAddress address = InetAddress.getByName(host);
        return address.isLoopbackAddress() ? address : null;
    }

    private Properties settings(boolean verified) throws IOException {
        Properties settings = new Properties();
        settings.setProperty("mail.from", envelope.from.getAddress());
        if (verified) {
            settings.put("mail.smtp.ssl.socketFactory", trust.sockets());
        } else {
            settings.setProperty("mail.smtp.ssl.trust", "*");
        }
        long millis = Math.min(patience.toMillis(), Integer.MAX_VALUE);
        Map.of(
                        "ssl.enable",
                        implicitTls,
                        "ssl.checkserveridentity",
                        verified,
                        "socketFactory.fallback",
                        false,
                        "starttls.enable",
                        !implicitTls,
                        "starttls.required",
                        !implicitTls && user != null,
                        "auth",
                        user != null,
                        "connectiontimeout",
                        millis,
                        "timeout",
                        millis,
                        "writetimeout",
                        millis)
                .forEach((name, value) -> settings.setProperty("mail.smtp." + name, value.toString()));
        return settings;
    }
}
