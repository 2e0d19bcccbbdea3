package io.feedaudit.lists.opml;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one start tag. It forgives stray, missing and curly quotes, HTML inside values, repeated attributes and a
 * missing {@code >}. A broken tag never reaches into the next outline, so one fault costs no other address.
 */
final class TagReader {
    private static final Pattern NEXT_STRUCTURE =
            Pattern.compile("(?i)</?(outline|body|opml|head)(?![\\w-])|\\n[ \\t]*+<!--");
    private static final Pattern ADDRESS_ATTRIBUTE = Pattern.compile("(?i)\\s(xml|html)Url\\s*+=\\s*+[\"'“]");
    private static final Pattern NEXT_ATTRIBUTE = Pattern.compile("\\s*+[A-Za-z_][\\w:.-]*+\\s*+=");
    private static final Pattern TAG_END = Pattern.compile("\\s*+(/\\s*+>|/?\\s*+\\z|>\\s*+(<|\\z))");
    private static final int MOST_ATTRIBUTES = 256;
    private static final int LONGEST_BROKEN_TAG = 64 * 1024;

    private final String text;
    private final int start;
    private final String name;
    private final List<Tag.Attribute> attributes = new ArrayList<>();
    private int at;

    private TagReader(String text, int start) {
        this.text = text;
        this.start = start;
        this.at = nameEnd(text, start + 1);
        this.name = text.substring(start + 1, at);
    }

    static Tag read(String text, int start) {
        Tag sound = new TagReader(text, start).strictly();
        return sound != null ? sound : new TagReader(text, start).leniently();
    }

    /** Equal to {@code from} if no name starts there. */
    static int nameEnd(String text, int from) {
        int end = from;
        for (; end < text.length(); end++) {
            char c = text.charAt(end);
            if (!(Character.isLetter(c)
                    || c == '_'
                    || (end > from && (Character.isDigit(c) || c == ':' || c == '-' || c == '.')))) {
                break;
            }
        }
        return end;
    }

    private @Nullable Tag strictly() {
        while (true) {
            boolean spaced = skipSpace(text.length());
            boolean empty = text.startsWith("/>", at);
            if (empty || text.startsWith(">", at)) {
                return empty || !leavesAttributesBehind()
                        ? new Tag(start, at + (empty ? 2 : 1), name, attributes, empty, true, false)
                        : null;
            }
            String attribute = attributeName(text.length());
            if (!spaced || attribute == null || !(text.startsWith("\"", at) || text.startsWith("'", at))) {
                return null;
            }
            int close = at + 1;
            while (close < text.length() && text.charAt(close) != text.charAt(at) && text.charAt(close) != '<') {
                close++;
            }
            if (close == text.length() || text.charAt(close) == '<' || !add(attribute, at + 1, close)) {
                return null;
            }
            at = close + 1;
        }
    }

    /** A stray quote before a {@code >} in a value looks like the end of the tag. Other elements may hold any text. */
    private boolean leavesAttributesBehind() {
        int next = text.indexOf('<', at);
        return name.equalsIgnoreCase("outline")
                && ADDRESS_ATTRIBUTE
                        .matcher(text)
                        .region(at, next < 0 ? text.length() : next)
                        .find();
    }

    private Tag leniently() {
        int horizon = (int) Math.min(text.length(), (long) at + LONGEST_BROKEN_TAG);
        Matcher structure = NEXT_STRUCTURE.matcher(text).region(at, horizon);
        int limit = structure.find() ? structure.start() : horizon;
        while (true) {
            int lastRead = at;
            skipSpace(limit);
            if (at >= limit || text.charAt(at) == '<') {
                return new Tag(start, lastRead, name, attributes, text.charAt(lastRead - 1) == '/', false, false);
            }
            if (text.charAt(at) == '>') {
                return new Tag(start, at + 1, name, attributes, text.charAt(lastRead - 1) == '/', false, false);
            }
            int before = at;
            String attribute = attributeName(limit);
            if (attribute == null) {
                at = Math.max(before + 1, nameEnd(text, before));
            } else if (!lenientValue(attribute, limit)) {
                return new Tag(start, limit, name, attributes, true, false, true);
            }
        }
    }

