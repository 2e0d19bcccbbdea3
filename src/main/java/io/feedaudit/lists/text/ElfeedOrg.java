package io.feedaudit.lists.text;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Plain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** elfeed-org's file: the headlines under the tag {@code elfeed}, but not under {@code ignore}, that are links. */
public final class ElfeedOrg implements ListFormat {
    private static final Pattern STARS = Pattern.compile("\\*++[ \\t]++");
    private static final Pattern TAGS = Pattern.compile("(?<=\\s):(?:[\\p{L}\\d_@#%-]++:)++$");
    private static final Pattern LINK = Pattern.compile(
            "(?:(?:TODO|DONE) ++)?(?:\\[#\\w\\] ++)?(?:\\[\\[(?<linked>(?:https?|feed):(?:[^\\]\\\\]++|\\\\.)++)\\](?:\\[(?<title>.*?)\\])?\\]"
                    + "|(?<bare>(?:https?|feed)://\\S++))");
    private static final Pattern WHOLE_TREE = Pattern.compile("(?i):ID:\\s++elfeed|#\\+FILETAGS:.*\\belfeed\\b.*");

    /** A headline, with what those below it inherit. */
    private record Branch(int level, String folder, boolean subscribed, boolean ignored) {}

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
        open.push(new Branch(0, "", marksWholeTree(lines.subList(0, next)), false));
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
            Matcher link = LINK.matcher(line.text()).region(start, end);
            boolean isLink = link.lookingAt();
            String name = isLink || !parent.subscribed()
                    ? ""
                    : Passwords.mask(Line.trim(line.text().substring(start, end)));
            Branch branch = new Branch(
                    level(line),
                    name.isEmpty() ? parent.folder() : Plain.cut(FolderPath.inside(parent.folder(), name), 1000),
                    parent.subscribed() || own.contains(":elfeed:") || marksWholeTree(lines.subList(first, next)),
                    parent.ignored() || own.contains(":ignore:"));
            open.push(branch);
            ListLimits.checkDepth(open.size() - 1);
            if (isLink && branch.subscribed() && !branch.ignored()) {
                // The headlines below it would lose its tags.
                boolean isParent = next < lines.size() && level(lines.get(next)) > level(line);
                found.add(entry(line, link, branch.folder(), isParent ? List.of() : removal(lines.subList(first, next)))
                        .within(branch.folder()));
                ListLimits.checkFeeds(found.size());
            }
        }
        return found;
    }

    @Override
    public String lack() {
        return "it is an Org file, and no headline under the tag :elfeed: is a link";
    }

    /** A headline must not take over another's notes. */
    @Override
    public int placeNear(String text, int position) {
        return Line.endOfPart(
                text, position, line -> level(line) > 0, line -> !line.text().isEmpty());
    }

    private static ListEntry entry(Line line, Matcher link, String folder, List<Edit> removal) {
        boolean bare = link.group("bare") != null;
        String group = bare ? "bare" : "linked";
        int start = line.textStart() + link.start(group);
        int end = line.textStart() + link.end(group);
        return new ListEntry(
                ListEntry.feed(
                        bare ? link.group(group) : link.group(group).replaceAll("\\\\([\\[\\]])", "$1"),
                        requireNonNullElse(link.group("title"), ""),
                        folder,
                        ""),
                line.number(),
                url -> List.of(new Edit(start, end, bare ? url : url.replaceAll("[\\[\\]]", "\\\\$0"))),
                removal);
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
