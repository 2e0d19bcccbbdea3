package io.feedaudit.evidence;

/** What history, decisions, results and readers know a subscription by: its address as listed, with the password masked. */
public record FeedKey(String text) {

    public FeedKey {
        text = Passwords.mask(text.strip());
    }

    @Override
    public String toString() {
        return text;
    }
}
