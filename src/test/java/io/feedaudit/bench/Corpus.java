package io.feedaudit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.text.Markup;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generated feeds, with the sizes of those on the web: half are below 32 KB, and a few are near 1 MB. */
final class Corpus {
    private static final String TEXT =
            "<p>Some words of a post, with <a href=\"https://site.test/a/link\">a link</a> and “quotes” in them.</p>\n";

    private Corpus() {}

    static List<byte[]> bodies(Random random) {
        List<byte[]> bodies = new ArrayList<>();
        for (int n = 0; n < 200; n++) {
            int size = (int) Math.min(900_000, 32_000 * Math.exp(1.25 * random.nextGaussian()));
            int entries = 10 + random.nextInt(40);
            String html = TEXT.repeat(size / entries / TEXT.length());
            // One in twelve has a control character, the commonest fault of real feeds.
            String body = n % 3 == 0
                    ? atom(entries, Markup.escape(html))
                    : rss("https://site.test/", day(0), entries, html + (n % 12 == 1 ? "\b" : ""));
            bodies.add(body.getBytes(UTF_8));
        }
        return bodies;
    }

    /** Of about the median size, in ASCII. */
    static String typicalRss(String site, Instant newest) {
        return rss(site, newest, 20, "Some words of a post. ".repeat(65));
    }

    private static String rss(String site, Instant newest, int entries, String html) {
        return "<rss version=\"2.0\"><channel><title>Notes</title><link>" + site + "</link>"
                + repeat(
                        entries,
                        n -> "<item><title>Post " + n + "</title><guid>" + site + "posts/" + n
                                + "</guid><pubDate>"
                                + DateTimeFormatter.RFC_1123_DATE_TIME.format(
                                        newest.atOffset(ZoneOffset.UTC).minusDays(n))
                                + "</pubDate><description><![CDATA[" + html + "]]></description></item>\n")
                + "</channel></rss>";
    }

    private static String atom(int entries, String html) {
        return "<feed xmlns=\"http://www.w3.org/2005/Atom\"><title>Notes</title>"
                + repeat(
                        entries,
                        n -> "<entry><title>Post " + n + "</title><id>urn:site:post:" + n + "</id><link href=\"/posts/"
                                + n + "\"/><updated>" + day(n) + "</updated><content type=\"html\">" + html
                                + "</content></entry>\n")
                + "</feed>";
    }

    private static Instant day(int ago) {
        return Instant.now().minus(Duration.ofDays(ago));
    }

    private static String repeat(int times, IntFunction<String> entry) {
        return IntStream.range(0, times).mapToObj(entry).collect(Collectors.joining());
    }
}
