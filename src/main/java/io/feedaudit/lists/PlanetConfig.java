package io.feedaudit.lists;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A planet's {@code config.ini}. Planet and Venus name a section after the feed; Pluto gives it a {@code feed} option. */
final class PlanetConfig {
    private static final Pattern SECTION = Pattern.compile("\\[\\s*+(\\S(?:.*?\\S)?)\\s*+\\](?:\\s*+[#;].*)?");
    private static final Pattern OPTION = Pattern.compile("([\\w.-]++)\\s*+(?:=|:(?!//))\\s*+(.*?)(?:\\s++[;#].*)?");
    private static final Pattern ADDRESS = Pattern.compile("(?i)(https?|feed)://.+");
    private static final int LONGEST_LINE = 4096;

    /** A section's name or an option's value, and where it starts. */
    private record Value(String text, int start) {
        static final Value MISSING = new Value("", 0);
    }

    private PlanetConfig() {}

    /** A section for a planet or a feed, with an option such as a planet has. */
    static boolean recognises(List<Line> lines) {
        boolean inSection = false;
        for (Line line : lines) {
            inSection |= match(SECTION, line).isPresent();
            if (inSection && line.text().matches("(?i)(name|title|feed)\\s*+(=.*|:\\s*+[^/]*)")) {
                return true;
            }
        }
        return false;
    }

    static List<ListEntry> read(List<Line> lines) {
        List<ListEntry> found = new ArrayList<>();
        int start = -1;
        for (int n = 0; n <= lines.size(); n++) {
            if (n == lines.size() || match(SECTION, lines.get(n)).isPresent()) {
                if (start >= 0) {
                    entry(lines.subList(start, n)).ifPresent(found::add);
                }
                start = n;
            }
        }
        return found;
    }

    /** The first position from here on where a section can go without taking over another's options. */
    static int afterOptions(String text, int position) {
        int after = position;
        for (Line line : Line.split(text.substring(position))) {
            if (match(SECTION, line).isPresent()) {
                break;
            }
            after = isComment(line) ? after : position + line.next();
        }
        return after;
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
        Value feed = ADDRESS.matcher(name.text()).matches() ? name : options.getOrDefault("feed", Value.MISSING);
        if (!ADDRESS.matcher(feed.text()).matches() || name.text().matches("(?i)planet|default")) {
            return Optional.empty();
        }
        return Optional.of(new ListEntry(
                new Subscription(
                        feed.text(),
                        options.getOrDefault("name", options.getOrDefault("title", Value.MISSING))
                                .text(),
                        List.of(),
                        options.getOrDefault("link", Value.MISSING).text(),
                        false,
                        ReaderSettings.NONE),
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
