package io.feedaudit.lists.tree;

import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.text.Plain;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the keys of JSON and YAML say about their values. Names are in small letters and without punctuation. */
final class Keys {
    static final List<String> URL = List.of("url", "href");

    /** These hold a site's address as often as a feed's, so theirs counts only if it looks like a feed's. */
    static final List<String> ANY_ADDRESS = List.of("uri", "src", "source", "address", "link");

    static final List<String> TITLE =
            List.of("title", "name", "text", "feedtitle", "feedname", "sitename", "publicationname");
    static final List<String> FOLDER = List.of("folder", "category", "group");
    static final List<String> SITE = List.of(
            "siteurl",
            "htmlurl",
            "website",
            "websiteurl",
            "publicationwebsiteuri",
            "homepage",
            "site",
            "blog",
            "link",
            "url");

    /** Under these a group has its members. */
    static final Pattern MEMBERS = Pattern.compile("items|children|outlines?|list|urls");

    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^A-Za-z]++|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})");
    private static final Pattern FEED_WORD =
            Pattern.compile("(?:^| )(?:xml ?url|(?:rss|atom|feeds?){1,2}+(?:(?:url|uri|link|address)s?)?)(?: |$)");
    private static final Pattern LIST_OF_FEEDS =
            Pattern.compile("(feeds?|rss|subscriptions|podcasts|blogroll)(list|urls|links)?$");
    private static final Pattern LIST_OF_SOURCES = Pattern.compile("(?<!re|data)sources$");
    private static final int LONGEST = 200;

    private Keys() {}

    /** As {@code rss}, {@code feedURL} and {@code publication_rss_uri} do, and {@code feedback} and {@code feed_icon} do not. */
    static boolean nameFeeds(String key) {
        String words =
                BETWEEN_WORDS.matcher(Plain.cut(key, LONGEST)).replaceAll(" ").toLowerCase(Locale.ROOT);
        return FEED_WORD.matcher(words).find() && !FeedLinkHint.isAboutAFeed(words);
    }

    /** Whether a list of this name is worth auditing. "sources" may also be a program's repositories, so bare addresses there must look like feeds. */
    static boolean listFeeds(String name, Value list) {
        return LIST_OF_FEEDS.matcher(name).find()
                || (list.underFeedKey && list.kind == Value.Kind.LIST)
                || (LIST_OF_SOURCES.matcher(name).find()
                        && list.children.stream()
                                .anyMatch(item ->
                                        item.kind != Value.Kind.SCALAR || FeedLinkHint.isFeedAddress(item.text)));
    }
}
