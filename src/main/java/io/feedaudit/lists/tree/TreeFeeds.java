package io.feedaudit.lists.tree;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.LineNumbers;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.ReaderRequest;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Plain;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the feeds among the values of JSON or YAML. Sites, icons and bookmarks stand beside them, and are left alone. */
final class TreeFeeds {
    static final String LACK = "no address stands under a key such as rss, feed or xmlUrl, or in a list named feeds";

    private static final Pattern REST = Pattern.compile("(?:\\s*+, *+)?+(?:[ \\t]*+#.*+)?+");

    /** A part of an address, or a template for one. */
    private static final Pattern NEARLY_AN_ADDRESS =
            Pattern.compile("(?is)(?:\\w++://|\\$\\{|\\{\\{).*|[^\\s/]*+/\\S++|[\\w-]++\\.[a-z]\\S++");

    private static final String YOUTUBE = "0";

    private final String text;
    private final Consumer<String> warnings;
    private final BiFunction<Value, String, List<Edit>> readdress;
    private final LineNumbers lines;

    /** By where their addresses start. */
    private final NavigableMap<Integer, ListEntry> found = new TreeMap<>();

    /** Values that stand where a feed's address would, and are not taken for one. */
    private final Set<Value> passedOver = new HashSet<>();

    /** The addresses of the feeds and of their sites. */
    private final Set<String> accounted = new HashSet<>();

    private final boolean mentionsHeaders;

    TreeFeeds(String text, Consumer<String> warnings, BiFunction<Value, String, List<Edit>> readdress) {
        this.text = text;
        this.warnings = warnings;
        this.readdress = readdress;
        this.lines = new LineNumbers(text);
        this.mentionsHeaders = text.contains("headers:");
    }

    List<ListEntry> in(List<Value> documents, String file) {
        String name = file.replaceAll("\\.\\w++$|[^a-z]", "");
        for (Value document : documents) {
            boolean isList = document.kind == Value.Kind.LIST;
            boolean listed = isList && (holdsOnlyAddresses(document) || Keys.listFeeds(name, document));
            if (isList || !take(document, false, false, "")) {
                among(document, child -> listed, "");
            }
            // The keys of a file named like feeds.yml may be its folders, or its feeds' titles.
            if (found.isEmpty()
                    && !isList
                    && Keys.listFeeds(name, document)
                    && document.all().anyMatch(Value::looksLikeAFeed)) {
                among(
                        document,
                        child -> child.all().anyMatch(Value::looksLikeAFeed) || child.kind != Value.Kind.MAPPING,
                        "");
            }
        }
        documents.stream().flatMap(Value::all).forEachOrdered(this::warnIfPassedOver);
        return List.copyOf(found.values());
    }

    /** {@code inListOfFeeds} tells the children of {@code parent} that stand in one. */
    private void among(Value parent, Predicate<Value> inListOfFeeds, String folder) {
        boolean isList = parent.kind == Value.Kind.LIST;
        // Where some items name their feed, the url of the others is their site.
        boolean urlIsSite = parent.children.stream().anyMatch(TreeFeeds::hasAKeyForItsFeed);
        boolean allItems = parent.children.stream().allMatch(item -> item.kind == Value.Kind.MAPPING);
        boolean bare = isList || givesTitlesTheirAddresses(parent);
        boolean isTable = parent.isTable();
        for (Value child : parent.children) {
            boolean listed = inListOfFeeds.test(child);
            if (listed && isTable) {
                takeRow(child, folder);
                continue;
            }
            if (child.kind == Value.Kind.SCALAR) {
                if (listed && bare && child.isAddress()) {
                    // Of "- Ann: https://…" the dash has to go too.
                    Value item = !isList && parent.children.size() == 1 && parent.isInAList() ? parent : child;
                    add(
                            child,
                            entry(child, List.of(removal(item)), ListEntry.feed(child.text, child.key, folder, ""))
                                    .within(item.context()));
                } else if (listed && isList) {
                    passedOver.add(child);
                }
                continue;
            }
            boolean named = Keys.listFeeds(child.name(), child);
            boolean isItem = isList || (allItems && (listed || parent.children.size() > 1));
            boolean byUrl = (listed || named || child.underFeedKey)
                    && (!urlIsSite || FeedLinkHint.isFeedAddress(child.textUnder(Keys.URL)));
            if (child.kind == Value.Kind.LIST || !take(child, byUrl, isItem || named, folder)) {
                int before = found.size();
                within(child, listed, named, folder);
                Stream.concat(child.scalars(Keys.URL), child.scalars(Keys.ANY_ADDRESS))
                        .filter(url -> listed && isItem && found.size() == before)
                        .forEach(passedOver::add);
            }
        }
    }

