package io.feedaudit.evidence;

import java.util.Locale;

/** What history, decisions, results and readers know a subscription by: its address as listed, with the password masked. */
public record FeedKey(String text) {
    public FeedKey {
        text = Passwords.mask(text.strip());
    }

    /** Without what people leave out or add when they type an address: the scheme, www, a final slash and capitals. */
    public String bare() {
        String lower = text.toLowerCase(Locale.ROOT);
        String rest = lower.contains("://") ? lower.substring(lower.indexOf("://") + 3) : lower;
        String site = rest.startsWith("www.") ? rest.substring(4) : rest;
        return site.endsWith("/") ? site.substring(0, site.length() - 1) : site;
    }

    @Override
    public String toString() {
        return text;
    }
}
