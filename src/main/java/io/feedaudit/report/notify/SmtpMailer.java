package io.feedaudit.report.notify;

import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.fetch.system.Trust;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SMTP with STARTTLS when it is offered. A password is sent only over TLS, to a verified server. */
public final class SmtpMailer extends Mailer {
    public static final String PASSWORD = "FEED_AUDIT_SMTP_PASSWORD";
    private static final Pattern URL =
            Pattern.compile("(?i)smtp(s?)://(?:([^/]+)@)?([\\w.-]+|\\[[0-9a-f:]+])(?::(\\d{1,5}))?/?");
    private static final String PATIENCE_MILLIS = "30000";

    private final Trust trust;
    private final boolean implicitTls;
    private final String host;
    private final int port;
    private final @Nullable String user;
    private final @Nullable String password;

    public SmtpMailer(String url, Envelope envelope, Map<String, String> environment, Trust trust) {
        super(envelope);
        Matcher parts = URL.matcher(url);
        if (!parts.matches() || (parts.group(4) != null && Integer.parseInt(parts.group(4)) > 65535)) {
            throw new BadInputException("--smtp takes smtp://[user@]host:port or smtps://[user@]host:port");
        }
        String login = parts.group(2);
        if (login != null && login.contains(":")) {
            throw new BadInputException("--smtp takes no password; put it in " + PASSWORD);
        }
        if (login != null && environment.getOrDefault(PASSWORD, "").isEmpty()) {
            throw new BadInputException("--smtp names a user, but " + PASSWORD + " is not set");
        }

        this.trust = trust;
        this.implicitTls = !parts.group(1).isEmpty();
        this.host = parts.group(3).replaceAll("[\\[\\]]", "");
        this.port = parts.group(4) != null
                ? Integer.parseInt(parts.group(4))
                : implicitTls ? 465 : login != null ? 587 : 25;
        this.user = login == null ? null : PercentEncoding.decode(login);
        this.password = login == null ? null : environment.get(PASSWORD);
    }

    @Override
    public void send(Notice notice) {
        String what = "the mail was not sent through " + host + ":" + port;
        try {
            InetAddress ownRelay = ownRelay();
            Session session = Session.getInstance(settings(ownRelay == null));
            try (Transport transport = session.getTransport("smtp")) {
                transport.connect(ownRelay == null ? host : ownRelay.getHostAddress(), port, user, password);
                MimeMessage message = new MailMessage(notice).message(session, envelope);
                transport.sendMessage(message, message.getAllRecipients());
            }
        } catch (AuthenticationFailedException refused) {
            throw new UnavailableException(what + ": it refuses the login", refused);
        } catch (MessagingException | IOException failed) {
            throw new UnavailableException(what, failed);
        }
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
                        PATIENCE_MILLIS,
                        "timeout",
                        PATIENCE_MILLIS,
                        "writetimeout",
                        PATIENCE_MILLIS)
                .forEach((name, value) -> settings.setProperty("mail.smtp." + name, value.toString()));
        return settings;
    }
}
