package io.feedaudit.text;

import java.util.regex.Pattern;

/** Commands for a person to paste. */
public final class Shell {
    private static final Pattern HARMLESS = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern HARMLESS_ON_WINDOWS = Pattern.compile("[\\w:./\\\\-]+");

    private Shell() {}

    /** As one word of this system's shell. */
    public static String quote(String word) {
        return quote(word, System.getProperty("os.name", "").startsWith("Windows"));
    }

    /** {@code cmd.exe} has no way to quote a quote. Only an address can hold one, and there it has an escape. */
    static String quote(String word, boolean windows) {
        if (windows) {
            return HARMLESS_ON_WINDOWS.matcher(word).matches() ? word : '"' + word.replace("\"", "%22") + '"';
        }
        return HARMLESS.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
