package io.feedaudit.diagnose.crawl;

import io.feedaudit.content.BodyText;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** What a body says before any script runs. Both are empty for one that is not text, such as a PDF. */
record PageText(String title, String text, boolean whole) {
    static final PageText NONE = new PageText("", "", true);

    /** Misnested tags can multiply as they are parsed. */
    private static final int MOST_ELEMENTS = 100_000;

    private static final Pattern TEXT_TYPE = Pattern.compile("^text/|xml|json|javascript");

    static PageText of(byte[] bytes, String contentType) {
        String type = contentType.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
        boolean html = type.isEmpty() || type.contains("html");
        if (!html && !TEXT_TYPE.matcher(type).find()) {
            return NONE;
        }
        String source = BodyText.ofPage(bytes, contentType);
        if (!html) {
            return new PageText("", source.strip(), true);
        }
        try (StreamParser parser = new StreamParser(Parser.htmlParser()).parse(source, "")) {
            boolean whole = parser.stream().limit(MOST_ELEMENTS).count() < MOST_ELEMENTS;
            Document page = parser.document();
            return new PageText(page.title(), page.body().text(), whole);
        }
    }
}
