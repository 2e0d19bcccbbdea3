package io.feedaudit.lists.markdown;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.lists.table.ColumnChoice;
import io.feedaudit.lists.text.TextList;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** A blogroll in Markdown: its feeds with their titles and folders, and what goes with each. */
public final class MarkdownList {
    /** Its parser needs far more memory than the others. */
    private static final int MOST_CHARACTERS = 2_000_000;

    private final MarkdownDocument document;
    private final MarkdownFeeds feeds;

    /** The names of the headings that are open, by level. */
    private final NavigableMap<Integer, String> headings = new TreeMap<>();

    /** The first lines of the passages that would take another feed along. */
    private final Set<Line> needed = new HashSet<>();

    /** The last words above that belong to no entry. They may name a group, as a heading does. */
    private String leadIn = "";

    private MarkdownList(MarkdownDocument document, String column) {
        this.document = document;
        this.feeds = new MarkdownFeeds(document, column);
    }

    /** The column is settled on the {@code original}, so that no edit changes it. */
    public static ListFormat format(String original, ColumnChoice choice) {
        String column = choice.audited().isEmpty() || !hasTable(Line.split(original))
                ? choice.name()
                : auditedColumn(parse(original), choice.audited());
        return (text, warnings) -> new MarkdownList(parse(text), column).read(warnings);
    }

    public static boolean hasTable(List<Line> lines) {
        return lines.stream().anyMatch(MarkdownTable::isRule);
    }

    public static boolean hasLinks(List<Line> lines) {
        return lines.stream()
                .anyMatch(line -> line.text().contains("](http") && !line.text().startsWith("#"));
    }

    private static MarkdownDocument parse(String text) {
        ListLimits.check(text.length(), MOST_CHARACTERS, "characters of Markdown");
        return new MarkdownDocument(text);
    }

