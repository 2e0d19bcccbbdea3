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

    private static final Pattern HTML =
            Pattern.compile("(?i)<(!doctype html|html|head|body|title|meta|link|script|div|p|a|h1|br)[\\s>/]");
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
        Document page = parse(markup);
        Element baseTag = page.selectFirst("base[href]");
        Address base = baseTag == null
                ? address
                : resolve(address, baseTag.attr("href")).orElse(address);
        List<Address> feeds = links(page.select("link[href]").stream().filter(PageReader::declaresFeed), base);
        List<Address> anchors = links(page.select("a[href]").stream().filter(PageReader::looksLikeFeed), base);
        String text = page.body().text();
        Element moved = page.selectFirst("redirect > newlocation");
        if (moved != null) {
            return new Page(
                    Page.Kind.DATA,
                    List.of(),
                    List.of(),
                    resolve(address, moved.text()).orElse(null),
                    0,
                    "");
        }
        Page.Kind kind = PageMarkers.kindOf(page, text, !feeds.isEmpty());
        boolean data = kind == Page.Kind.ORDINARY && !HTML.matcher(markup).find();
        return data
                ? Page.of(Page.Kind.DATA)
                : new Page(kind, feeds, anchors, refresh(page, base), text.length(), generator(page));
    }

    /** Plugins add their own after the engine's. */
    private static String generator(Document page) {
        Element meta = page.selectFirst("meta[name=generator][content]");
        return meta == null
                ? ""
                : Plain.cut(Plain.line(meta.attr("content")).strip(), 100).toLowerCase(Locale.ROOT);
    }

    /** Stops at a number of elements, since misnested tags can multiply as they are parsed. */
    private static Document parse(String markup) {
        try (StreamParser parser = new StreamParser(Parser.htmlParser()).parse(markup, "")) {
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
