package io.feedaudit.evidence;

import java.util.regex.Pattern;

/** What history, decisions, results and readers know a subscription by: its address as listed, with the password masked. */
public record FeedKey(String text) {
    private static final Pattern SPELLING = Pattern.compile("(?i)^(?:[a-z]++://)?(?:www\\.)?|/(?=$|\\?)");

    public FeedKey {
        text = Passwords.mask(text.strip());
    }

    /** The same for all spellings that differ only by the scheme, www or a final slash. */
    public String bare() {
        return SPELLING.matcher(text).replaceAll("");
    }

    @Override
    public String toString() {
        return text;
    }
}
