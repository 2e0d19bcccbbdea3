package io.feedaudit.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.Feed;
import io.feedaudit.text.Encodings;
import io.feedaudit.text.Markup;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads what is plainly a feed but not well-formed. It forgives text before the feed, control characters, bare
 * ampersands, undeclared prefixes and entities, unbalanced tags and a missing end. It builds no tree, so neither
 * depth nor size costs memory.
 */
final class LenientXml {
    private static final int LONGEST_TAG = 4096;
    private static final int MOST_BYTES_A_CHARACTER = 3;
    private static final Set<String> QUOTING = Set.of("script", "textarea", "pre", "code", "xmp", "template");

    /** In UTF-8. Only what is wanted of it is decoded. */
    private final byte[] text;

    private final Charset encoding;
    private final FeedBuilder builder;
    private final FeedElements.Attributes attributes = this::attribute;
    private int position;
    private int attributesFrom;
    private int attributesTo;
    private @Nullable FeedElements elements;
    private String root = "";
    private boolean atom;
    private boolean inPage;
    private String quotedBy = "";

    LenientXml(byte[] bytes, Encodings.Detected encoding, FeedBuilder builder) {
        this.encoding = encoding.charset();
        this.text = this.encoding.equals(UTF_8) ? bytes : encoding.decode(bytes).getBytes(UTF_8);
        this.builder = builder;
    }

    /** Null if this is no feed. */
    @Nullable
    Feed read(String complaint) {
        while (position < text.length) {
            int open = XmlBytes.indexOf(text, '<', position, text.length);
            characters(open, true);
            position = open;
            if (open < text.length) {
                markup();
            }
        }
        if (elements == null) {
            return null;
        }
        elements.finish();
        return elements.isFeed(root, atom)
                ? elements.toFeed(root.equals("feed") ? "Atom" : "RSS", encoding, complaint)
                : null;
    }

    private void markup() {
        if (has("<![CDATA[", position)) {
            position += "<![CDATA[".length();
            int end = find("]]>");
            characters(end, false);
            position = end + 3;
        } else if (has("<!--", position)) {
            position = find("-->") + 3;
        } else {
            tag();
        }
    }

    private void tag() {
        boolean closing = has('/', position + 1);
        int nameStart = position + (closing ? 2 : 1);
        int nameEnd = nameStart;
        int colon = nameStart - 1;
        for (; nameEnd < text.length && isNameCharacter(text[nameEnd]); nameEnd++) {
            colon = text[nameEnd] == ':' ? nameEnd : colon;
        }
        int end = nameEnd;
        while (end < text.length && text[end] != '>' && text[end] != '<') {
            end++;
        }
        if (nameEnd == nameStart || !has('>', end)) {
            characters(position + 1, false);
            position++;
            return;
        }
        String prefix = colon <= nameStart ? "" : decoded(nameStart, colon);
        String name = decoded(colon + 1, nameEnd).toLowerCase(Locale.ROOT);
        attributesFrom = nameEnd;
        attributesTo = Math.min(end, nameEnd + LONGEST_TAG);
        position = end + 1;
        if (elements == null) {
            beforeTheFeed(prefix, name, closing);
            return;
        }
        if (!closing) {
            elements.start(prefix, name, attributes);
        }
        if (closing || text[end - 1] == '/') {
            elements.end(prefix, name);
        }
    }

    /** PHP's warnings may come first, but a page that shows or embeds a feed is still a page. */
    private void beforeTheFeed(String prefix, String name, boolean closing) {
        if (!quotedBy.isEmpty()) {
            quotedBy = closing && name.equals(quotedBy) ? "" : quotedBy;
        } else if (closing) {
            inPage &= !name.equals("html");
        } else if (QUOTING.contains(name)) {
            quotedBy = name;
        } else if (name.equals("title")) {
            inPage = true;
        } else if (!inPage && (FeedElements.isRoot(name) || name.equals("channel"))) {
            root = name;
            atom = decoded(attributesFrom, attributesTo)
                    .toLowerCase(Locale.ROOT)
                    .contains("atom");
            elements = new FeedElements(builder, prefix, attributes);
        }
    }

    private void characters(int end, boolean escaped) {
        if (elements != null && elements.wantsText()) {
            String piece =
                    decoded(position, Math.min(end, position + FeedElements.LONGEST_TEXT * MOST_BYTES_A_CHARACTER));
            piece = piece.substring(0, Math.min(piece.length(), FeedElements.LONGEST_TEXT));
            elements.text(escaped ? Markup.unescape(piece) : piece);
        }
    }

    private String decoded(int from, int to) {
        return new String(text, from, to - from, UTF_8);
    }

    private int find(String closer) {
        int at = XmlBytes.indexOf(text, closer.charAt(0), position, text.length);
        while (at < text.length && !has(closer, at)) {
            at = XmlBytes.indexOf(text, closer.charAt(0), at + 1, text.length);
        }
        return at;
    }

    private boolean has(String ascii, int at) {
        for (int n = 0; n < ascii.length(); n++) {
            if (!has(ascii.charAt(n), at + n)) {
                return false;
            }
        }
        return true;
    }

    private boolean has(char ascii, int at) {
        return at < text.length && text[at] == ascii;
    }

    /** Of the tag that was read last. */
    private @Nullable String attribute(String name) {
        String tag = decoded(attributesFrom, attributesTo);
        for (int at = tag.indexOf(name + "="); at > 0; at = tag.indexOf(name + "=", at + 1)) {
            int open = at + name.length() + 1;
            if (Character.isWhitespace(tag.charAt(at - 1))
                    && open < tag.length()
                    && "\"'".indexOf(tag.charAt(open)) >= 0) {
                int close = tag.indexOf(tag.charAt(open), open + 1);
                return close < 0 ? null : Markup.unescape(tag.substring(open + 1, close));
            }
        }
        return null;
    }

    private static boolean isNameCharacter(byte c) {
        return c < 0 || Letters.isLetterOrDigit((char) c) || c == ':' || c == '-' || c == '_' || c == '.';
    }
}
