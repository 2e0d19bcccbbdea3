package io.feedaudit.report.notify;

import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.io.IOException;
import java.util.List;

/** The sender, and each recipient once. */
public final class Envelope {
    final InternetAddress from;
    final List<InternetAddress> to;

    public Envelope(String from, List<String> to) {
        List<InternetAddress> senders = parse("--mail-from", from);
        if (senders.size() > 1) {
            throw new BadInputException("--mail-from takes one address");
        }
        this.from = senders.get(0);
        this.to = to.stream()
                .flatMap(text -> parse("--mail-to", text).stream())
                .distinct()
                .toList();
    }

    List<String> recipients() {
        return to.stream().map(InternetAddress::getAddress).toList();
    }

    private static List<InternetAddress> parse(String option, String text) {
        try {
            InternetAddress[] addresses = InternetAddress.parse(text, true);
            for (InternetAddress address : addresses) {
                address.validate();
                address.setPersonal(address.getPersonal(), "UTF-8");
            }
            if (addresses.length > 0 && Plain.line(text).equals(text)) {
                return List.of(addresses);
            }
        } catch (AddressException | IOException expected) {
            // The message below says it more plainly.
        }
        throw new BadInputException(option + ": '" + Plain.line(text) + "' is not a mail address");
    }
}
