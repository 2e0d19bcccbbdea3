package io.feedaudit.lists.text;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.text.Edit;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One section of an INI file.
 *
 * @param last its last option's line; the comments after that may be about the next section
 * @param options by their names in small letters
 */
record IniSection(Setting name, Line last, Map<String, Setting> options) {
    private static final Pattern SECTION = Pattern.compile("\\[\\s*+(\\S(?:.*?\\S)?)\\s*+\\](?:\\s*+[#;].*)?");
    private static final Pattern OPTION = Pattern.compile("([\\w.-]++)\\s*+(?:=|:(?!//))\\s*+(.*?)(?:\\s++[;#].*)?");
    private static final Pattern ADDRESS = Pattern.compile("(?i)(https?|feed)://.+");
    private static final int LONGEST_LINE = 4096;

    /** A section's name or an option's value, without quotes and remarks, and where it starts. */
    record Setting(String text, int start, Line line) {
        boolean isAddress() {
            return ADDRESS.matcher(text).matches();
        }

        Function<String, List<Edit>> replacement() {
            return ListEntry.verbatim(start, start + text.length());
        }
    }

    /** Each is made only when it is reached, since a file may have very many. */
    static Stream<IniSection> in(String text) {
        List<Line> lines = Line.split(text);
        int[] starts = IntStream.rangeClosed(0, lines.size())
                .filter(n -> n == lines.size() || opens(lines.get(n)))
                .toArray();
        return IntStream.range(1, starts.length).mapToObj(n -> of(lines.subList(starts[n - 1], starts[n])));
    }

    static boolean opens(Line line) {
        return line.text().startsWith("[") && match(SECTION, line).isPresent();
    }

    /** A section that is put in must not take over another's options. */
    static int endNear(String text, int position) {
        return Line.endOfPart(text, position, IniSection::opens, line -> !isComment(line));
    }

    Optional<Setting> option(String key) {
        return Optional.ofNullable(options.get(key));
    }

    /** Empty if it has no such option. */
    String text(String key) {
        return option(key).map(Setting::text).orElse("");
    }

    List<Edit> removal() {
        return name.line().removalThrough(last);
    }

    private static IniSection of(List<Line> lines) {
        Line header = lines.get(0);
        Map<String, Setting> options = new HashMap<>();
        Line last = header;
        for (Line line : lines.subList(1, lines.size())) {
            if (!isComment(line)) {
                last = line;
                match(OPTION, line)
                        .ifPresent(option ->
                                options.putIfAbsent(option.group(1).toLowerCase(Locale.ROOT), value(line, option, 2)));
            }
        }
        return new IniSection(value(header, match(SECTION, header).orElseThrow(), 1), last, options);
    }

    private static boolean isComment(Line line) {
        return line.text().isEmpty() || "#;".indexOf(line.text().charAt(0)) >= 0;
    }

    private static Setting value(Line line, Matcher matched, int group) {
        String text = matched.group(group);
        int quote = text.matches("\"[^\"]*+\"|'[^']*+'") ? 1 : 0;
        return new Setting(
                text.substring(quote, text.length() - quote), line.textStart() + matched.start(group) + quote, line);
    }

    private static Optional<Matcher> match(Pattern pattern, Line line) {
        return Optional.of(pattern.matcher(line.text()))
                .filter(matcher -> line.text().length() <= LONGEST_LINE && matcher.matches());
    }
}
