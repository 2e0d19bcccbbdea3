package io.feedaudit.report.notify;

/** One way to reach the user. */
public interface Notifier {
    /** Names the file that remembers what was told this way. */
    String channel();

    /** A line for the terminal, once it is delivered. */
    String receipt();

    /** Delivers it, or throws {@link io.feedaudit.trouble.UnavailableException}. */
    void send(Notice notice);
}
