package io.feedaudit.testing;

import io.feedaudit.text.Markup;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Feeds, pages and lists as text. */
public final class Bodies {
    private Bodies() {}

    public static String rss(String title) {
        return rss(title, Facts.NOW.minus(Duration.ofDays(1)), "");
    }

    /** Its site link and its one entry follow from the title. */
    public static String rss(String title, Instant newest, String extra) {
        String site = "http://" + title.toLowerCase(Locale.ROOT).replaceAll("\\W", "") + ".test/";
        return """
    <?xml version="1.0" encoding="UTF-8"?>
    <rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
    <channel><title>%s</title><link>%s</link>%s
    <item><title>Post</title><link>%sposts/first</link><pubDate>%s</pubDate></item>
    </channel></rss>
    """.formatted(
                title, site, extra, site, DateTimeFormatter.RFC_1123_DATE_TIME.format(newest.atOffset(ZoneOffset.UTC)));
    }

    public static String page(String markup) {
        return "<!DOCTYPE html><html><head><title>Home</title>" + markup + "</html>";
    }

    public static String pageLinking(String feed) {
        return page("<link rel=\"alternate\" type=\"application/rss+xml\" href=\"" + feed + "\">");
    }

    public static String outline(String title, String url) {
        return "<outline text=\"" + Markup.escape(title) + "\" xmlUrl=\"" + Markup.escape(url) + "\"/>";
    }

    public static String opml(String... lines) {
        return "<opml version=\"2.0\">\n<body>\n" + String.join("\n", lines) + "\n</body>\n</opml>\n";
    }
}
