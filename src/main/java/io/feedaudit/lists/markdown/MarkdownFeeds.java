package io.feedaudit.lists.markdown;

import static io.feedaudit.lists.markdown.MarkdownDocument.firstLine;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.lists.text.TextList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/** Tells the feeds of a Markdown file from its other links. It links to sites and badges too, and those must not be edited. */
final class MarkdownFeeds {
    private static final Pattern PLAIN_CODE = Pattern.compile("(?i)|te?xt|plain(text)?|urls?|rss|markdown|md");

    private final MarkdownDocument document;
    private final Map<Node, MarkdownTable> tables;

    /** These two are by line number. */
    private final NavigableMap<Integer, List<MarkdownLink>> feeds = new TreeMap<>();

    private final Map<Integer, Passage> passages = new HashMap<>();

    private final Map<Passage, Set<String>> urlsInPassages = new HashMap<>();

    /** The lines whose other links are their feed's site, and the like. */
    private final BitSet described = new BitSet();

    /** The list tells feeds from sites somewhere, so a title that links elsewhere links to a site. */
    private boolean linksToSites;

    /** {@code column} is the one that the user has named, or empty. */
    MarkdownFeeds(MarkdownDocument document, String column) {
        this.document = document;
        this.tables = MarkdownTable.in(document);
        tables.values().forEach(table -> table.chooseColumn(column));
        linksToSites = tables.values().stream().anyMatch(MarkdownTable::namesFeeds);
        List<Line> linked = document.lines().stream()
                .filter(line -> !document.linksOn(line).isEmpty() && !isProgram(line))
                .toList();
        linked.forEach(this::takeMarked);
        AddressBlock.in(document).forEach(this::takeBlock);
        linked.forEach(this::takeRow);
        // Once before the lone links, since those in a marked feed's item are no entries, and once for their own items.
        gatherItems();
        takeLoneLinks(linked);
        gatherItems();
    }

    NavigableMap<Integer, List<MarkdownLink>> byLine() {
        return feeds;
    }

    /** Null if only the line itself goes with its feed. */
    @Nullable
    Passage passageOf(Line line) {
        return passages.get(line.number());
    }

    @Nullable
    MarkdownTable tableOf(Line line) {
        return tables.get(document.blockOf(line));
    }

    /** The addresses on a line that might have been meant as feeds, and are not taken for any. */
    List<String> passedOver(Line line) {
        List<MarkdownLink> taken = feeds.getOrDefault(line.number(), List.of());
        List<MarkdownLink> links = document.linksOn(line);
        MarkdownTable table = tableOf(line);
        if (links.isEmpty()) {
            return document.isMarkup(line) || line.text().contains("://")
                    ? List.of()
                    : WrittenAddress.anyIn(line).stream()
                            .filter(address ->
                                    (table != null && table.namesFeeds()) || FeedLinkHint.isFeedAddress(address))
                            .toList();
        }
        boolean isEntry =
                taken.isEmpty() && !described.get(line.number()) && isListed(line) && !TextList.isLabelledAsSite(line);
        Passage passage = passageOf(line);
        Set<String> own = passage == null || !taken.isEmpty()
                ? urlsOf(List.of(taken))
                : urlsInPassages.computeIfAbsent(
                        passage, first -> urlsOf(within(passage).values()));
        return (table != null && !taken.isEmpty() ? table.beside(line, taken.get(0)) : links)
                .stream()
                        .filter(link -> isEntry
                                || (own.isEmpty()
                                        ? link.hint(line) != FeedLinkHint.NONE
                                        : FeedLinkHint.endsLikeAFeed(link.url())))
                        .map(MarkdownLink::url)
                        .filter(url -> !own.contains(url)
                                && own.stream().limit(10).noneMatch(feed -> WrittenAddress.quotes(url, feed)))
                        .toList();
    }

    private static Set<String> urlsOf(Collection<List<MarkdownLink>> lines) {
        return lines.stream().flatMap(List::stream).map(MarkdownLink::url).collect(Collectors.toSet());
    }

