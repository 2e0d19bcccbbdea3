package io.feedaudit.report.notify.mail;

import io.feedaudit.report.Templates;
import io.feedaudit.report.files.Reports;
import io.feedaudit.report.notify.Notice;
import io.feedaudit.store.run.AuditResult;
import jakarta.activation.DataHandler;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.util.ByteArrayDataSource;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;

/** A notice as a mail. */
final class MailMessage {
    final String subject;
    final String text;
    final String html;

    /** {@code dead_feeds.csv}; empty if the run wrote none. */
    final byte[] attachment;

    MailMessage(Notice notice) {
        AuditResult result = notice.result();
        this.subject = notice.subject();
        this.text = notice.text();
        this.html = html(notice);
        this.attachment = result == null ? new byte[0] : Reports.attachment(result);
    }

    MimeMessage message(Session session, Envelope envelope) throws MessagingException {
        MimeBodyPart body = new MimeBodyPart();
        body.setContent(new MimeMultipart("alternative", part(text, "plain"), part(html, "html")));
        MimeMultipart all = new MimeMultipart("mixed", body);
        if (attachment.length > 0) {
            MimeBodyPart file = new MimeBodyPart();
            file.setDataHandler(new DataHandler(new ByteArrayDataSource(attachment, "text/csv; charset=UTF-8")));
            file.setFileName(Reports.DEAD_CSV);
            // As text, its line ends would be at the mercy of every relay.
            file.setHeader("Content-Transfer-Encoding", "base64");
            all.addBodyPart(file);
        }
        MimeMessage message = new MimeMessage(session);
        message.setFrom(envelope.from);
        message.setRecipients(Message.RecipientType.TO, envelope.to.toArray(InternetAddress[]::new));
        message.setSubject(subject, "UTF-8");
        message.setHeader("Auto-Submitted", "auto-generated");
        message.setContent(all);
        message.saveChanges();
        return message;
    }

    private static MimeBodyPart part(String text, String subtype) throws MessagingException {
        MimeBodyPart part = new MimeBodyPart();
        part.setText(text, "UTF-8", subtype);
        return part;
    }

    private static String html(Notice notice) {
        List<Map<String, Object>> sections = notice.sections().stream()
                .map(section -> Map.of("heading", section.heading(), "lines", section.lines()))
                .toList();
        StringWriter html = new StringWriter();
        Templates.fill(MailMessage.class, "letter.mustache", Map.of("sections", sections), html);
        return html.toString();
    }
}
