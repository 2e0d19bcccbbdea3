package io.feedaudit.content;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Page;
import io.feedaudit.text.Plain;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;

/** Reads an answer that is not a feed: its kind, and where it says that feeds are. */
final class PageReader {
    private static final int MOST_CHARACTERS = 1024 * 1024;
    private static final int MOST_ELEMENTS = 10_000;
    private static final int MOST_LINKS = 8;
    private static final int LONGEST_LINK = 1024;
    private static final int LONGEST_WORDS = 300;

    private static final Pattern HTML =
            Pattern.compile("(?i)<(!doctype html|html|head|body|title|meta|link|script|div|p|a|h1|br)[\\s>/]");
    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"");
    private static final Pattern UNREADABLE = Pattern.compile("[\\p{Cc}\\uFFFD]");
    private static final Pattern FEED_TYPE =
            Pattern.compile("(?i)\\s*(application|text)/((x[.-])?(rss|atom|rdf)(\\+xml)?|feed\\+json|xml)\\s*(;.*)?");
    private static final Pattern FEED_PATH = Pattern.compile(
            "(?i)(/(feeds?|rss2?|atom)/?|\\.(rss|atom|rdf)|(feed|rss|atom|index)[\\w-]{0,30}\\.xml|feed\\.json)$|[?&]feed=|//feeds\\.");
    private static final Pattern FEED_LABEL = Pattern.compile("(?i)(rss|atom)( feed)?|feed");
    private static final Pattern REFRESH =
            Pattern.compile("(?i)^\\s*[\\d.]*\\s*[;,]\\s*(?:url\\s*=\\s*)?['\"]?([^'\"]+)");

    private PageReader() {}

    static Page read(String whole, Address address) {
        String markup = whole.substring(0, Math.min(whole.length(), MOST_CHARACTERS));
        Document page = parse(markup, address);
        Element baseTag = page.selectFirst("base[href]");
        Address base = baseTag == null
                ? address
                : resolve(address, baseTag.attr("href")).orElse(address);
        List<Address> feeds = links(page.select("link[href]").stream().filter(PageReader::declaresFeed), base);
        List<Address> anchors = links(page.select("a[href]").stream().filter(PageReader::looksLikeFeed), base);
        String title = takeTitle(page);
        String text = page.body().text();
        String words = words(title, text);
        Element moved = page.selectFirst("redirect > newlocation");
        if (moved != null) {
            return data(Page.Kind.DATA, resolve(address, moved.text()).orElse(null), words);
        }
        Page.Kind kind = PageMarkers.kindOf(page, title, text, !feeds.isEmpty());
        // An API's error is no page, whatever it quotes. A firewall may refuse in JSON too.
        if (JSON.matcher(markup).lookingAt()) {
            return data(kind == Page.Kind.CHALLENGE ? kind : Page.Kind.DATA, null, words);
        }
        boolean isXml = markup.stripLeading().startsWith("<");
        return (kind.isOrdinary() || (kind == Page.Kind.DEAD && isXml))
                        && !HTML.matcher(markup).find()
                ? data(Page.Kind.DATA, null, words)
                : new Page(kind, feeds, anchors, refresh(page, base), text.length(), generator(page), words);
    }

    private static Page data(Page.Kind kind, @Nullable Address moved, String words) {
        return new Page(kind, List.of(), List.of(), moved, 0, "", words);
    }

    /** Anything before it, such as a script's warning, makes the parser put it into the body, whose text it is no part of. */
    private static String takeTitle(Document page) {
        Element title = page.selectFirst("title:not(svg title)");
        if (title == null) {
            return "";
        }
        title.remove();
        return Plain.cut(title.text(), LONGEST_WORDS);
    }

    /** None for a picture, or for text in an encoding that it does not name. */
    private static String words(String title, String text) {
        String start = Plain.cut(text, LONGEST_WORDS);
        String words = start.startsWith(title) ? start : start.isEmpty() ? title : title + ": " + start;
        return UNREADABLE.matcher(words).results().limit(3).count() == 3 ? "" : Plain.line(words);
    }

    /** Plugins add their own after the engine's. */
    private static String generator(Document page) {
        Element meta = page.selectFirst("meta[name=generator][content]");
        return meta == null
                ? ""
                : Plain.cut(Plain.line(meta.attr("content")).strip(), 100).toLowerCase(Locale.ROOT);
    }

    /** Stops at a number of elements, since misnested tags can multiply as they are parsed. */
    private static Document parse(String markup, Address address) {
        try (StreamParser parser = new StreamParser(Parser.htmlParser()).parse(markup, address.withoutLogin())) {
            Iterator<Element> elements = parser.iterator();
            for (int n = 0; n < MOST_ELEMENTS && elements.hasNext(); n++) {
                elements.next();
            }
            return parser.document();
        }
    }

    private static boolean declaresFeed(Element link) {
        String rel = link.attr("rel").toLowerCase(Locale.ROOT);
        String type = link.attr("type");
        // WordPress declares its API as an alternate in JSON too.
        boolean jsonFeed =
                type.equalsIgnoreCase("application/json") && link.attr("href").contains("feed");
        return rel.equals("feed")
                || (rel.contains("alternate") && (FEED_TYPE.matcher(type).matches() || jsonFeed));
    }

    private static boolean looksLikeFeed(Element anchor) {
        String href = anchor.attr("href");
        return href.length() <= LONGEST_LINK
                && (FEED_PATH.matcher(href).find()
                        || FEED_LABEL.matcher(anchor.ownText()).matches());
    }

    private static @Nullable Address refresh(Document page, Address base) {
        Element meta = page.selectFirst("meta[http-equiv=refresh]");
        Matcher target = REFRESH.matcher(meta == null ? "" : Plain.cut(meta.attr("content"), LONGEST_LINK));
        return target.find() ? resolve(base, target.group(1)).orElse(null) : null;
    }

    private static List<Address> links(Stream<Element> elements, Address base) {
        return elements.flatMap(element -> resolve(base, element.attr("href")).stream())
                .distinct()
                .limit(MOST_LINKS)
                .toList();
    }

    private static Optional<Address> resolve(Address base, String link) {
        return link.isBlank() || link.length() > LONGEST_LINK
                ? Optional.empty()
                : base.resolve(link).filter(found -> found.withPassword().length() <= LONGEST_LINK);
    }
}
