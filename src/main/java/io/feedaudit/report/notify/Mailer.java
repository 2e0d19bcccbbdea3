package io.feedaudit.report.notify;

/** A way to send mail. They share one memory of what was told, so changing the way repeats nothing. */
public abstract class Mailer extends Notifier {
    final Envelope envelope;

    Mailer(Envelope envelope) {
        this.envelope = envelope;
    }

    @Override
    final String channel() {
        return "mail";
    }

    @Override
    final String receipt() {
        return "Mailed to " + String.join(", ", envelope.recipients());
    }
}
