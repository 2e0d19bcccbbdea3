package io.feedaudit.lists.table;

import io.feedaudit.lists.entry.FeedLinkHint;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The names of a table's columns, as written. A table without a header has none. */
record Header(List<String> cells) {
    private static final Pattern FEED = Pattern.compile("rss|atom(?!ic|y)|feed(?!back)|xmlurl|피드|フィード|订阅|訂閱");
    private static final Pattern SAYS_ADDRESS = Pattern.compile("ur[li]|add?ress|주소|地址|アドレス");
    private static final List<String> URL = List.of("url", "urls");
    private static final List<String> ADDRESS = List.of("url", "urls", "address", "link");
    private static final List<String> TITLE = List.of("title", "name", "text", "feedtitle", "feedname");
    private static final List<String> FOLDER = List.of("folder", "category", "group");
    private static final List<String> SITE = List.of("siteurl", "htmlurl", "website", "homepage", "site");
    private static final int LONGEST_NAME = 200;
    private static final int LETTERS = 26;

    boolean namesFeeds(int column) {
        String name = name(column);
        return FEED.matcher(name).find() && !FeedLinkHint.isAboutAFeed(name);
    }

    boolean saysAddress(int column) {
        return SAYS_ADDRESS.matcher(name(column)).find();
    }

    /** Such a column may hold the feeds' names, linked to their sites. */
    boolean saysOnlyFeed(int column) {
        return name(column).equals("feed");
    }

    boolean namesAddresses(int column) {
        return namesFeeds(column) || ADDRESS.contains(name(column));
    }

    boolean namesAnyAddresses() {
        return IntStream.range(0, cells.size()).anyMatch(this::namesAddresses);
    }

    /** The tool's own reports have several columns of feeds' addresses. */
    boolean isOfAReport() {
        return url() >= 0 && (first(List.of("newurl")) >= 0 || first(List.of("suggestion")) >= 0);
    }

    int url() {
        return first(URL);
    }

    int title() {
        return first(TITLE);
    }

    int folder() {
        return first(FOLDER);
    }

    int site() {
        return first(SITE);
    }

    /** By its name, or else its letter; -1 if there is none such. */
    int find(String wanted) {
        int named = plain(wanted).isEmpty() ? -1 : first(List.of(plain(wanted)));
        return named < 0 && wanted.matches("[A-Za-z]") ? Character.toUpperCase(wanted.charAt(0)) - 'A' : named;
    }

    /** What {@link #find} knows it by. */
    String label(int column) {
        boolean byName = !name(column).isEmpty() && find(cells.get(column)) == column;
        return byName ? cells.get(column) : column < LETTERS ? Character.toString('A' + column) : "unnamed";
    }

    private int first(List<String> names) {
        List<String> own = IntStream.range(0, cells.size()).mapToObj(this::name).toList();
        return names.stream()
                .filter(own::contains)
                .findFirst()
                .map(own::indexOf)
                .orElse(-1);
    }

    private String name(int column) {
        return column >= cells.size() ? "" : plain(cells.get(column));
    }

    private static String plain(String name) {
        return name.length() > LONGEST_NAME || name.contains("://")
                ? ""
                : name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d#.]", "");
    }
}
