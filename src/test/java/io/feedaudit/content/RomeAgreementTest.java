package io.feedaudit.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.feedaudit.evidence.Feed;
import io.feedaudit.testing.Facts;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The streaming reader and ROME read the same seeded feeds, and have to agree. */
class RomeAgreementTest {
    private static final List<String> TITLES = List.of(
            "Field Notes",
            "Caf&#233; &amp; Co",
            "<![CDATA[Bob & Ann]]>",
            "\n  Spaced out  ",
            "日記 <!-- aside -->帳",
            "It&#x2019;s 1 &lt; 2",
            "Mixed <![CDATA[in]]> parts");
    private static final List<String> MAIL_DATES =
            List.of("EEE, dd MMM yyyy HH:mm:ss Z", "d MMM yyyy HH:mm:ss Z", "EEE, d MMM yyyy HH:mm Z");
    private static final List<String> ISO_DATES =
            List.of("yyyy-MM-dd'T'HH:mm:ssXXX", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "yyyy-MM-dd'T'HH:mmXXX");
    private static final String MODULES =
            " xmlns:dc='http://purl.org/dc/elements/1.1/' xmlns:media='http://search.yahoo.com/mrss/'"
                    + " xmlns:sy='http://purl.org/rss/1.0/modules/syndication/'";

    private static final List<String> PROLOGS = List.of(
            "\n <?xml version='1.0'?>",
            "<?xml version='2.0'?>",
            "<?xml encoding='UTF-8'?>",
            "<!DOCTYPE rss>",
            "\uFEFF",
            "<?xml version='1.0' encoding='nonsense'?>",
            "Warning ");
    private static final List<String> ODDITIES = List.of(
            "<sy:updatePeriod>hourly</sy:updatePeriod><sy:updateFrequency> 1 </sy:updateFrequency>",
            "<sy:updatePeriod>often</sy:updatePeriod>",
            "<sy:updateFrequency>daily</sy:updateFrequency>",
            "<skipHours><hour>3</hour></skipHours>",
            "<skipHours><hour>3</hour><hour>25</hour></skipHours>",
            "<skipDays><day>Montag</day></skipDays>",
            "<cloud port=''/>",
            "<ttl>soon</ttl><pubDate>T+</pubDate><updated/><dc:date>-T,Z</dc:date>",
            "<enclosure length='big'/><link/><author/><category/><guid/>",
            "<summary mode='escaped'>a</summary>",
            "<summary mode='rot13'>a</summary>",
            "<summary mode='base64'>a</summary>",
            "<x>&nbsp;&frac12;</x>",
            "<x>&check;</x>",
            "<x>\b</x>",
            "<x>&#1;</x>",
            "<x>]]></x>",
            "<x><![CDATA[\f]]></x>",
            "<!-- a -- b -->",
            "<x a='1' a='2'/>",
            "<x a=1/>",
            "<undeclared:x/>",
            "<br>");