    /** A program reads a row's values by their places, so the row goes as a whole or stays. */
    private void takeRow(Value row, String folder) {
        List<Value> addresses = row.children.stream().filter(Value::isAddress).toList();
        List<Value> feeds = addresses.stream()
                .filter(address -> addresses.size() == 1 || address.looksLikeAFeed())
                .toList();
        if (feeds.isEmpty()) {
            passedOver.addAll(addresses);
        }
        Value first = row.children.get(0);
        String title = first.isAddress() ? row.key : first.text;
        List<Edit> removal = feeds.size() == 1 ? List.of(removal(row)) : List.of();
        feeds.forEach(feed -> add(
                feed,
                entry(feed, removal, ListEntry.feed(feed.text, title, folder, ""))
                        .within(row.context())));
    }

    /** What is no feed itself may be a list of feeds, or a group in one. */
    private void within(Value value, boolean listed, boolean named, String folder) {
        String own = value.textUnder(value.textUnder(Keys.FOLDER).isEmpty() ? Keys.TITLE : Keys.FOLDER);
        boolean isGroup =
                listed && !named && !Keys.MEMBERS.matcher(value.name()).matches();
        String name = !own.isEmpty() ? own : isGroup ? value.key : "";
        String path = name.isEmpty() ? folder : Plain.cut(FolderPath.inside(folder, Passwords.mask(name)), 1000);
        boolean hasOwnSettings = value.kind == Value.Kind.MAPPING
                && (named ? isOneFeed(value) : listed)
                && !givesTitlesTheirAddresses(value);
        // Beside its members, a group may have an icon or links of its own.
        among(
                value,
                child -> hasOwnSettings ? Keys.MEMBERS.matcher(child.name()).matches() : named || listed,
                path);
    }

    /** Takes the feeds of a mapping, if it has any. {@code isItem} is set if all of it goes with the last of them. */
    private boolean take(Value mapping, boolean byUrl, boolean isItem, String folder) {
        String title = mapping.textUnder(Keys.TITLE).isEmpty() && isItem && !isOneFeed(mapping)
                ? mapping.key
                : mapping.textUnder(Keys.TITLE);
        List<Value> feeds = feedsOf(mapping, byUrl);
        if (!mapping.textUnder(List.of("serviceid")).isEmpty()
                && !mapping.textUnder(Keys.URL).isEmpty()
                && !hasAKeyForItsFeed(mapping)) {
            channel(mapping, title);
            return true;
        }
        if (feeds.isEmpty()) {
            return false;
        }
        int before = found.size();
        for (Value child : mapping.children) {
            boolean isList = child.kind == Value.Kind.LIST;
            if (isList || (child.kind == Value.Kind.MAPPING && !take(child, child.underFeedKey, false, folder))) {
                boolean listed = (isList || child.underFeedKey) && Keys.listFeeds(child.name(), child);
                among(child, member -> listed, folder);
            }
        }
        String site = mapping.scalars(Keys.SITE)
                .filter(value -> !feeds.contains(value) && WrittenAddress.hasScheme(value.text))
                .map(value -> value.text)
                .findFirst()
                .orElse("");
        String own = mapping.textUnder(Keys.FOLDER);
        ReaderSettings asked = request(mapping);
        boolean whole = isItem && found.size() == before && !holdsAnotherFeed(mapping, feeds, site);
        for (Value feed : feeds) {
            // An item cannot do without its url, as it can without one of its feeds.
            List<Edit> removal = whole
                    ? List.of(removal(mapping))
                    : isItem && !feed.underFeedKey ? List.of() : List.of(removal(feed));
            ListEntry entry = entry(
                            feed,
                            removal,
                            ListEntry.feed(feed.text, title, own.isEmpty() ? folder : own, site)
                                    .withReader(asked))
                    .within((whole ? mapping : feed).context());
            add(feed, whole && feeds.size() > 1 ? entry.sharing(removalAsFirst(feed), removal(feed)) : entry);
        }
        return true;
    }

    /** Those under keys that name feeds; or else, {@code byUrl}, its address, unless that is the site of a list of feeds. */
    private static List<Value> feedsOf(Value mapping, boolean byUrl) {
        List<Value> named = mapping.feeds();
        if (!named.isEmpty() || !byUrl) {
            return named;
        }
        boolean hasOwnList = mapping.children.stream()
                .anyMatch(child -> child.underFeedKey && child.all().anyMatch(Value::isAddress));
        return Stream.concat(
                        mapping.scalars(Keys.URL).filter(url -> hasOwnList ? url.looksLikeAFeed() : url.isAddress()),
                        mapping.scalars(Keys.ANY_ADDRESS).filter(Value::looksLikeAFeed))
                .limit(1)
                .toList();
    }

    /** Such as a {@code mirror}, which may work, and would go with the item. */
    private static boolean holdsAnotherFeed(Value item, List<Value> feeds, String site) {
        Set<String> own = feeds.stream().map(feed -> feed.text).collect(Collectors.toSet());
        return item.all()
                .anyMatch(value -> value.looksLikeAFeed()
                        && !own.contains(value.text)
                        && !value.text.equals(site)
                        && !FeedLinkHint.isAboutAFeed(value.name())
                        && !WrittenAddress.quotes(value.text, feeds.get(0).text));
    }

