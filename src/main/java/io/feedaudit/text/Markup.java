package io.feedaudit.text;

import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Character references in XML and HTML, read forgivingly and written strictly. */
public final class Markup {
    private static final Pattern BARE_AMPERSAND = Pattern.compile("&(?!#?\\w{1,32}+;)");

    private Markup() {}

    /** Only references with their semicolon count, so that {@code ?a=1&copy=2} survives. */
    public static String unescape(String text) {
        return text.contains("&")
                ? Parser.unescapeEntities(BARE_AMPERSAND.matcher(text).replaceAll("&amp;"), true)
                : text;
    }

    /** Fit for XML and HTML, as text or between either kind of quotes. What XML forbids is left out. */
    public static String escape(String text) {
        StringBuilder out = new StringBuilder(text.length());
        text.codePoints().filter(Markup::isAllowed).forEach(code -> {
            switch (code) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                case '\'', '\n', '\r', '\t' -> out.append("&#").append(code).append(';');
                default -> out.appendCodePoint(code);
            }
        });
        return out.toString();
    }

    /** Whether XML 1.0 allows this character. */
    public static boolean isAllowed(int code) {
        return (code >= 0x20 && code < 0xD800)
                || code == '\n'
                || code == '\r'
                || code == '\t'
                || (code >= 0xE000 && code <= 0xFFFD)
                || (code >= 0x10000 && code <= Character.MAX_CODE_POINT);
    }
}
