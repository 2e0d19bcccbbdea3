package io.feedaudit.lists;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.text.NewsboatUrls;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Refuses, by name, the files that are no list. Taken for plain text, they would be audited and then edited. */
final class OtherFormats {
    static final String ADVICE = "export the feeds as OPML, or put their addresses in a file, one to a line";

    private static final Map<String, String> EXTENSIONS = Map.of(
            "TOML", "toml",
            "source code",
                    "py|rb|[cm]?js|[jt]sx?|java|kt|go|rs|c|cpp|h|cs|swift|php|pl|lua|el|lisp|clj|exs?|hs|nix|sh|bash|zsh|ps1|bat|sql|tf|vim",
            "a web page (HTML)", "x?html?",
            "a document in a markup other than Markdown", "rst|adoc|asciidoc|tex|bib|textile|wiki",
            "a mail", "eml|mbox",
            "a log", "log");

    /** What no typed list has, and what it is a sign of. */
    private static final List<Map.Entry<Pattern, String>> SIGNS = List.of(
            sign("#!/.*", "a script"),
            sign("(?:\\$ )?(?:curl|wget) .*", "a script"),
            sign("[^#]*\"\\s*+:\\s*+\"\\w++:\\\\?/.*", "JSON with something else around it"),
            sign("[a-z][a-z_-]*+\\s++\"\\w++://[^\"]*+\";?", "a program's settings"),
            sign("BEGIN:V[A-Z]++", "a calendar or a card"),
            sign("#EXTM3U.*", "a playlist"),
            sign("(?i)[^#]*?(?:<[a-z][^<>]*(?:href|src)=|://[^<>\\s]*+</).*", "HTML or XML"),
            sign(
                    "(?:[a-z]++ )?(?:[a-z_$][\\w.$-]*+|[A-Z_\\d]{4,}+)\\s*+:?=\\s*+[\"'\\[]*+\\w++://.*",
                    "TOML or other settings"),
            sign(
                    "[^#:]*(?:\\{|[=(]\\s*+[\\[(])|[\\])}]++;|\\}|\\((?:setq|def\\w++|use-package) .*",
                    "source code or settings"),
            sign("[^#:]*(?:[(\\[{=]|[\"']\\s*+:)\\s*+[\"']\\w++://.*", "source code or settings"));

    private static final int LINES_JUDGED = 5000;
    private static final int LONGEST_LINE = 2000;

    /** A list may give a title, a description and more for each address, but not this many lines. */
    private static final int MOST_LINES_TO_AN_ADDRESS = 10;

    private OtherFormats() {}

    static void refuseBinary(String text, String start) {
        if (text.startsWith("\u001F")) {
            throw new BadInputException("it is a compressed archive; unpack it");
        }
        if (start.startsWith("%PDF") || start.startsWith("{\\rtf")) {
            throw refusal(start.startsWith("%") ? "a PDF" : "rich text (RTF)");
        }
        if (start.indexOf(0) >= 0) {
            throw new BadInputException(
                    "it is not plain text; save a spreadsheet as .xlsx or CSV and text as UTF-8, or export the feeds as OPML");
        }
    }

    static void refuseByName(String extension) {
        EXTENSIONS.forEach((format, extensions) -> {
            if (extension.matches(extensions)) {
                throw refusal(format);
            }
        });
    }

    /** Its tables look like the sections of a planet. */
    static void refuseToml(List<Line> lines) {
        if (lines.stream()
                .anyMatch(line -> line.text().startsWith("[[") && line.text().endsWith("]]"))) {
            throw refusal("TOML");
        }
    }

    static void refuseUnlessPlain(String file, List<Line> lines) {
        boolean namedAsSettings = file.matches("(.*\\.)?(conf|config|cfg|ini|properties|env)|[^.]*rc|\\..*rc");
        int addresses = 0;
        int others = 0;
        for (Line line : lines.subList(0, Math.min(lines.size(), LINES_JUDGED))) {
            if (NewsboatUrls.startsWithAddress(line)) {
                addresses++;
                continue;
            }
            String text = Plain.cut(line.text(), LONGEST_LINE);
            for (Map.Entry<Pattern, String> sign : SIGNS) {
                if (sign.getKey().matcher(text).matches()) {
                    throw refusal(sign.getValue() + ", to judge by line " + line.number());
                }
            }
            if (!text.isEmpty() && !text.startsWith("#")) {
                if (namedAsSettings) {
                    throw refusal("a program's settings, to judge by its name and line " + line.number());
                }
                addresses += text.contains("://") ? 1 : 0;
                others += text.contains("://") ? 0 : 1;
            }
        }
        if (addresses > 0 && others > addresses * MOST_LINES_TO_AN_ADDRESS) {
            throw refusal("a text that mentions a few addresses");
        }
    }

    private static BadInputException refusal(String format) {
        return new BadInputException("it is " + format + ", and is not read as a list; " + ADVICE);
    }

    private static Map.Entry<Pattern, String> sign(String line, String format) {
        return Map.entry(Pattern.compile(line), format);
    }
}
