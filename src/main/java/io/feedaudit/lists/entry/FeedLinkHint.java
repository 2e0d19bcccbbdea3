package io.feedaudit.lists.entry;

import io.feedaudit.text.Plain;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What marks a link as a feed's and not its site's, the weakest first. */
public enum FeedLinkHint {
    NONE,
    ADDRESS,
    LABEL;

    private static final Pattern FEED_ADDRESS =
            Pattern.compile("(?i)^\\w++://(feeds?\\d?|rss)\\.|[^/]/(feeds?|rss2?|atom)([/?.]|$)"
                    + "|[^/]/[^?]{0,500}\\.(xml|rss|atom|rdf)([/?#]|$)|[?&](feed=|\\w++=(rss|atom))");
    private static final Pattern OPML = Pattern.compile("(?i)[/.]opml(\\.xml)?$");
    private static final Pattern FEED_ENDING =
            Pattern.compile("(?i)\\w++://[^?\\s]*(\\.(xml|rss|atom)|/(feed|rss|atom)/?)");
    private static final Pattern FEED_WORD = Pattern.compile("(?i)\\b(rss2?|atom|feed|xml)\\b");
    private static final Pattern FILLER =
            Pattern.compile("(?i)\\b(json|full|posts?|comments|podcast|subscribe|via|link|url|icon|badge)\\b|\\P{L}");
    private static final Pattern ANNOUNCEMENT =
            Pattern.compile("(?i)(^|[^\\p{L}\\s]\\s*+|\\s\\s)(rss|atom|feed|rss feed|feed url)[*_]*+[:：][\\s*_`<(]*+$");

    /** "Feed icon" and "Feed's site" name something else; "Site's feed" does not. */
    private static final Pattern ABOUT_A_FEED = Pattern.compile(
            "title|name|icon|image|logo|thumb|descr|categ|folder|(?:site|home|html|page|proxy|hook)(?!.*(?:rss|atom|feed))");

    /** Whether a key or a header, in small letters, names one of a feed's other properties and not its address. */
    public static boolean isAboutAFeed(String name) {
        return ABOUT_A_FEED.matcher(name).find();
    }

    /** {@code label} is the link's own text, and {@code before} what precedes it on its line. */
    public static FeedLinkHint of(String url, String label, String before) {
        if (isLabel(label)
                || ANNOUNCEMENT
                        .matcher(before)
                        .region(Math.max(0, before.length() - 40), before.length())
                        .find()) {
            return LABEL;
        }
        return isFeedAddress(url) ? ADDRESS : NONE;
    }

    public static boolean isFeedAddress(String url) {
        String start = Plain.cut(url, 2000);
        return FEED_ADDRESS.matcher(start).find() && !OPML.matcher(start).find();
    }

    /** A surer sign, which a site's address with {@code ?source=rss} does not give. */
    public static boolean endsLikeAFeed(String url) {
        return FEED_ENDING.matcher(url).matches();
    }

    /** "RSS" and "Atom feed" are labels; "Feed the Cat" is a title. */
    public static boolean isLabel(String text) {
        String rest = FEED_WORD.matcher(text).replaceAll("");
        return !rest.equals(text) && FILLER.matcher(rest).replaceAll("").isEmpty();
    }

    /** Those with the strongest sign; none if none has any. */
    public static <T> List<T> strongest(List<T> links, Function<T, FeedLinkHint> sign) {
        FeedLinkHint best =
                links.stream().map(sign).max(Comparator.naturalOrder()).orElse(NONE);
        return links.stream()
                .filter(link -> best != NONE && sign.apply(link) == best)
                .toList();
    }
}
