package io.feedaudit.lists;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The kinds of list, each with a reader of its own. */
enum ListFormat {
    OPML,
    YOUTUBE_TAKEOUT,
    PLANET,
    MARKDOWN,
    CSV,
    NEWSBOAT,
    TEXT;

    private static final Pattern OUTLINES = Pattern.compile("(?i)<(opml|outline)[\\s>]");
    private static final Pattern XML = Pattern.compile("<(?![a-zA-Z]++://)");
    private static final Pattern MARKDOWN_NAME = Pattern.compile("(?is).*\\.(md|markdown|mdown|mkd)");
    private static final Pattern TABLE_NAME = Pattern.compile("(?is).*\\.[ct]sv");

    /** Enough of a file to tell markup from text. */
    static String beginning(String text) {
        return Line.trim(text.substring(0, Math.min(text.length(), 4096)));
    }

    static boolean holdsOutlines(String beginning) {
        return OUTLINES.matcher(beginning).find();
    }

    /** The contents outrank the name, which standard input lacks. */
    static ListFormat of(String name, String text) {
        String start = beginning(text);
        // A README may begin with HTML, or quote some OPML.
        boolean markdown = MARKDOWN_NAME.matcher(name).matches() && !start.matches("(?is)<(\\?xml|opml).*");
        if (!markdown && (XML.matcher(start).lookingAt() || holdsOutlines(start))) {
            return OPML;
        }
        List<Line> lines = Line.split(text);
        if (markdown || MarkdownList.hasTable(lines)) {
            return MARKDOWN;
        }
        if (YoutubeTakeout.recognises(lines)) {
            return YOUTUBE_TAKEOUT;
        }
        if (PlanetConfig.recognises(lines)) {
            return PLANET;
        }
        if (CsvList.of(text, lines, TABLE_NAME.matcher(name).matches()).isPresent()) {
            return CSV;
        }
        if (NewsboatUrls.isNamed(name)) {
            return NEWSBOAT;
        }
        return MarkdownList.hasLinks(lines) ? MARKDOWN : NewsboatUrls.recognises(lines) ? NEWSBOAT : TEXT;
    }

    List<ListEntry> read(String text, Consumer<String> warnings) {
        List<Line> lines = this == OPML ? List.of() : Line.split(text);
        return switch (this) {
            case OPML -> OpmlList.read(text, warnings);
            case YOUTUBE_TAKEOUT -> YoutubeTakeout.read(text, lines, warnings);
            case PLANET -> PlanetConfig.read(lines);
            case MARKDOWN -> MarkdownList.read(text, lines, warnings);
            case CSV ->
                CsvList.of(text, lines, true).map(table -> table.read(warnings)).orElse(List.of());
            case NEWSBOAT -> NewsboatUrls.read(lines, warnings);
            case TEXT -> TextList.read(lines, warnings);
        };
    }
}
