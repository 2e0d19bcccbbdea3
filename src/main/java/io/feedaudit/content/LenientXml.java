package io.feedaudit.content;

import io.feedaudit.evidence.Feed;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.jsoup.select.NodeVisitor;
import org.jspecify.annotations.Nullable;

/**
 * Reads what is plainly a feed but not well-formed. It forgives text before the feed, control characters, bare
 * ampersands, undeclared prefixes and entities, unbalanced tags and a missing end.
 */
final class LenientXml implements NodeVisitor {
    /** These bound jsoup's tree. A podcast of 5 MiB has about half as many tags. */
    private static final int MOST_TAGS = 300_000;

    private static final int DEEPEST = 256;

    /** The feed's first tag, or what to skip on the way: PHP's warnings may come first, but a page that shows a feed is a page. */
    private static final Pattern PRELUDE = Pattern.compile(
            "<(?:((?:[\\w.-]++:)?(?:rss|feed|rdf|channel))[\\s>/]"
                    + "|(?<quote>script|textarea|pre|code|xmp|template)[\\s>].*?(?:</\\k<quote>|\\z)"
                    + "|title[\\s>].*?(?:</html|\\z)"
                    + "|!--.*?(?:-->|\\z))",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private static final char HIDDEN_AMPERSAND = 0xFDD0;

    private final FeedBuilder builder;
    private @Nullable FeedElements elements;

    LenientXml(FeedBuilder builder) {
        this.builder = builder;
    }

    /** Null if this is no feed. */
    @Nullable
    Feed read(String text, String complaint) {
        int start = PRELUDE.matcher(text)
                .results()
                .filter(found -> found.group(1) != null)
                .mapToInt(MatchResult::start)
                .findFirst()
                .orElse(-1);
        if (start < 0) {
            return null;
        }
        int end = start;
        for (int tags = 0; tags < MOST_TAGS && end >= 0; tags++) {
            end = text.indexOf('<', end + 1);
        }
        Parser.xmlParser()
                .setMaxDepth(DEEPEST)
                .parseInput(hideBareAmpersands(text.substring(start, end < 0 ? text.length() : end)), "")
                .traverse(this);
        return elements == null ? null : elements.toFeed("", complaint);
    }

    @Override
    public void head(Node node, int depth) {
        if (node instanceof Element element && depth > 0) {
            Tag tag = element.tag();
            if (elements == null) {
                elements = new FeedElements(builder, tag.prefix(), name(element), tag.namespace(), attributes(element));
            }
            elements.start(tag.prefix(), name(element), attributes(element));
        } else if (node instanceof TextNode text && elements != null && elements.wantsText()) {
            elements.text(text.getWholeText().replace(HIDDEN_AMPERSAND, '&'));
        }
    }

    @Override
    public void tail(Node node, int depth) {
        if (node instanceof Element element && elements != null) {
            elements.end(element.tag().prefix(), name(element));
        }
    }

    /** As a browser does, jsoup would take the "&copy" in "?a=1&copy=2" for an entity. A pattern is too slow for this. */
    private static String hideBareAmpersands(String text) {
        // It also takes U+FFFF for the end of its input.
        char[] chars = text.replace((char) 0xFFFF, ' ').toCharArray();
        for (int at = text.indexOf('&'); at >= 0; at = text.indexOf('&', at + 1)) {
            int end = at + 1;
            while (end < chars.length && Character.isLetterOrDigit(chars[end])) {
                end++;
            }
            if (!text.startsWith(";", end) && !text.startsWith("#", at + 1)) {
                chars[at] = HIDDEN_AMPERSAND;
            }
        }
        return new String(chars);
    }

    private static String name(Element element) {
        return element.tag().localName().toLowerCase(Locale.ROOT);
    }

    private static FeedElements.Attributes attributes(Element element) {
        return name -> element.hasAttr(name) ? element.attr(name).replace(HIDDEN_AMPERSAND, '&') : null;
    }
}
