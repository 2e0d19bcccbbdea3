package io.feedaudit.lists.tree;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.LineNumbers;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Plain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the feeds among the values of JSON or YAML. Sites, icons and bookmarks stand beside them, and are left alone. */
final class TreeFeeds {
    static final String LACK = "no address stands under a key such as rss, feed or xmlUrl, or in a list named feeds";

    private static final List<String> FEED = List.of(
            "xmlurl",
            "feedurl",
            "rssurl",
            "rssfeedurl",
            "atomurl",
            "feedlink",
            "rsslink",
            "feeduri",
            "feedaddress",
            "rss",
            "rssfeed",
            "feed",
            "atom",
            "atomfeed");
    private static final List<String> URL = List.of("url", "href");
    private static final List<String> TITLE = List.of("title", "name", "text");
    private static final List<String> FOLDER = List.of("folder", "category", "group");
    private static final List<String> SITE =
            List.of("siteurl", "htmlurl", "website", "homepage", "site", "blog", "link", "url");
    private static final Pattern LIST_OF_FEEDS =
            Pattern.compile("(feeds?|rss|subscriptions|podcasts|blogroll)(list|urls|links)?$");
    private static final Pattern LIST_OF_SOURCES = Pattern.compile("(?<!re|data)sources$");
    private static final Pattern GROUP = Pattern.compile("items|children|outlines?|list|urls");
    private static final Pattern REST = Pattern.compile("(?:\\s*+, *+)?+(?:[ \\t]*+#.*+)?+");
    private static final String YOUTUBE = "0";

    private final String text;
    private final Consumer<String> warnings;
    private final BiFunction<Value, String, List<Edit>> readdress;
    private final LineNumbers lines;
    private final List<ListEntry> found = new ArrayList<>();

    TreeFeeds(String text, Consumer<String> warnings, BiFunction<Value, String, List<Edit>> readdress) {
        this.text = text;
        this.warnings = warnings;
        this.readdress = readdress;
        this.lines = new LineNumbers(text);
    }

    List<ListEntry> in(List<Value> documents, String file) {
        String name = file.replaceAll("\\.\\w++$|[^a-z]", "");
        for (Value document : documents) {
            boolean isList = document.kind == Value.Kind.LIST;
            boolean listed =
                    isList && (document.children.stream().allMatch(TreeFeeds::isAddress) || namesFeeds(name, document));
            if (isList || !take(document, false, false, "")) {
                among(document, child -> listed, "");
            }
        }
        found.sort(Comparator.comparingInt(ListEntry::line));
        return found;
    }

    /** {@code inListOfFeeds} tells the children of {@code parent} that stand in one. */
    private void among(Value parent, Predicate<Value> inListOfFeeds, String folder) {
        boolean isList = parent.kind == Value.Kind.LIST;
        // Where some items name their feed, the url of the others is their site.
        boolean urlIsSite = parent.children.stream()
                .anyMatch(item -> item.scalars(FEED).findAny().isPresent());
        boolean allItems = parent.children.stream().allMatch(item -> item.kind == Value.Kind.MAPPING);
        boolean allAddresses = parent.children.stream().allMatch(TreeFeeds::isAddress);
        for (Value child : parent.children) {
            boolean listed = inListOfFeeds.test(child);
            if (child.kind == Value.Kind.SCALAR) {
                if (listed
                        && isAddress(child)
                        && (isList || (allAddresses && parent.name().endsWith("s")))) {
                    add(child, child, child.key, "", folder);
                } else if (isAddress(child) && FeedLinkHint.isFeedAddress(child.text)) {
                    warn(child, "skipped, since no key or list marks this address as a feed");
                }
                continue;
            }
            boolean named = namesFeeds(child.name(), child);
            boolean isItem = isList || (allItems && (listed || parent.children.size() > 1));
            boolean byUrl = (listed || named) && (!urlIsSite || FeedLinkHint.isFeedAddress(child.textUnder(URL)));
            if (child.kind == Value.Kind.LIST || !take(child, byUrl, isItem || named, folder)) {
                within(child, listed, named, folder);
            }
        }
    }

