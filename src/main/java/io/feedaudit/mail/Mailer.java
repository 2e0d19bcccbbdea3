package io.feedaudit.mail;

/** Delivers a letter, or throws {@link io.feedaudit.trouble.UnavailableException}. */
public interface Mailer {
    void send(Letter letter);
}
