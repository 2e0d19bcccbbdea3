package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a job on a CI runner uses. */
class CiTest extends CommandTest {
    private static final String FINE = "http://a.test/feed";
    private static final String DEAD = "http://b.test/feed";

    @BeforeEach
    void serveTwoFeeds() {
        subscribe(feedAt(FINE, "Fine"), web.serve(DEAD, status(410)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    drop              | 1
    replace,Gone      | 1
    replace,timeout   | 0
    dorp              | 2
    """)
    void theGateClosesOnAnActionOrAReason(String words, int exit) {
        assertThat(audit("--no-discover", "--fail-on", words).exit()).isEqualTo(exit);
    }

    @Test
    void aDecisionToKeepOpensTheGateAndOneToDropDoesNot() {
        audit("--no-discover");
        runHere("decide", "keep", DEAD);
        assertThat(audit("--no-discover", "--fail-on", "drop,gone").exit()).isZero();
        runHere("decide", "drop", FINE);
        assertThat(audit("--no-discover", "--fail-on", "drop").exit()).isEqualTo(1);
    }

    @Test
    void onlyNewChecksWhatTheOldListLacksAndCleansTheWholeList() throws IOException {
        assertThat(verdicts("--only-new", old(DEAD), "--fail-on", "drop")).containsExactly("keep ok");
        assertThat(web.asked()).containsExactly(FINE);
        assertThat(report("cleaned.opml")).contains(FINE, DEAD);
        assertThat(verdicts("--only-new", old(input), "--fail-on", "keep,drop")).isEmpty();
        assertThat(web.asked()).containsExactly(FINE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<opml><body/></opml>", "# nothing yet"})
    void anOldListMayBeEmpty(String text) throws IOException {
        assertThat(verdicts("--no-discover", "--only-new", old(text))).containsExactly("keep ok", "drop gone");
    }

    @Test
    void anOldListMustExist() {
        assertThat(audit("--only-new", "missing.opml").err()).contains("--only-new missing.opml: no such file");
        assertThat(web.asked()).isEmpty();
    }

    @Test
    void jsonIsAllThatIsPrintedAndOnlyTheCommandLineAsksForIt() throws IOException {
        subscribe(opml(outline("Fine \u009B2J", FINE)));
        terminal = true;
        Result result = audit("--json", "--notify-command", "echo sent", "--mail-threshold", "0");
        assertThat(result.out()).startsWith("{").endsWith("}\n").doesNotContain("\u009B");
        assertThat(result.json()).isEqualTo(new ObjectMapper().readTree(report("result.json")));
        assertThat(audit(
                        "--config",
                        Files.writeString(folder.resolve("config"), "json\nquiet")
                                .toString()))
                .isEqualTo(new Result(0, "", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<img src=x> &amp; **bold** _it_ ~~no~~ `code` | \\",
                "[click](/here) ![x](/y) <http://c.test>",
                "ask @ann about #12, ann@mail.test"
            })
    void aTitleStaysTextInTheSummary(String title) {
        subscribe(opml(outline(title, DEAD), outline("", "file:`a` <b>")));
        audit("--no-discover");
        Document page = Jsoup.parse(
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(report("summary.md"))));
        assertThat(page.select("li strong").text().replace("\u2060", "")).isEqualTo(title);
        assertThat(page.select("li strong *:not(strong), a, img, b")).isEmpty();
        assertThat(page.select("code").eachText()).contains("file:`a` <b>");
        assertThat(page.text()).doesNotContain("@ann", "#12");
    }

    @Test
    void theSummaryHasNoTokenAndFitsAComment() {
        subscribe(Stream.concat(
                        Stream.of(web.serve(DEAD + "?token=letmein", status(410))),
                        IntStream.range(0, 2000).mapToObj(n -> "file:list" + n))
                .toArray(String[]::new));
        audit("--no-discover");
        assertThat(report("summary.md"))
                .contains("?token=***", "### Needs you (2000)", " more in `feed_check_result.csv`")
                .doesNotContain("letmein")
                .hasSizeLessThan(65_536);
    }

    private String old(String text) throws IOException {
        return Files.writeString(folder.resolve("old"), text).toString();
    }
}
