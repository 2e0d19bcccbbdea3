package io.feedaudit.evidence;

import org.jspecify.annotations.Nullable;

/** What history, decisions, results and readers know a subscription by: its address as listed, with the password masked. */
public record FeedKey(String text) {
    public FeedKey {
        text = Passwords.mask(text.strip());
    }

    /** Written out, since a record's own is slow until it is compiled, and every feed is looked up many times. */
    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FeedKey key && text.equals(key.text);
    }

    @Override
    public String toString() {
        return text;
    }
}