    /** What is no feed itself may be a list of feeds, or a group in one. */
    private void within(Value value, boolean listed, boolean named, String folder) {
        String own = value.textUnder(FOLDER).isEmpty() ? value.textUnder(TITLE) : value.textUnder(FOLDER);
        boolean isGroup = listed && !named && !GROUP.matcher(value.name()).matches();
        String name = !own.isEmpty() ? own : isGroup ? value.key : "";
        String path = name.isEmpty() ? folder : Plain.cut(FolderPath.inside(folder, Passwords.mask(name)), 1000);
        boolean hasOwnSettings = value.kind == Value.Kind.MAPPING && (named ? FEED.contains(value.name()) : listed);
        // Beside its members, a group may have an icon or links of its own.
        among(value, child -> hasOwnSettings ? GROUP.matcher(child.name()).matches() : named || listed, path);
    }

    /** Takes the one feed of a mapping, if it has one. {@code isItem} is set if all of it goes with that feed. */
    private boolean take(Value mapping, boolean byUrl, boolean isItem, String folder) {
        String title = mapping.textUnder(TITLE).isEmpty() && isItem && !FEED.contains(mapping.name())
                ? mapping.key
                : mapping.textUnder(TITLE);
        if (!mapping.textUnder(List.of("serviceid")).isEmpty()
                && !mapping.textUnder(URL).isEmpty()
                && mapping.scalars(FEED).findAny().isEmpty()) {
            channel(mapping, title);
            return true;
        }
        Value feed = mapping.scalars(FEED)
                .filter(value -> isAddress(value)
                        || (value.text.contains(".")
                                && value.text.matches("[\\w.-]++/\\S*+")
                                && FeedLinkHint.isFeedAddress(value.text)))
                .findFirst()
                .or(() -> mapping.scalars(URL)
                        .filter(value -> byUrl && isAddress(value))
                        .findFirst())
                .orElse(null);
        if (feed == null) {
            return false;
        }
        int before = found.size();
        for (Value child : mapping.children) {
            boolean isList = child.kind == Value.Kind.LIST;
            if (isList || (child.kind == Value.Kind.MAPPING && !isItem && !take(child, false, false, folder))) {
                boolean listed = isList && !isItem && namesFeeds(child.name(), child);
                among(child, member -> listed, folder);
            }
        }
        String site = mapping.scalars(SITE)
                .filter(value -> value != feed && isAddress(value))
                .map(value -> value.text)
                .findFirst()
                .orElse("");
        String own = mapping.textUnder(FOLDER);
        add(feed, isItem && found.size() == before ? mapping : feed, title, site, own.isEmpty() ? folder : own);
        return true;
    }

    /** NewPipe lists the pages of channels, on several services. */
    private void channel(Value item, String title) {
        Matcher page = ListEntry.CHANNEL.matcher(item.textUnder(URL));
        if (item.textUnder(List.of("serviceid")).equals(YOUTUBE) && page.matches()) {
            found.add(ListEntry.ofChannel(page.group(1), title, page.group(), lines.at(item.start), removal(item))
                    .within(item.context()));
            ListLimits.checkFeeds(found.size());
        } else {
            warn(item, "skipped, since it is not a YouTube channel with an id");
        }
    }

    private void add(Value feed, Value item, String title, String site, String folder) {
        found.add(new ListEntry(
                        ListEntry.feed(feed.text, title, folder, site),
                        lines.at(feed.start),
                        url -> readdress.apply(feed, url),
                        removal(item))
                .within(item.context()));
        ListLimits.checkFeeds(found.size());
    }

    /** With the comma or the comment after it. */
    private List<Edit> removal(Value item) {
        Matcher rest = REST.matcher(text).region(item.end, text.length());
        return List.of(Line.removalOf(text, item.outerStart, rest.lookingAt() ? rest.end() : item.end));
    }

    private void warn(Value value, String message) {
        warnings.accept("line " + lines.at(value.start) + ": " + message);
    }

    /** "sources" may also be the repositories of a program, so bare addresses in there must look like feeds. */
    private static boolean namesFeeds(String name, Value list) {
        return LIST_OF_FEEDS.matcher(name).find()
                || (LIST_OF_SOURCES.matcher(name).find()
                        && list.children.stream()
                                .anyMatch(item ->
                                        item.kind != Value.Kind.SCALAR || FeedLinkHint.isFeedAddress(item.text)));
    }

    private static boolean isAddress(Value value) {
        return WrittenAddress.hasScheme(value.text)
                && !value.text.contains("{{")
                && !value.text.contains("${")
                && value.text.indexOf('\n') < 0;
    }
}
