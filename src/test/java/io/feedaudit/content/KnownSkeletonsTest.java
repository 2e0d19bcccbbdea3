package io.feedaudit.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Outcome;
import io.feedaudit.testing.Facts;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownSkeletonsTest {
    private final KnownSkeletons known = new KnownSkeletons();

    @Test
    void keepsOnlySoMany() {
        IntStream.rangeClosed(0, KnownSkeletons.MOST).forEach(n -> known.remember("s" + n, "RSS"));

        assertThat(known.formatOf("s" + (KnownSkeletons.MOST - 1))).isEqualTo("RSS");
        assertThat(known.formatOf("s" + KnownSkeletons.MOST)).isNull();
    }

    @Test
    void keepsNoLongOne() {
        String skeleton = "s".repeat(KnownSkeletons.LONGEST + 1);
        known.remember(skeleton, "RSS");

        assertThat(known.formatOf(skeleton)).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    <rss version='%s'><channel><item/></channel></rss> | 2.0 | 0.92
    <feed xmlns='%s'><entry/></feed>                   | http://www.w3.org/2005/Atom | http://purl.org/atom/ns#
    <rss version='2.0'><%1$s><item/></%1$s></rss>      | channel | description
    <rss version='2.0'>%s</rss>                        | <title/><channel/> | <title><channel/></title>
    <RDF xmlns='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns:s='%s'><channel xmlns='http://purl.org/rss/1.0/'/></RDF> | urn:a | http://my.netscape.com/rdf/simple/0.9/
    """)
    void aFeedIsNotTakenForAnotherWhoseSkeletonDiffersInOnePlace(String form, String one, String other) {
        String first = judged(form.formatted(one));

        assertThat(judged(form.formatted(other))).isNotEqualTo(first);
        assertThat(judged(form.formatted(one))).isEqualTo(first);
    }

    private static String judged(String body) {
        Outcome read = Content.read(
                new Payload(body.getBytes(UTF_8), "", Payload.Ending.WHOLE, Facts.address(Facts.URL), Facts.NOW));
        return read instanceof Feed feed ? feed.format() + feed.complaint() : "no feed";
    }
}