    private Random random;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 150);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void titlesCountsAndDatesAreRomes(long seed) {
        random = new Random(seed);
        String xml = anyFormat();
        List<Entry> entries = new ArrayList<>();
        Feed ours = read(xml, entries::add);
        RomeReading rome = RomeReading.of(xml.getBytes(UTF_8), "application/xml");

        assertThat(List.of(ours.complaint(), rome.complaint())).as(xml).containsOnly("");
        assertThat(ours.title()).as(xml).isEqualTo(rome.title());
        assertThat(ours.entries()).as(xml).isEqualTo(rome.entries().size());
        assertThat(entries)
                .as(xml)
                .map(entry -> entry.title().strip(), Entry::date)
                .isEqualTo(rome.entries().stream()
                        .map(entry -> tuple(entry.title(), entry.date()))
                        .toList());
    }

    /** ROME also mends a bare ampersand and refuses a DOCTYPE, which other readers do not, so those are left out here. */
    @Test
    void aFeedIsMalformedWhenRomeRefusesTheWholeOfIt() {
        Map<Boolean, Integer> judged = new HashMap<>();
        for (int seed = 0; seed < 1200; seed++) {
            random = new Random(seed);
            String xml = altered(anyFormat());
            boolean sound = RomeReading.of(xml.replace("<!DOCTYPE rss>", "").getBytes(UTF_8), "application/xml")
                    .complaint()
                    .isEmpty();
            assertThat(read(xml, entry -> {}).complaint().isEmpty())
                    .as("seed %d: %s", seed, xml)
                    .isEqualTo(sound);
            judged.merge(sound, 1, Integer::sum);
        }
        assertThat(judged.values()).hasSize(2).allMatch(count -> count > 300);
    }

    private static Feed read(String xml, Consumer<Entry> listener) {
        Payload payload = new Payload(
                xml.getBytes(UTF_8), "application/xml", Payload.Ending.WHOLE, Facts.address(Facts.URL), Facts.NOW);
        return (Feed) Content.read(payload, listener);
    }

    private String anyFormat() {
        return switch (random.nextInt(3)) {
            case 0 -> rss();
            case 1 -> atom();
            default -> rdf();
        };
    }

    /** In one of its format's versions, with an oddity before or after some title, or at the end of the feed's own fields. */
    private String altered(String sound) {
        String xml = sound.replace(
                "'2.0'", pick(List.of("'2.0'", "'2.0'", "'0.91'", "'0.92'", "'0.93'", "'0.94'", "'3.0'")));
        if (random.nextInt(3) == 0) {
            xml = xml.replace("'http://www.w3.org/2005/Atom'", "'http://purl.org/atom/ns#' version='0.3'")
                    .replace("http://purl.org/rss/1.0/", "http://my.netscape.com/rdf/simple/0.9/");
        }
        int at = pick(Pattern.compile("<title>|</channel>|</feed>")
                        .matcher(xml)
                        .results()
                        .toList())
                .start();
        at = random.nextBoolean() ? at : Math.max(xml.indexOf("</channel>"), xml.indexOf("</feed>"));
        return (random.nextInt(8) == 0 ? pick(PROLOGS) : "")
                + xml.substring(0, at)
                + pick(ODDITIES)
                + xml.substring(at);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String rss() {
        return "<rss version='2.0'" + MODULES + "><channel>"
                + shuffled(
                        title(),
                        "<link>https://blog.test/</link>",
                        "<description>About</description>",
                        maybe("<image><title>Logo</title><url>https://blog.test/l.png</url></image>"),
                        maybe(element("lastBuildDate", date(MAIL_DATES))),
                        entries(() -> element(
                                "item",
                                shuffled(
                                        title(),
                                        maybe("<media:title>Clip</media:title>"),
                                        maybe("<description><![CDATA[<title>No</title>]]></description>"),
                                        maybe(
                                                random.nextBoolean()
                                                        ? element("pubDate", date(MAIL_DATES))
                                                        : element("dc:date", date(ISO_DATES)))))))
                + "</channel></rss>";
    }

    private String atom() {
        return "<feed xmlns='http://www.w3.org/2005/Atom'" + MODULES + ">"
                + shuffled(
                        title(),
                        maybe(element("updated", date(ISO_DATES))),
                        entries(() -> element(
                                "entry",
                                shuffled(
                                        title(),
                                        maybe(element("published", date(ISO_DATES))),
                                        maybe(element("updated", date(ISO_DATES))),
                                        maybe(element(
                                                "source",
                                                "<title>Elsewhere</title>" + element("updated", date(ISO_DATES)))),
                                        maybe("<media:group><media:title>Clip</media:title></media:group>")))))
                + "</feed>";
    }

    private String rdf() {
        return "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns='http://purl.org/rss/1.0/'"
                + MODULES + ">"
                + element("channel", title() + maybe(element("dc:date", date(ISO_DATES))))
                + maybe("<image><title>Logo</title></image>")
                + entries(() -> element("item", shuffled(title(), maybe(element("dc:date", date(ISO_DATES))))))
                + "</rdf:RDF>";
    }

    private String entries(Supplier<String> entry) {
        return Stream.generate(entry).limit(random.nextInt(50)).collect(Collectors.joining("\n"));
    }

    private String title() {
        return element("title", TITLES.get(random.nextInt(TITLES.size())));
    }

    private String date(List<String> patterns) {
        OffsetDateTime time = Facts.NOW
                .minusSeconds(random.nextInt(600_000_000))
                .atOffset(ZoneOffset.ofTotalSeconds(1800 * (random.nextInt(45) - 20)));
        return DateTimeFormatter.ofPattern(patterns.get(random.nextInt(patterns.size())), Locale.US)
                .format(time);
    }

    private String maybe(String markup) {
        return random.nextInt(3) == 0 ? "" : markup;
    }

    private String shuffled(String... parts) {
        List<String> order = Arrays.asList(parts);
        Collections.shuffle(order, random);
        return String.join("", order);
    }

    private static String element(String name, String content) {
        return "<%1$s>%2$s</%1$s>".formatted(name, content);
    }
}
