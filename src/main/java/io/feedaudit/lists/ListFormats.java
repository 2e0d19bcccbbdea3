package io.feedaudit.lists;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.markdown.MarkdownList;
import io.feedaudit.lists.opml.OpmlList;
import io.feedaudit.lists.table.ColumnChoice;
import io.feedaudit.lists.table.CsvList;
import io.feedaudit.lists.table.YoutubeTakeout;
import io.feedaudit.lists.text.ElfeedOrg;
import io.feedaudit.lists.text.IniList;
import io.feedaudit.lists.text.NewsboatUrls;
import io.feedaudit.lists.text.Rss2emailConfig;
import io.feedaudit.lists.text.Sfeedrc;
import io.feedaudit.lists.text.TextList;
import io.feedaudit.lists.tree.JsonList;
import io.feedaudit.lists.tree.YamlList;
import io.feedaudit.trouble.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells which kind of list a text is. The contents outrank the name, which standard input lacks. */
final class ListFormats {
    private static final Pattern OUTLINES = Pattern.compile("(?i)<(opml|outline)[\\s>]");
    private static final Pattern XML = Pattern.compile("<(?![a-zA-Z]++://)");
    private static final Pattern JSON = Pattern.compile("\\{|\\[\\s*+[\"{\\]]");
    private static final Pattern FEED =
            Pattern.compile("(?is)(?:<[?!][^>]*+>|[^<]++)*+<(?:\\w++:)?(?:rss|feed|rdf)[\\s>]|\\{.*jsonfeed\\.org");
    private static final Pattern PAGE = Pattern.compile("(?i)<(!doctype html|html|a\\s[^<>]*href|!doctype netscape)");

    private ListFormats() {}

    static ListFormat of(String name, String text, ColumnChoice column) {
        String start = beginning(text);
        String file = name.replaceFirst("(?s).*[/\\\\]", "").toLowerCase(Locale.ROOT);
        String extension = file.substring(file.lastIndexOf('.') + 1);
        boolean outlines = holdsOutlines(text);
        if (!outlines) {
            OtherFormats.refuseBinary(text, start);
        }
        // A README may begin with HTML, or quote some OPML.
        if (extension.matches("md|markdown|mdown|mkd") && !start.matches("(?is)<(\\?xml|opml|!doctype html|html).*")) {
            return MarkdownList.format(text, column);
        }
        if (isFeed(text)) {
            throw new BadInputException("it is a feed, not a list of feeds");
        }
        if (JSON.matcher(start).lookingAt() ? !extension.matches("ya?ml") : extension.equals("json") && !outlines) {
            return new JsonList(file);
        }
        if (XML.matcher(start).lookingAt() || outlines) {
            if (PAGE.matcher(start).find() && !OUTLINES.matcher(text).find()) {
                throw new BadInputException("it is a web page (HTML), not a list of feeds; " + OtherFormats.ADVICE);
            }
            return OpmlList.FORMAT;
        }
        OtherFormats.refuseByName(file.contains(".") ? extension : "");
        return extension.matches("ya?ml") ? new YamlList(file) : byLines(file, extension, text, column);
    }

    static boolean holdsOutlines(String text) {
        return OUTLINES.matcher(beginning(text)).find();
    }

    static boolean isFeed(String text) {
        return FEED.matcher(beginning(text)).lookingAt();
    }

    private static ListFormat byLines(String file, String extension, String text, ColumnChoice column) {
        List<Line> lines = Line.split(text);
        if (ElfeedOrg.recognises(lines)
                || (extension.equals("org")
                        && lines.stream().anyMatch(line -> line.text().startsWith("*")))) {
            return new ElfeedOrg();
        }
        if (Sfeedrc.recognises(text) || file.startsWith("sfeedrc")) {
            return new Sfeedrc();
        }
        if (MarkdownList.hasTable(lines)) {
            return MarkdownList.format(text, column);
        }
        if (YoutubeTakeout.recognises(lines) && column.name().isEmpty()) {
            return YoutubeTakeout::read;
        }
        if (IniList.recognises(lines)) {
            OtherFormats.refuseToml(lines);
            return Rss2emailConfig.recognises(lines) ? new Rss2emailConfig() : new IniList();
        }
        if (YamlList.recognises(lines)) {
            return new YamlList(file);
        }
        Optional<CsvList> table = CsvList.of(text, lines, extension.matches("[ct]sv"), column);
        if (table.isPresent()) {
            return table.get();
        }
        if (file.equals("urls")) {
            return NewsboatUrls::read;
        }
        if (MarkdownList.hasLinks(lines)) {
            return MarkdownList.format(text, column);
        }
        OtherFormats.refuseUnlessPlain(file, lines);
        return NewsboatUrls.recognises(lines) ? NewsboatUrls::read : TextList::read;
    }

    /** Enough of a file to tell markup from text. */
    private static String beginning(String text) {
        return Line.trim(text.substring(0, Math.min(text.length(), 4096)));
    }
}
