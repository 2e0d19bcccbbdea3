package io.feedaudit.mail;

import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.fetch.Trust;
import io.feedaudit.report.Reports;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import jakarta.activation.DataHandler;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.util.ByteArrayDataSource;
import java.io.IOException;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SMTP with STARTTLS when it is offered. A password is sent only over TLS, and certificates are verified. */
public final class SmtpMailer implements Mailer {
    public static final String PASSWORD = "FEED_AUDIT_SMTP_PASSWORD";
    private static final Pattern URL =
            Pattern.compile("(?i)smtp(s?)://(?:([^/]+)@)?([\\w.-]+|\\[[0-9a-f:]+])(?::(\\d{1,5}))?/?");
    private static final String PATIENCE_MILLIS = "30000";

    private final Envelope envelope;
    private final Trust trust;
    private final boolean implicitTls;
    private final String host;
    private final int port;
    private final @Nullable String user;
    private final @Nullable String password;

    public SmtpMailer(String url, Envelope envelope, Map<String, String> environment, Trust trust) {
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
        this.envelope = envelope;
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
    public void send(Letter letter) {
        String what = "the mail was not sent through " + host + ":" + port;
        try {
            Session session = Session.getInstance(settings());
            try (Transport transport = session.getTransport("smtp")) {
                transport.connect(host, port, user, password);
                MimeMessage message = message(session, letter);
                transport.sendMessage(message, message.getAllRecipients());
            }
        } catch (AuthenticationFailedException refused) {
            throw new UnavailableException(what + ": it refuses the login", refused);
        } catch (MessagingException | IOException failed) {
            throw new UnavailableException(what, failed);
        }
    }

    private Properties settings() throws IOException {
        Properties settings = new Properties();
        settings.setProperty("mail.from", envelope.from.getAddress());
        settings.put("mail.smtp.ssl.socketFactory", trust.sockets());
        Map.of(
                        "ssl.enable",
                        implicitTls,
                        "ssl.checkserveridentity",
                        true,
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

    private MimeMessage message(Session session, Letter letter) throws MessagingException {
        MimeBodyPart body = new MimeBodyPart();
        body.setContent(new MimeMultipart("alternative", text(letter.text, "plain"), text(letter.html, "html")));
        MimeMultipart all = new MimeMultipart("mixed", body);
        if (letter.attachment.length > 0) {
            MimeBodyPart file = new MimeBodyPart();
            file.setDataHandler(new DataHandler(new ByteArrayDataSource(letter.attachment, "text/csv; charset=UTF-8")));
            file.setFileName(Reports.DEAD_CSV);
            // As text, its line ends would be at the mercy of every relay.
            file.setHeader("Content-Transfer-Encoding", "base64");
            all.addBodyPart(file);
        }
        MimeMessage message = new MimeMessage(session);
        message.setFrom(envelope.from);
        message.setRecipients(Message.RecipientType.TO, envelope.to.toArray(InternetAddress[]::new));
        message.setSubject(letter.subject, "UTF-8");
        message.setHeader("Auto-Submitted", "auto-generated");
        message.setContent(all);
        message.saveChanges();
        return message;
    }

    private static MimeBodyPart text(String text, String subtype) throws MessagingException {
        MimeBodyPart part = new MimeBodyPart();
        part.setText(text, "UTF-8", subtype);
        return part;
    }
}