    private void takeMarked(Line line) {
        List<MarkdownLink> all = document.linksOn(line);
        Node block = document.blockOf(line);
        MarkdownTable table = tableOf(line);
        List<MarkdownLink> marked = FeedLinkHint.strongest(all, link -> link.hint(line));
        if (!marked.isEmpty()
                && (table == null || !table.hasFeedColumn(true))
                && !(block instanceof Heading && all.stream().allMatch(MarkdownLink::bare))) {
            feeds.put(line.number(), marked);
            linksToSites |= block != null
                    && (marked.size() < all.size() || marked.get(0).hint(line) == FeedLinkHint.LABEL);
        }
    }

    /** Above code, a title's link is the site's, whatever it looks like. */
    private void takeBlock(AddressBlock block) {
        Line title = block.title();
        Passage whole = block.whole(document);
        List<MarkdownLink> named = title == null ? List.of() : document.linksOn(title);
        Set<Integer> others = new HashSet<>(within(whole).keySet());
        block.addresses().forEach(line -> others.remove(line.number()));
        if (title != null
                && block.isCode()
                && named.stream().noneMatch(link -> link.hint(title) == FeedLinkHint.LABEL)) {
            others.remove(title.number());
        }
        if (!others.isEmpty() || (title == null && document.codeOf(whole.first()) == null)) {
            return;
        }
        linksToSites |= !named.isEmpty();
        within(whole).clear();
        block.addresses().forEach(line -> feeds.put(line.number(), document.linksOn(line)));
        claim(whole);
        // A title that links to the feed itself has to move with it.
        String first = document.linksOn(block.addresses().get(0)).get(0).url();
        named.stream()
                .filter(link -> link.url().equals(first))
                .findFirst()
                .ifPresent(link -> feeds.put(whole.first().number(), List.of(link)));
    }

    private void takeRow(Line line) {
        MarkdownTable table = tableOf(line);
        if (table != null
                && table.hasFeedColumn(linksToSites)
                && !isHeader(line)
                && !table.feedsOn(line).isEmpty()) {
            feeds.put(line.number(), table.feedsOn(line));
        }
    }

    /** An item may name the site on one line, and its feed on another or in an item below it. */
    private void gatherItems() {
        Map<Node, Set<Integer>> owned = new LinkedHashMap<>();
        for (int number : feeds.keySet()) {
            if (document.blockOf(document.line(number)) instanceof ListItem item && !passages.containsKey(number)) {
                owned.computeIfAbsent(ownerOf(item, document.line(number)), first -> new HashSet<>())
                        .add(number);
            }
        }
        owned.forEach((item, own) -> {
            Passage whole = Passage.ofItem(document, item);
            boolean titled = own.stream()
                    .allMatch(number -> number == firstLine(item)
                            || (whole.holds(document.line(number)) && isUntitled(document.line(number))));

            if (own.equals(within(whole).keySet()) && (titled || own.size() == 1) && !holdsOtherEntries(whole)) {
                claim(whole);
            } else if (linksToSites) {
                described.set(firstLine(item));
            }
        });
    }

    /** "- Feed: …" belongs to the item above it. A bare address may as well stand under a folder's name. */
    private Node ownerOf(Node item, Line line) {
        Node above = item.getParent().getParent();
        boolean isField = firstLine(item) == line.number() && isUntitled(line);
        return isField
                        && above instanceof ListItem
                        && (document.linksOn(line).get(0).hint(line) == FeedLinkHint.LABEL
                                || !document.linksOn(document.line(firstLine(above)))
                                        .isEmpty())
                ? above
                : item;
    }

    /** Beside a marked feed, "- Web: …" only describes it. */
    private boolean holdsOtherEntries(Passage item) {
        return document.lines().subList(item.first().number(), item.last().number()).stream()
                .anyMatch(line -> !feeds.containsKey(line.number())
                        && startsItem(line)
                        && document.linksOn(line).stream().anyMatch(link -> !linksToSites || link.leads(line)));
    }

