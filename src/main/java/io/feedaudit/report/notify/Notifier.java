package io.feedaudit.report.notify;

/** One way to reach the user. */
public abstract class Notifier {
    /** Names the file that remembers what was told this way. */
    abstract String channel();

    /** A line for the terminal, once it is delivered. */
    abstract String receipt();

    /** Delivers it, or throws {@link io.feedaudit.trouble.UnavailableException} with what to try. */
    abstract void send(Notice notice);
}
