package io.feedaudit.report.notify;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.ApiClient;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.report.files.Reports;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import jakarta.mail.internet.InternetAddress;
import java.util.Base64;
import java.util.Map;

/** SendGrid's v3 API. */
public final class SendGridMailer extends Mailer {
    public static final String KEY = "SENDGRID_API_KEY";
    public static final String USUAL_BASE = "https://api.sendgrid.com";

    private final Address base;
    private final String key;
    private final Network network;

    public SendGridMailer(Address base, Envelope envelope, Map<String, String> environment, Network network) {
        super(envelope);
        this.base = base;
        this.key = environment.getOrDefault(KEY, "").strip();
        this.network = network;
        if (key.isEmpty()) {
            throw new BadInputException("--sendgrid needs a key in " + KEY);
        }
    }

    @Override
    void send(Notice notice) {
        try (ApiClient api = new ApiClient("the mail was not sent through SendGrid", base, network)) {
            ApiClient.Response response = api.call(
                    "POST",
                    "/v3/mail/send",
                    Map.of("Authorization", "Bearer " + key, "Content-Type", "application/json"),
                    request(notice).toString());
            if (!response.succeeded()) {
                throw api.refusal(
                        response,
                        String.join("; ", response.json().path("errors").findValuesAsText("message")));
            }
        } catch (UnavailableException failed) {
            throw new UnavailableException(failed.getMessage() + "\nCheck that the key in " + KEY
                    + " may send mail, and that SendGrid has verified the address in --mail-from.");
        }
    }

    private ObjectNode request(Notice notice) {
        ObjectNode request = JsonNodeFactory.instance.objectNode();
        ArrayNode to = request.putArray("personalizations").addObject().putArray("to");
        // SendGrid refuses a comma or a semicolon in a recipient's name.
        envelope.to.forEach(recipient -> fill(
                to.addObject(),
                recipient,
                nameOf(recipient).replaceAll("\\s*[,;]\\s*", " ").strip()));
        fill(request.putObject("from"), envelope.from, nameOf(envelope.from));
        request.put("subject", notice.subject());
        ArrayNode content = request.putArray("content");
        content.addObject().put("type", "text/plain").put("value", notice.text());
        content.addObject().put("type", "text/html").put("value", notice.html());
        // Tracking would rewrite the feeds' addresses.
        request.putObject("tracking_settings")
                .putObject("click_tracking")
                .put("enable", false)
                .put("enable_text", false);
        byte[] attachment = new MailMessage(notice).attachment();
        if (attachment.length > 0) {
            request.putArray("attachments")
                    .addObject()
                    .put("filename", Reports.DEAD_CSV)
                    .put("type", "text/csv")
                    .put("content", Base64.getEncoder().encodeToString(attachment));
        }
        return request;
    }

    private static void fill(ObjectNode person, InternetAddress address, String name) {
        person.put("email", address.getAddress());
        if (!name.isEmpty()) {
            person.put("name", name);
        }
    }

    private static String nameOf(InternetAddress address) {
        return requireNonNullElse(address.getPersonal(), "");
    }
}