    private void claim(Passage passage) {
        for (Line line : document.lines()
                .subList(passage.first().number() - 1, passage.last().number())) {
            passages.put(line.number(), passage);
            described.set(line.number());
        }
    }

    /** Links in lists and tables come first. If those give feeds, the links in the text around them are about other things. */
    private void takeLoneLinks(List<Line> linked) {
        boolean marksFeeds = linksToSites
                || linked.stream()
                        .anyMatch(line -> document.linksOn(line).get(0).hint(line) == FeedLinkHint.LABEL);
        List<Line> lone = linked.stream()
                .filter(line -> document.linksOn(line).size() == 1
                        && !(document.blockOf(line) instanceof Heading)
                        && !described.get(line.number())
                        && !(marksFeeds && TextList.isLabelledAsSite(line))
                        && !isHeader(line))
                .toList();
        // Even beside links to sites, a list may give each feed as its item's only link.
        Map<Node, Integer> feedsOverOthers = new HashMap<>();
        for (Line line : linked) {
            List<MarkdownLink> links = document.linksOn(line);
            Node list = listOf(line);
            if (list != null && links.size() == 1 && links.get(0).hint(line) != FeedLinkHint.LABEL) {
                feedsOverOthers.merge(list, links.get(0).hint(line) == FeedLinkHint.ADDRESS ? 1 : -1, Integer::sum);
            }
        }
        Consumer<Line> take = line -> {
            MarkdownLink link = document.linksOn(line).get(0);
            boolean amongWords = link.isTitled() && !link.leads(line);
            if (!linksToSites || (feedsOverOthers.getOrDefault(listOf(line), -1) >= 0 && !amongWords)) {
                feeds.putIfAbsent(line.number(), document.linksOn(line));
            }
        };
        lone.stream().filter(line -> document.blockOf(line) != null).forEach(take);
        if (feeds.keySet().stream().allMatch(number -> document.blockOf(document.line(number)) == null)) {
            lone.stream().filter(this::isListed).forEach(take);
        } else {
            lone.stream().filter(this::isQuotedRemark).forEach(line -> feeds.remove(line.number()));
        }
    }

    /** Such as a note with an example of an address. */
    private boolean isQuotedRemark(Line line) {
        return line.text().startsWith(">") && document.blockOf(line) == null && !isUntitled(line);
    }

    private @Nullable Node listOf(Line line) {
        return document.blockOf(line) instanceof ListItem item ? item.getParent() : null;
    }

    /** As against a link in a heading, or one that words of a sentence stand for. */
    private boolean isListed(Line line) {
        Node block = document.blockOf(line);
        MarkdownLink first = document.linksOn(line).get(0);
        return block != null ? !(block instanceof Heading) && !isHeader(line) : first.leads(line) || first.bare();
    }

    /** It has nothing but feeds, with their labels. */
    private boolean isUntitled(Line line) {
        List<MarkdownLink> links = document.linksOn(line);
        return links.equals(feeds.get(line.number()))
                && links.stream().noneMatch(MarkdownLink::isTitled)
                && TextList.title(TextList.before(line, links.get(0).span().start(), 1000))
                        .isEmpty();
    }

    private boolean isHeader(Line line) {
        return document.blockOf(line) instanceof TableBlock table && firstLine(table) == line.number();
    }

    private boolean startsItem(Line line) {
        return document.blockOf(line) instanceof ListItem item && firstLine(item) == line.number();
    }

    /** An example of code may mention a feed. */
    private boolean isProgram(Line line) {
        return document.codeOf(line) instanceof FencedCodeBlock code
                && !PLAIN_CODE.matcher(requireNonNullElse(code.getInfo(), "")).matches()
                && !AddressBlock.holdsOnlyAnAddress(document, line);
    }

    private NavigableMap<Integer, List<MarkdownLink>> within(Passage passage) {
        return feeds.subMap(passage.first().number(), true, passage.last().number(), true);
    }
}
