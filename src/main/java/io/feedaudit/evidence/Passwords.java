package io.feedaudit.evidence;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides passwords in addresses, also in those that are too broken to parse. */
public final class Passwords {
    public static final String MASK = "***";

    private static final Pattern IN_AUTHORITY =
            Pattern.compile("((?:^(?!mailto:)|[/\\\\]{2}|^(?i:https?):/)[^/\\\\?#:]*+:)(?![/\\\\])[^/\\\\?#]*@");

    /** A password with an unescaped delimiter in it; digits alone would be a port. */
    private static final Pattern WITH_DELIMITER =
            Pattern.compile("(//[^/?#:\\s\\[]{0,256}+:)(?!\\d++(?:[/?#\\s]|$))\\S{0,1024}@");

    private Passwords() {}

    public static String mask(String text) {
        if (text.indexOf('@') < 0) {
            return text;
        }
        Matcher usual = IN_AUTHORITY.matcher(text);
        return (usual.find() ? usual : WITH_DELIMITER.matcher(text)).replaceAll("$1" + MASK + "@");
    }
}
