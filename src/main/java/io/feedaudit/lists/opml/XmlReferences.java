package io.feedaudit.lists.opml;

import java.util.Map;
import java.util.function.Function;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/** Character references in XML, read forgivingly. */
final class XmlReferences {
    private static final Map<String, String> PREDEFINED =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");
    private static final int LONGEST_NAME = 32;

    private XmlReferences() {}

    /** The name in a reference that starts at {@code ampersand}, or null for a bare ampersand. */
    static @Nullable String referenceAt(String text, int ampersand) {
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
    static @Nullable String xmlMeaning(String name) {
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
    static @Nullable String meaning(String name) {
        String xml = xmlMeaning(name);
        return xml != null || !Entities.isNamedEntity(name) ? xml : Entities.getByName(name);
    }

    /** Only references with their semicolon count, so that {@code ?a=1&copy=2} survives. */
    static String unescape(String text, Function<String, @Nullable String> meanings) {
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

    /** Whether XML 1.0 allows this character. */
    static boolean isAllowed(int code) {
        return (code >= 0x20 && code < 0xD800)
                || code == '\n'
                || code == '\r'
                || code == '\t'
                || (code >= 0xE000 && code <= 0xFFFD)
                || (code >= 0x10000 && code <= Character.MAX_CODE_POINT);
    }
}