    /** Glance's {@code headers}. Those behind an alias or a merge key are not known here. */
    private ReaderSettings request(Value item) {
        Map<String, String> headers = new LinkedHashMap<>();
        for (Value child : item.children) {
            boolean alias = child.kind == Value.Kind.SCALAR && text.startsWith("*", child.start);
            if (alias && (child.key.equals("headers") || (child.key.equals("<<") && mentionsHeaders))) {
                headers.put(child.key, "");
            } else if (child.key.equals("headers")) {
                child.children.forEach(header -> headers.put(header.key, header.text));
            }
        }
        return headers.isEmpty() ? ReaderSettings.NONE : ReaderRequest.with(headers, false);
    }

    /** NewPipe lists the pages of channels, on several services. */
    private void channel(Value item, String title) {
        Matcher page = ListEntry.CHANNEL.matcher(item.textUnder(Keys.URL));
        if (item.textUnder(List.of("serviceid")).equals(YOUTUBE) && page.matches()) {
            add(
                    item,
                    ListEntry.ofChannel(
                                    page.group(1), title, page.group(), lines.at(item.start), List.of(removal(item)))
                            .within(item.context()));
        } else {
            warn(item, item.textUnder(Keys.URL), "it is not a YouTube channel with an id");
        }
    }

    private ListEntry entry(Value address, List<Edit> removal, Subscription feed) {
        return new ListEntry(
                        address.isCalledAFeed() ? feed : feed.asPossibleLink(),
                        lines.at(address.start),
                        url -> readdress.apply(address, url),
                        removal)
                .serving(
                        feed.reader().equals(ReaderSettings.NONE)
                                ? ""
                                : feed.reader().userAgent() + feed.reader().headers());
    }

    private void add(Value address, ListEntry entry) {
        found.put(address.start, entry);
        accounted.add(entry.subscription().url());
        accounted.add(entry.subscription().siteUrl());
        ListLimits.checkFeeds(found.size());
    }

    /** With the comma or the comment after it. */
    private Edit removal(Value item) {
        Matcher rest = REST.matcher(text).region(item.end, text.length());
        return Line.removalOf(text, item.outerStart, rest.lookingAt() ? rest.end() : item.end);
    }

    /** The next key moves up to the item's dash, unless a comment stands between them. */
    private Edit removalAsFirst(Value key) {
        Edit own = removal(key);
        int next = key.next().outerStart;
        return next >= own.end() && text.substring(own.end(), next).isBlank() ? Edit.remove(key.outerStart, next) : own;
    }

    private void warnIfPassedOver(Value value) {
        if (WrittenAddress.hasScheme(value.key)
                && FeedLinkHint.isFeedAddress(value.key)
                && !accounted.contains(value.key)) {
            warn(value, value.key, "a key is not read as a feed's address");
        }
        if (value.kind != Value.Kind.SCALAR || accounted.contains(value.text)) {
            return;
        }
        boolean expected = value.underFeedKey || passedOver.contains(value);
        if (expected
                && !value.isAddress()
                && NEARLY_AN_ADDRESS.matcher(value.text).matches()) {
            warn(value, value.text, "it is not a whole address");
        } else if ((value.looksLikeAFeed() && !FeedLinkHint.isAboutAFeed(value.name()))
                || FeedLinkHint.endsLikeAFeed(value.text)
                || (expected && value.isAddress())) {
            warn(value, value.text, "no key or list marks it as a feed");
        }
    }

    private void warn(Value value, String address, String why) {
        warnings.accept("line " + lines.at(value.start) + ": " + WrittenAddress.skipped(List.of(address), why));
    }

    /** Also if it is left empty. A {@code feed_id} or a {@code feed: true} is no such key. */
    private static boolean hasAKeyForItsFeed(Value item) {
        return item.children.stream()
                .anyMatch(child -> child.underFeedKey
                        && child.kind == Value.Kind.SCALAR
                        && (child.isAddress() || child.text.isEmpty()));
    }

    /** {@code feed: {url: …, icon: …}}, as against {@code feeds}. */
    private static boolean isOneFeed(Value mapping) {
        return mapping.underFeedKey && !mapping.name().matches(".*(feeds|urls|links|list|sources|subscriptions)");
    }

    /** As in {@code {"Ann": "https://…", "Bob": "https://…"}}. */
    private static boolean givesTitlesTheirAddresses(Value mapping) {
        return mapping.children.stream().allMatch(Value::isAddress)
                && mapping.children.stream().noneMatch(child -> Keys.SITE.contains(child.name()))
                && !isOneFeed(mapping)
                && (Keys.listFeeds(mapping.name(), mapping)
                        || Keys.MEMBERS.matcher(mapping.name()).matches()
                        || mapping.children.stream().anyMatch(Value::looksLikeAFeed));
    }

    /** Names such as {@code code.example/ann/tool} alone are no list of addresses. */
    private static boolean holdsOnlyAddresses(Value list) {
        return list.children.stream().allMatch(Value::isAddress)
                && list.children.stream()
                        .anyMatch(item -> WrittenAddress.hasScheme(item.text) || item.looksLikeAFeed());
    }
}
