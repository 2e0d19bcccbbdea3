package io.feedaudit.lists.opml;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.text.Markup;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/** Character references in XML, read forgivingly. Only those with their semicolon count, so that {@code ?a=1&copy=2} survives. */
final class XmlReferences {
    private static final Map<String, String> PREDEFINED =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");
    private static final Pattern REFERENCE = Pattern.compile("&([#\\p{Alnum}]\\p{Alnum}{0,31}+);");
    /** A reference, a character of markup, or one that XML forbids. */
    private static final Pattern SUSPECT =
            Pattern.compile(REFERENCE + "|[&<\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

    private XmlReferences() {}

    /** {@code entities} are the document's own. */
    static String unescape(String text, Map<String, String> entities) {
        return REFERENCE.matcher(text).replaceAll(found -> {
            String meant = entities.getOrDefault(found.group(1), meaning(found.group(1)));
            return Matcher.quoteReplacement(requireNonNullElse(meant, found.group()));
        });
    }

    /** The same text as XML allows it, where these entities are declared. */
    static String mended(String text, Set<String> declared) {
        return SUSPECT.matcher(text).replaceAll(found -> {
            String name = found.group(1);
            if (name == null) {
                return Markup.escape(found.group());
            }
            if (xmlMeaning(name) != null || declared.contains(name)) {
                return found.group();
            }
            String meant = meaning(name);
            return meant == null
                    ? Markup.escape(found.group())
                    : meant.codePoints().mapToObj(code -> "&#" + code + ";").collect(Collectors.joining());
        });
    }

    /** What a reference means in XML or HTML, or null. */
    private static @Nullable String meaning(String name) {
        String xml = xmlMeaning(name);
        return xml != null || !Entities.isNamedEntity(name) ? xml : Entities.getByName(name);
    }

    /** What a reference means in XML without a DTD, or null. */
    private static @Nullable String xmlMeaning(String name) {
        if (!name.startsWith("#")) {
            return PREDEFINED.get(name);
        }
        try {
            int code = name.startsWith("#x")
                    ? Integer.parseInt(name.substring(2), 16)
                    : Integer.parseInt(name.substring(1));
            return Markup.isAllowed(code) ? Character.toString(code) : null;
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }
}