    /** The one that the audit must have been told to read; empty if the tables' own signs give as many of its feeds. */
    private static String auditedColumn(MarkdownDocument document, Set<FeedKey> audited) {
        Predicate<MarkdownLink> wasAudited = link -> audited.contains(new FeedKey(link.url()));
        ToLongFunction<String> found = column -> {
            try {
                return new MarkdownFeeds(document, column)
                        .byLine().values().stream()
                                .flatMap(List::stream)
                                .filter(wasAudited)
                                .count();
            } catch (BadInputException unclear) {
                return -1;
            }
        };
        return MarkdownTable.in(document).values().stream()
                .flatMap(table -> table.headsAbove(wasAudited))
                .collect(Collectors.groupingBy(head -> head, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .filter(head -> found.applyAsLong(head) > found.applyAsLong(""))
                .orElse("");
    }

    private List<ListEntry> read(Consumer<String> warnings) {
        document.lines().forEach(line -> warnOfPassedOver(line, warnings));
        List<ListEntry> found = new ArrayList<>();
        for (Line line : document.lines()) {
            List<ListEntry> entries = entries(line);
            found.addAll(entries);
            if (entries.isEmpty()
                    && feeds.passageOf(line) == null
                    && document.codeOf(line) == null
                    && feeds.tableOf(line) == null
                    && line.text().chars().anyMatch(Character::isLetter)) {
                leadIn = "under line " + line.number();
            }
            if (document.blockOf(line) instanceof Heading heading
                    && feeds.passageOf(line) == null
                    && !isFrontMatter(heading)
                    && (heading.getLevel() > 1 || heading.getPrevious() != null)) {
                headings.tailMap(heading.getLevel(), true).clear();
                headings.put(
                        heading.getLevel(),
                        Plain.cut(FolderPath.inside("", Passwords.mask(MarkdownDocument.words(heading))), 1000));
            }
        }
        return found;
    }

    /** The parser takes the dashes that end a page's settings for a heading's underline. */
    private boolean isFrontMatter(Heading heading) {
        return MarkdownDocument.firstLine(heading) == 2
                && document.line(1).text().equals("---");
    }

    private void warnOfPassedOver(Line line, Consumer<String> warnings) {
        List<String> addresses = feeds.passedOver(line);
        if (addresses.isEmpty()) {
            return;
        }
        Passage passage = feeds.passageOf(line);
        boolean besideAFeed = passage != null || feeds.byLine().containsKey(line.number());
        String why = document.linksOn(line).isEmpty()
                ? "an address needs http:// or https:// here"
                : besideAFeed
                        ? "another link is taken for that entry's feed"
                        : "no link there is marked as a feed; label one \"RSS\"";
        warnings.accept(line.warning(WrittenAddress.skipped(addresses, why)));
        if (besideAFeed && feeds.tableOf(line) == null) {
            needed.add(passage == null ? line : passage.first());
        }
    }

    private List<ListEntry> entries(Line line) {
        List<MarkdownLink> own = feeds.byLine().getOrDefault(line.number(), List.of());
        if (own.isEmpty()) {
            return List.of();
        }
        Passage passage = requireNonNullElse(feeds.passageOf(line), new Passage(line, line));
        MarkdownTable table = feeds.tableOf(line);
        String title = title(line).isEmpty() && !passage.first().text().startsWith("```")
                ? title(passage.first())
                : title(line);
        String site = Stream.of(line, passage.first())
                .flatMap(this::otherLinks)
                .map(MarkdownLink::url)
                .findFirst()
                .orElse("");
        String folder = headings.isEmpty() || headings.lastKey() == 1
                ? ""
                : headings.lastEntry().getValue();
        boolean inSentence = isInSentence(line, own.get(0));
        String context = headings.values() + "\n" + (table != null ? table.heads() : inSentence);
        boolean aloneOnItsLine = own.size() == 1 && !line.equals(passage.first());
        Edit together = inSentence ? LinkRemoval.ofAll(line, own) : null;
        List<ListEntry> entries = new ArrayList<>();
        for (MarkdownLink link : own) {
            Subscription feed = ListEntry.feed(link.url(), title, folder, site);
            Edit asFirst = aloneOnItsLine ? line.removal().get(0) : LinkRemoval.of(line, link, true, table != null);
            Edit asLater = aloneOnItsLine ? asFirst : LinkRemoval.of(line, link, false, table != null);
            boolean saysFeed = link.hint(line) == FeedLinkHint.LABEL || (table != null && table.namesFeeds());
            entries.add(new ListEntry(
                            saysFeed ? feed : feed.asPossibleLink(),
                            line.number(),
                            link.readdress(),
                            inSentence
                                    ? List.of(together == null ? asLater : together)
                                    : needed.contains(passage.first()) ? List.of() : passage.removal())
                    .sharing(asFirst, asLater)
                    .within(context)
                    .serving(leadIn));
        }
        return entries;
    }

    /** Only the link itself is taken out of a sentence or a heading. */
    private boolean isInSentence(Line line, MarkdownLink feed) {
        Node block = document.blockOf(line);
        MarkdownLink first = document.linksOn(line).get(0);
        return feeds.passageOf(line) == null
                && (block instanceof Heading
                        || (block == null
                                && !feed.bare()
                                && !first.leads(line)
                                && !TextList.before(line, first.span().start(), 1000)
                                        .strip()
                                        .endsWith(":")));
    }

    private String title(Line line) {
        List<MarkdownLink> links = document.linksOn(line);
        MarkdownTable table = feeds.tableOf(line);
        String words = links.isEmpty()
                ? line.text()
                : TextList.before(line, links.get(0).span().start(), 1000);
        String before = TextList.title(
                (table == null ? words : words.replaceFirst("(?<=.)\\|.*", "")).replaceFirst("^#++", ""));
        if (table != null && !before.isEmpty() && before.chars().anyMatch(Character::isLetter)) {
            return before;
        }
        return links.stream()
                .filter(MarkdownLink::isTitled)
                .map(MarkdownLink::label)
                .filter(label -> before.isEmpty() || !label.matches("(?i)(web ?)?site|home( ?page)?|blog|link"))
                .findFirst()
                .orElseGet(() -> table == null ? before : table.title(line));
    }

    private Stream<MarkdownLink> otherLinks(Line line) {
        Set<String> own = feeds.byLine().getOrDefault(line.number(), List.of()).stream()
                .map(MarkdownLink::url)
                .collect(Collectors.toSet());
        return document.linksOn(line).stream()
                .filter(link -> !own.contains(link.url())
                        && own.stream().limit(1).noneMatch(feed -> WrittenAddress.quotes(link.url(), feed)));
    }
}
