package io.feedaudit.text;

import java.util.Map;
import java.util.function.Function;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/** Character references in XML, read forgivingly and written strictly. */
public final class Markup {
    private static final Map<String, String> PREDEFINED =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");
    private static final int LONGEST_NAME = 32;

    private Markup() {}

    /** The name in a reference that starts at {@code ampersand}, or null for a bare ampersand. */
    public static @Nullable String referenceAt(String text, int ampersand) {
        int limit = Math.min(text.length(), ampersand + LONGEST_NAME + 2);
        for (int at = ampersand + 1; at < limit; at++) {
            char c = text.charAt(at);
            if (c == ';') {
                return at > ampersand + 1 ? text.substring(ampersand + 1, at) : null;
            }
            if (!(c < 128 && Character.isLetterOrDigit(c)) && !(c == '#' && at == ampersand + 1)) {
                return null;
            }
        }
        return null;
    }

    /** What a reference means in XML without a DTD, or null. */
    public static @Nullable String xmlMeaning(String name) {
        if (!name.startsWith("#")) {
            return PREDEFINED.get(name);
        }
        try {
            int code = name.startsWith("#x")
                    ? Integer.parseInt(name.substring(2), 16)
                    : Integer.parseInt(name.substring(1));
            return isAllowed(code) ? Character.toString(code) : null;
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    /** What a reference means in XML or HTML, or null. */
    public static @Nullable String meaning(String name) {
        String xml = xmlMeaning(name);
        return xml != null || !Entities.isNamedEntity(name) ? xml : Entities.getByName(name);
    }

    /** Only references with their semicolon count, so that {@code ?a=1&copy=2} survives. */
    public static String unescape(String text) {
        return unescape(text, Markup::meaning);
    }

    public static String unescape(String text, Function<String, @Nullable String> meanings) {
        int ampersand = text.indexOf('&');
        if (ampersand < 0) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length());
        int copied = 0;
        for (; ampersand >= 0; ampersand = text.indexOf('&', ampersand + 1)) {
            String name = referenceAt(text, ampersand);
            String meant = name == null ? null : meanings.apply(name);
            if (name != null && meant != null) {
                out.append(text, copied, ampersand).append(meant);
                copied = ampersand + name.length() + 2;
            }
        }
        return out.append(text, copied, text.length()).toString();
    }

    /** Fit for XML and HTML, as text or between either kind of quotes. What XML forbids is left out. */
    public static String escape(String text) {
        int at = plainEnd(text);
        if (at == text.length()) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length() + 16).append(text.substring(0, at));
        while (at < text.length()) {
            int code = text.codePointAt(at);
            at += Character.charCount(code);
            switch (code) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                case '\'', '\n', '\r', '\t' -> out.append("&#").append(code).append(';');
                default -> {
                    if (isAllowed(code)) {
                        out.appendCodePoint(code);
                    }
                }
            }
        }
        return out.toString();
    }

    /** Most text needs no escape, and can be passed on as it is. */
    private static int plainEnd(String text) {
        char[] chars = text.toCharArray();
        int at = 0;
        for (; at < chars.length; at++) {
            char c = chars[at];
            if (c < ' ' || c >= 0xD800 || c == '&' || c == '<' || c == '>' || c == '"' || c == '\'') {
                break;
            }
        }
        return at;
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