    /** False if the file ends inside the value. */
    private boolean lenientValue(String attribute, int limit) {
        char quote = at < limit ? text.charAt(at) : ' ';
        if ("\"'“".indexOf(quote) < 0) {
            int from = at;
            while (at < limit
                    && !Character.isWhitespace(text.charAt(at))
                    && text.charAt(at) != '>'
                    && !text.startsWith("/>", at)) {
                at++;
            }
            add(attribute, from, at > from && text.charAt(at - 1) == '"' ? at - 1 : at);
            return true;
        }
        int from = at + 1;
        Matcher address = ADDRESS_ATTRIBUTE.matcher(text).region(from, limit);
        int bound = address.find() ? address.start() : limit;
        String closers = quote == '“' ? "”“\"" : String.valueOf(quote);
        int close = closingQuote(from, bound, closers, true);
        close = close < 0 ? closingQuote(from, bound, closers, false) : close;
        if (close < 0 && bound == text.length() && text.indexOf('>', from) < 0) {
            return false;
        }
        if (close >= 0) {
            at = close + 1;
        } else {
            String rest = text.substring(from, bound).stripTrailing();
            close = from + rest.length() - (bound < limit ? 0 : rest.endsWith("/>") ? 2 : rest.endsWith(">") ? 1 : 0);
            at = close;
        }
        // Without its closing quote an address would run on into the attributes after it.
        Matcher following = NEXT_ATTRIBUTE.matcher(text);
        for (int space = from;
                attribute.regionMatches(true, attribute.length() - 3, "url", 0, 3) && space < close;
                space++) {
            if (text.charAt(space) == ' '
                    && following.region(space, close).lookingAt()
                    && text.startsWith("\"", following.end())) {
                close = space;
                at = space;
            }
        }
        add(attribute, from, close);
        return true;
    }

    /** The first quote that another attribute or the tag's end follows. */
    private int closingQuote(int from, int bound, String closers, boolean skipHtml) {
        Matcher attribute = NEXT_ATTRIBUTE.matcher(text);
        Matcher end = TAG_END.matcher(text);
        boolean inHtml = false;
        for (int quote = from; quote < bound; quote++) {
            char c = text.charAt(quote);
            if (c == '<' || c == '>') {
                inHtml = skipHtml && c == '<' && quote + 1 < bound && Character.isLetter(text.charAt(quote + 1));
            } else if (!inHtml && closers.indexOf(c) >= 0) {
                // Before an address attribute, a `>` cannot be the end of the tag.
                boolean addressFollows = bound < text.length()
                        && Character.isWhitespace(text.charAt(bound))
                        && text.charAt(bound) != '\n';
                if (attribute.region(quote + 1, bound).lookingAt()
                        || (addressFollows
                                ? text.substring(quote + 1, bound).isBlank()
                                : end.region(quote + 1, bound).lookingAt())) {
                    return quote;
                }
            }
        }
        return -1;
    }

    /** Reads {@code name =} and the space after it. */
    private @Nullable String attributeName(int limit) {
        int from = at;
        at = Math.min(limit, nameEnd(text, from));
        String attribute = text.substring(from, at);
        skipSpace(limit);
        if (attribute.isEmpty() || at >= limit || text.charAt(at) != '=') {
            return null;
        }
        at++;
        skipSpace(limit);
        return attribute;
    }

    private boolean add(String attribute, int from, int to) {
        for (Tag.Attribute earlier : attributes) {
            if (earlier.name().equals(attribute)) {
                return false;
            }
        }
        return attributes.size() < MOST_ATTRIBUTES && attributes.add(new Tag.Attribute(attribute, from, to));
    }

    private boolean skipSpace(int limit) {
        int from = at;
        while (at < limit && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at > from;
    }
}
