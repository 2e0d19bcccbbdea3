package io.feedaudit.report.notify;

import io.feedaudit.report.files.Reports;
import io.feedaudit.result.AuditResult;
import jakarta.activation.DataHandler;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.util.ByteArrayDataSource;

/** A notice as a mail. */
record MailMessage(Notice notice) {
    /** {@code dead_feeds.csv}; empty if the run wrote none. */
    byte[] attachment() {
        AuditResult result = notice.result();
        return result == null ? new byte[0] : Reports.attachment(result);
    }

    MimeMessage message(Session session, Envelope envelope) throws MessagingException {
        MimeBodyPart body = new MimeBodyPart();
        body.setContent(new MimeMultipart("alternative", part(notice.text(), "plain"), part(notice.html(), "html")));
        MimeMultipart all = new MimeMultipart("mixed", body);
        byte[] attachment = attachment();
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
        message.setSubject(notice.subject(), "UTF-8");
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
}
