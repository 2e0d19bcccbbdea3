package io.feedaudit.lists.text;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.ListLimits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A planet's {@code config.ini}, or {@code rss2email.cfg}. Planet and Venus name a section after the feed, Pluto gives
 * it a {@code feed} option, and rss2email has a {@code url} in each {@code [feed.NAME]}.
 */
public final class IniList implements ListFormat {
    private static final String RSS2EMAIL = "feed.";
    private static final Pattern SECTION = Pattern.compile("\\[\\s*+(\\S(?:.*?\\S)?)\\s*+\\](?:\\s*+[#;].*)?");
    private static final Pattern OPTION = Pattern.compile("([\\w.-]++)\\s*+(?:=|:(?!//))\\s*+(.*?)(?:\\s++[;#].*)?");
    private static final Pattern ADDRESS = Pattern.compile("(?i)(https?|feed)://.+");
    private static final int LONGEST_LINE = 4096;

    /** A section's name or an option's value, and where it starts. */
    private record Value(String text, int start) {
        static final Value MISSING = new Value("", 0);
    }

    /** A section with an option, as any program's settings have. */
    public static boolean recognises(List<Line> lines) {
        boolean inSection = false;
        for (Line line : lines) {
            inSection |= opensSection(line);
            if (inSection && line.text().matches("(?i)[\\w.-]++\\s*+=.*|(name|title|feed)\\s*+:\\s*+[^/]*")) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String lack() {
        return "it is INI or TOML, but has the sections of neither a planet nor rss2email";
    }

    @Override
    public List<ListEntry> read(String text, Consumer<String> warnings) {
        List<Line> lines = Line.split(text);
        List<ListEntry> found = new ArrayList<>();
        int start = -1;
        for (int n = 0; n <= lines.size(); n++) {
            if (n == lines.size() || opensSection(lines.get(n))) {
                if (start >= 0) {
                    entry(lines.subList(start, n)).ifPresent(found::add);
                    ListLimits.checkFeeds(found.size());
                }
                start = n;
            }
        }
        return found;
    }

    /** A section must not take over another's options. */
    @Override
    public int placeNear(String text, int position) {
        return Line.endOfPart(text, position, IniList::opensSection, line -> !isComment(line));
    }

    private static boolean opensSection(Line line) {
        return line.text().startsWith("[") && match(SECTION, line).isPresent();
    }

    private static boolean isComment(Line line) {
        return line.text().isEmpty() || "#;".indexOf(line.text().charAt(0)) >= 0;
    }

    private static Optional<ListEntry> entry(List<Line> section) {
        Line header = section.get(0);
        Value name = value(header, match(SECTION, header).orElseThrow(), 1);
        Map<String, Value> options = new HashMap<>();
        // The comments after its last option may be about the next section, so they stay.
        Line last = header;
        for (Line line : section.subList(1, section.size())) {
            if (!isComment(line)) {
                last = line;
                match(OPTION, line)
                        .ifPresent(option ->
                                options.putIfAbsent(option.group(1).toLowerCase(Locale.ROOT), value(line, option, 2)));
            }
        }
        boolean mailed = name.text().startsWith(RSS2EMAIL);
        Value feed = ADDRESS.matcher(name.text()).matches()
                ? name
                : options.getOrDefault(mailed ? "url" : "feed", Value.MISSING);
        boolean paused =
                mailed && options.getOrDefault("active", Value.MISSING).text().matches("(?i)false|no|off|0");
        if (paused || !ADDRESS.matcher(feed.text()).matches() || name.text().matches("(?i)planet|default")) {
            return Optional.empty();
        }
        String title = mailed
                ? name.text().substring(RSS2EMAIL.length())
                : options.getOrDefault("name", options.getOrDefault("title", Value.MISSING))
                        .text();
        String site = options.getOrDefault("link", Value.MISSING).text();
        return Optional.of(new ListEntry(
                ListEntry.feed(feed.text(), title, "", site),
                header.number(),
                ListEntry.verbatim(feed.start(), feed.start() + feed.text().length()),
                header.removalThrough(last)));
    }

    private static Value value(Line line, Matcher matched, int group) {
        String text = matched.group(group);
        int quote = text.matches("\"[^\"]*+\"|'[^']*+'") ? 1 : 0;
        return new Value(text.substring(quote, text.length() - quote), line.textStart() + matched.start(group) + quote);
    }

    private static Optional<Matcher> match(Pattern pattern, Line line) {
        return Optional.of(pattern.matcher(line.text()))
                .filter(matcher -> line.text().length() <= LONGEST_LINE && matcher.matches());
    }
}
