package io.feedaudit.text;

import java.util.regex.Pattern;

/** Commands for a person to paste. */
public final class Shell {
    private static final Pattern HARMLESS = Pattern.compile("[\\w@%+=:,./-]+");

    private Shell() {}

    /** As one word of a POSIX shell. */
    public static String quote(String word) {
        return HARMLESS.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
