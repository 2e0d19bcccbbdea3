package io.feedaudit.lists;

import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Facts.amendments;
import static io.feedaudit.testing.Facts.dropped;
import static io.feedaudit.testing.Facts.kept;
import static io.feedaudit.testing.Facts.moved;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.text.Markup;
import io.feedaudit.verdict.Judgement;
import java.nio.charset.Charset;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CleanedListTest {
    private static final String A = "http://a.test/feed";
    private static final String B = "http://b.test/feed";
    private static final String C = "http://c.test/feed?x=1&y=2";

    @Property(seed = "20260304", tries = 500)
    void aWellFormedListWithNoAmendmentsComesBackByteForByte(@ForAll("lists") byte[] list) {
        Listing listing = ListFiles.parse("list", list, warning -> {});
        Judgement[] fine =
                listing.subscriptions().stream().map(feed -> kept(feed.url())).toArray(Judgement[]::new);
        assertThat(CleanedList.of(listing, amendments(fine), warning -> {})).isEqualTo(list);
    }

    @Provide
    Arbitrary<byte[]> lists() {
        Arbitrary<String> text = Arbitraries.strings()
                .withChars("ab <>&\"'\t/=é")
                .ofMaxLength(12)
                .map(Markup::escape);
        Arbitrary<String> leaf = Combinators.combine(
                        text,
                        Arbitraries.integers().between(0, 20),
                        Arbitraries.of(
                                "<outline text=\"%s\" xmlUrl=\"http://h%d.test/?a&amp;b\"/>",
                                "<outline\n\ttitle = '%s' x:odd='1' xmlurl='http://h%d.test/' ></outline >",
                                "<!-- %s <outline xmlUrl='http://h%d.test/'/> -->",
                                "<?keep %s %d?>",
                                "<![CDATA[%s & <%d>]]>"))
                .as((title, host, form) -> form.formatted(title, host));
        Arbitrary<String> tree = Arbitraries.recursive(
                () -> leaf,
                inner -> Combinators.combine(
                                text,
                                Arbitraries.oneOf(inner, leaf).list().ofMaxSize(3),
                                Arbitraries.of("", "\n", "\r\n\t", "\r "))
                        .as((name, children, gap) ->
                                "<outline text='" + name + "'>" + gap + String.join(gap, children) + "</outline>"),
                3);
        return Combinators.combine(
                        tree,
                        Arbitraries.of("UTF-8", "ISO-8859-1", "UTF-16"),
                        Arbitraries.of("", "\n<!DOCTYPE opml>\n"))
                .as((body, encoding, doctype) -> ("<?xml version='1.0' encoding='" + encoding + "'?>" + doctype
                                + "<opml xmlns:x='urn:x'><body>" + body + outline("A", A) + "</body></opml>")
                        .getBytes(Charset.forName(encoding)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "EUC-KR"})
    void changesOnlyWhatWasFound(Charset encoding) {
        String dead = "\t" + outline("죽은", A) + "\r\n";
        String list = "<?xml version='1.0' encoding='" + encoding + "'?>\r\n<opml><body><!-- 내 목록 -->\r\n" + dead
                + "\t<outline mine='한' xmlUrl='" + B + "'  htmlUrl='" + B + "' />\r\n</body></opml>";
        assertThat(clean(list.getBytes(encoding), dropped(A), moved(B, C)))
                .isEqualTo(list.replace(dead, "")
                        .replace("xmlUrl='" + B, "xmlUrl='" + C.replace("&", "&amp;"))
                        .getBytes(encoding));
    }

    @Test
    void aDroppedEntrysChildrenStay() {
        assertThat(text(opml("<outline xmlUrl='" + A + "'>", outline("B", B), "</outline>"), dropped(A), kept(B)))
                .isEqualTo(opml(outline("B", B)));
    }

    @Test
    void aReplacementThatIsInTheSameFolderIsRemoved() {
        String elsewhere = "<outline text='Other'>" + outline("A", A) + "</outline>";
        byte[] cleaned = clean(opml(outline("A", A), outline("B", B), elsewhere).getBytes(UTF_8), moved(A, B), kept(B));
        assertThat(cleaned).asString(UTF_8).isEqualTo(opml(outline("B", B), elsewhere.replace(A, B)));
    }

    @Test
    void twoFeedsThatMoveToOneAddressBecomeOne() {
        assertThat(text(opml(outline("A", A), outline("B", B)), moved(A, C), moved(B, C)))
                .isEqualTo(opml(outline("A", C)));
    }

    @Test
    void aTableBecomesAFreshOpmlWithFolders() {
        byte[] cleaned = clean(
                ("url,title,folder\n" + A + ",A,Tech\n" + B + ",B & <b>,Tech/Java; Daily\n").getBytes(UTF_8),
                dropped(A),
                moved(B, C));
        assertThat(ListFiles.parse("cleaned", cleaned, warning -> {}).subscriptions())
                .extracting(Subscription::url, Subscription::title, Subscription::folder)
                .containsExactly(tuple(C, "B & <b>", "Tech/Java; Daily"));
    }

    private static String text(String list, Judgement... verdicts) {
        return new String(clean(list.getBytes(UTF_8), verdicts), UTF_8);
    }

    private static byte[] clean(byte[] list, Judgement... verdicts) {
        return CleanedList.of(ListFiles.parse("list", list, warning -> {}), amendments(verdicts), warning -> {});
    }
}
