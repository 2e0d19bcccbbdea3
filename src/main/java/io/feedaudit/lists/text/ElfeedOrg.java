package io.feedaudit.lists.text;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Plain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** elfeed-org's file: the headlines under the tag {@code elfeed}, but not under {@code ignore}, that hold a link. */
public final class ElfeedOrg implements ListFormat {
    private static final Pattern STARS = Pattern.compile("\\*++[ \\t]++");
    private static final Pattern TAGS = Pattern.compile("(?<=\\s):(?:[\\p{L}\\d_@#%-]++:)++$");
    private static final Pattern LINK = Pattern.compile(
            "\\[\\[(?<linked>(?:https?|feed):(?:[^\\]\\\\]++|\\\\.){1,500}+)\\](?:\\[(?<title>.{0,1000}?)\\])?\\]"
                    + "|(?<![^\\s(<])(?<bare>(?:https?|feed)://\\S++)");
    private static final Pattern KEYWORDS = Pattern.compile("^(?:(?:TODO|DONE) ++)?(?:\\[#\\w\\] ++)?");

    /** Such a headline tags the entries that match it. */
    private static final Pattern TAGGING_RULE = Pattern.compile("entry-(?:title|link):");

    private static final Pattern WHOLE_TREE = Pattern.compile("(?i):ID:\\s++elfeed|#\\+FILETAGS:.*\\belfeed\\b.*");

    /** A headline, with what those below it inherit. */
    private record Branch(int level, int line, String folder, boolean subscribed, boolean ignored) {}

    /** {@code start} is where it begins in its headline's text. */
    private record Link(String url, String label, int start, Function<String, List<Edit>> readdress) {
        FeedLinkHint hint() {
            return FeedLinkHint.of(url, label, "");
        }
    }

    public static boolean recognises(List<Line> lines) {
        return lines.stream()
                .anyMatch(line -> level(line) > 0
                        && (line.text().contains(":elfeed:")
                                || (line.text().contains("[[http")
                                        && line.text().contains("]["))));
    }

    @Override
    public List<ListEntry> read(String text, Consumer<String> warnings) {
        List<Line> lines = Line.split(text);
        List<ListEntry> found = new ArrayList<>();
        Deque<Branch> open = new ArrayDeque<>();
        int next = nextHeadline(lines, 0);
        open.push(new Branch(0, 0, "", marksWholeTree(lines.subList(0, next)), false));
        while (next < lines.size()) {
            int first = next;
            next = nextHeadline(lines, first + 1);
            Line line = lines.get(first);
            while (open.element().level() >= level(line)) {
                open.pop();
            }
            Branch parent = open.element();
            Matcher tags = TAGS.matcher(line.text());
            String own = tags.find() ? tags.group() : "";
            int start = line.text().length()
                    - Line.trim(line.text().substring(level(line))).length();
            int end = Math.max(start, line.text().length() - own.length());
            List<Link> links =
                    TAGGING_RULE.matcher(line.text()).region(start, end).lookingAt()
                            ? List.of()
                            : links(line, start, end);
            String name = !links.isEmpty() || !parent.subscribed()
                    ? ""
                    : Passwords.mask(Line.trim(line.text().substring(start, end)));
            Branch branch = new Branch(
                    level(line),
                    line.number(),
                    name.isEmpty() ? parent.folder() : Plain.cut(FolderPath.inside(parent.folder(), name), 1000),
                    parent.subscribed() || own.contains(":elfeed:") || marksWholeTree(lines.subList(first, next)),
                    parent.ignored() || own.contains(":ignore:"));
            open.push(branch);
            ListLimits.checkDepth(open.size() - 1);
            if (links.isEmpty() || branch.ignored()) {
                continue;
            }
            if (!branch.subscribed()) {
                warnings.accept(line.skipped("it is not under the tag :elfeed:"));
                continue;
            }
            Link feed = Stream.concat(FeedLinkHint.strongest(links, Link::hint).stream(), links.stream())
                    .findFirst()
                    .orElseThrow();
            List<String> others = links.stream()
                    .map(Link::url)
                    .filter(url -> !url.equals(feed.url()))
                    .toList();
            if (!others.isEmpty()) {
                warnings.accept(line.warning(WrittenAddress.skipped(others, "a headline has only one feed")));
            }
            // The headlines below it would lose its tags, and another feed would go with it.
            boolean needed = (next < lines.size() && level(lines.get(next)) > level(line))
                    || others.stream().anyMatch(FeedLinkHint::endsLikeAFeed);
            found.add(new ListEntry(
                            ListEntry.feed(feed.url(), title(line, start, links), branch.folder(), ""),
                            line.number(),
                            feed.readdress(),
                            needed ? List.of() : removal(lines.subList(first, next)))
                    .within(branch.folder())
                    .serving("the tags of line " + parent.line()));
            ListLimits.checkFeeds(found.size());
        }
        return found;
    }

    @Override
    public String lack() {
        return "it is an Org file, and no headline under the tag :elfeed: has a link";
    }

    /** A headline must not take over another's notes. */
    @Override
    public int placeNear(String text, int position) {
        return Line.endOfPart(
                text, position, line -> level(line) > 0, line -> !line.text().isEmpty());
    }

    private static List<Link> links(Line line, int from, int to) {
        List<Link> links = new ArrayList<>();
        for (Matcher link = LINK.matcher(line.text()).region(from, to); link.find(); ) {
            boolean bare = link.group("bare") != null;
            String written = bare ? link.group("bare") : link.group("linked");
            // Among words, the punctuation after an address is not a part of it.
            if (bare && link.start() > from) {
                written = WrittenAddress.in(new Line(0, written, 0, 0, 0)).stream()
                        .map(WrittenAddress::url)
                        .findFirst()
                        .orElse(written);
            }
            int start = line.textStart() + link.start(bare ? "bare" : "linked");
            int end = start + written.length();
            links.add(new Link(
                    bare ? written : written.replaceAll("\\\\([\\[\\]])", "$1"),
                    requireNonNullElse(link.group("title"), ""),
                    link.start(),
                    url -> List.of(new Edit(start, end, bare ? url : url.replaceAll("[\\[\\]]", "\\\\$0")))));
        }
        return links;
    }

    /** In {@code Ann [[…][feed]]} it is the words before the link. */
    private static String title(Line line, int from, List<Link> links) {
        String before = TextList.title(
                KEYWORDS.matcher(line.text().substring(from, links.get(0).start()))
                        .replaceFirst(""));
        String label = links.get(0).label();
        return before.isEmpty() || !(label.isEmpty() || FeedLinkHint.isLabel(label)) ? label : before;
    }

    /** A headline goes with its notes. */
    private static List<Edit> removal(List<Line> section) {
        Line last = section.stream()
                .filter(line -> !line.text().isEmpty())
                .reduce((earlier, later) -> later)
                .orElseThrow();
        return section.get(0).removalThrough(last);
    }

    private static boolean marksWholeTree(List<Line> section) {
        return section.stream().anyMatch(line -> WHOLE_TREE.matcher(line.text()).matches());
    }

    private static int nextHeadline(List<Line> lines, int from) {
        int next = from;
        while (next < lines.size() && level(lines.get(next)) == 0) {
            next++;
        }
        return next;
    }

    /** 0 if it is no headline. */
    private static int level(Line line) {
        Matcher stars = STARS.matcher(line.text());
        return line.start() == line.textStart() && stars.lookingAt()
                ? stars.group().strip().length()
                : 0;
    }
}
