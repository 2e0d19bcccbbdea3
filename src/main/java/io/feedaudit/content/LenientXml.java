package io.feedaudit.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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

    /** UTF-8 is taken a byte for a character, and only what is wanted of it is decoded. */
    private final String text;

    private final Charset encoding;
    private final FeedBuilder builder;
    private int position;
    private @Nullable FeedElements elements;
    private String root = "";
    private boolean atom;
    private boolean inPage;
    private String quotedBy = "";

    LenientXml(byte[] bytes, Encodings.Detected encoding, FeedBuilder builder) {
        this.encoding = encoding.charset();
        this.text = this.encoding.equals(UTF_8) ? new String(bytes, ISO_8859_1) : encoding.decode(bytes);
        this.builder = builder;
    }

    /** Null if this is no feed. */
    @Nullable
    Feed read(String complaint) {
        while (position < text.length()) {
            int open = text.indexOf('<', position);
            int end = open < 0 ? text.length() : open;
            characters(end, true);
            position = end;
            if (open >= 0) {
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
        if (text.startsWith("<![CDATA[", position)) {
            position += "<![CDATA[".length();
            int end = find("]]>");
            characters(end, false);
            position = end + 3;
        } else if (text.startsWith("<!--", position)) {
            position = find("-->") + 3;
        } else {
            tag();
        }
    }

    private void tag() {
        boolean closing = text.startsWith("</", position);
        int nameStart = position + (closing ? 2 : 1);
        int nameEnd = nameStart;
        int colon = nameStart - 1;
        for (; nameEnd < text.length() && isNameCharacter(text.charAt(nameEnd)); nameEnd++) {
            colon = text.charAt(nameEnd) == ':' ? nameEnd : colon;
        }
        int end = nameEnd;
        while (end < text.length() && text.charAt(end) != '>' && text.charAt(end) != '<') {
            end++;
        }
        if (nameEnd == nameStart || !text.startsWith(">", end)) {
            characters(position + 1, false);
            position++;
            return;
        }
        String prefix = text.substring(nameStart, Math.max(nameStart, colon));
        String name = text.substring(colon + 1, nameEnd).toLowerCase(Locale.ROOT);
        int from = nameEnd;
        int to = Math.min(end, from + LONGEST_TAG);
        position = end + 1;
        if (elements == null) {
            beforeTheFeed(prefix, name, closing, from, to);
            return;
        }
        if (!closing) {
            elements.start(prefix, name, wanted -> attribute(decoded(from, to), wanted));
        }
        if (closing || text.charAt(end - 1) == '/') {
            elements.end(prefix, name);
        }
    }

    /** PHP's warnings may come first, but a page that shows or embeds a feed is still a page. */
    private void beforeTheFeed(String prefix, String name, boolean closing, int from, int to) {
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
            atom = text.substring(from, to).toLowerCase(Locale.ROOT).contains("atom");
            elements = new FeedElements(builder, prefix);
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
        String piece = text.substring(from, to);
        return encoding.equals(UTF_8) ? new String(piece.getBytes(ISO_8859_1), UTF_8) : piece;
    }

    private int find(String closer) {
        int found = text.indexOf(closer, position);
        return found < 0 ? text.length() : found;
    }

    private static @Nullable String attribute(String tag, String name) {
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

    private static boolean isNameCharacter(char c) {
        return Character.isLetterOrDigit(c) || c == ':' || c == '-' || c == '_' || c == '.';
    }
}
