package io.feedaudit.audit.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.testing.Response;
import io.feedaudit.testing.Sketch;
import io.feedaudit.testing.VirtualAudit;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Run;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each source of guesses finds a feed that no other would. */
class FeedSearchTest {
    private static final Response FEED = Response.of(200, Bodies.rss("Ann Lee"));

    private final VirtualAudit audit = new VirtualAudit();
    private Past past = Past.NONE;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # listed                         | its home page redirects to | the feed is at
            http://a.test/x.rss              |                            | https://a.test/x.rss
            https://a.test/x.rss             | https://annlee.test/       | https://annlee.test/x.rss
            https://a.test/x.rss             | https://annlee.test/notes/ | https://annlee.test/notes/feed.xml
            https://a.test/x.rss             | https://medium.com/@ann    | https://medium.com/feed/@ann
            https://a.test/x.rss             |                            | https://www.a.test/x.rss
            https://www.a.test/x.rss         |                            | https://a.test/x.rss
            https://blog.a.test/x.rss        |                            | https://a.test/x.rss
            https://a.test/x/y               |                            | https://a.test/x/y/
            https://a.test/x/y/              |                            | https://a.test/x/y
            https://a.test/x.rss             |                            | https://a.test/blog/x.rss
            https://a.test/x.rss             |                            | https://a.test/feed.rss
            https://a.test/x.rss             |                            | https://a.test/blog/index.xml
            https://a.test/category/go/feed/ |                            | https://a.test/tags/go/index.xml
            https://velog.io/rss/ann         |                            | https://v2.velog.io/rss/ann
            """)
    void finds(String listed, String home, String found) {
        Map<String, Response> web = new HashMap<>(Map.of(found, FEED));
        if (home != null) {
            web.put("https://a.test/", Response.redirect(301, home));
            web.put(home, Response.of(200, Bodies.page("")));
        }

        assertThat(search(web, listed).verdict().newAddress()).hasToString(found);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://a.test/x.rss?token=TOKEN",
                "https://a.test/p/TOKEN.rss",
                "https://a.test/tag/TOKEN/feed/"
            })
    void aTokenIsAskedOfNoOtherAddress(String pattern) {
        String token = "k8zq1vtnb4xlw7rdy2mp";
        String listed = pattern.replace("TOKEN", token);
        search(Map.of("https://a.test/", Response.redirect(301, "https://b.test/")), listed);
        assertThat(asked()).contains("https://b.test/feed.xml");
        assertThat(asked()).filteredOn(url -> url.contains(token)).containsOnly(listed);
    }

    @Test
    void theFormerAddressesAreAskedFirst() {
        past = Past.NONE.succeeding(new FeedKey("https://b.test/odd"), Past.NONE, Facts.NOW);
        assertThat(search(Map.of("https://b.test/odd", FEED), "https://a.test/x.rss")
                        .verdict()
                        .newAddress())
                .hasToString("https://b.test/odd");
        assertThat(asked())
                .filteredOn(url -> !url.endsWith("robots.txt") && !url.endsWith("x.rss"))
                .startsWith("https://b.test/odd");
    }

    @Test
    void theHomePageIsHeardEvenAfterAFind() {
        Map<String, Response> web =
                Map.of("https://a.test/x.rss", FEED, "http://a.test/", Response.of(200, Bodies.pageLinking("/x.rss")));
        assertThat(Sketch.outcome(search(web, "http://a.test/x.rss"))).isEqualTo("keep not_found still_declared");
    }

    @Test
    void aHomePagesGeneratorChoosesTheGuesses() {
        search(
                Map.of("https://a.test/", Response.of(200, Bodies.page("<meta name=generator content='Ghost 5.1'>"))),
                "https://a.test/x.rss");
        assertThat(asked()).contains("https://a.test/rss/").doesNotContain("https://a.test/feed.xml");
    }

    @Test
    void aStaleFeedGetsOnlyWhatItsHomePageDeclares() {
        Response stale = Response.of(200, Bodies.rss("Ann Lee", Sketch.daysAgo(900), ""));
        search(
                Map.of(
                        "https://a.test/x.rss",
                        stale,
                        "http://annlee.test/",
                        Response.of(200, Bodies.pageLinking("/new") + "<a href=/feed.xml>RSS</a>")),
                "https://a.test/x.rss");
        assertThat(asked())
                .filteredOn(url -> !url.endsWith("robots.txt"))
                .containsOnly(
                        "https://a.test/x.rss",
                        "http://annlee.test/",
                        "https://annlee.test/new",
                        "http://annlee.test/new");
    }

    @Test
    void aHostThatBlocksIsLeftAlone() {
        search(Map.of("https://a.test/x.rss", Response.status(403)), "https://a.test/x.rss");
        assertThat(asked()).containsOnly("https://a.test/x.rss");
    }

    @Test
    void theRootOfAHostingServiceIsLeftAlone() {
        List<String> others =
                List.of("https://hub.test/bob/feed", "https://hub.test/cem/feed", "https://hub.test/dee/feed");

        Map<String, Response> web = new HashMap<>(Map.of("https://hub.test/ann/", Response.of(200, Bodies.page(""))));
        others.forEach(url -> web.put(url, FEED));
        search(
                web,
                Stream.concat(Stream.of("https://hub.test/ann/feed"), others.stream())
                        .toArray(String[]::new));

        assertThat(asked())
                .contains("https://hub.test/ann/index.xml")
                .doesNotContain("https://hub.test/", "https://hub.test/index.xml", "https://www.hub.test/ann/feed");
    }

    @ParameterizedTest
    @CsvSource({"https://a.test/robots.txt, KEEP", "https://a.test/, KEEP", "https://www.a.test/robots.txt, DROP"})
    void aSearchThatLosesTheServerThatAnsweredLeavesTheFeedItsStrikes(String lost, Action action) {
        Judgement judged = search(Map.of(lost, Response.fault(Failure.Fault.NO_ROUTE)), "https://a.test/x.rss");

        assertThat(asked()).contains(lost);
        assertThat(judged.verdict().action()).isEqualTo(action);
        assertThat(judged.verdict().notes().contains(Note.Sign.SEARCH_CUT_OFF)).isEqualTo(action == Action.KEEP);
    }

    private Judgement search(Map<String, Response> web, String... listed) {
        Run run = audit.run(
                Stream.of(listed).map(url -> Facts.titled(url, "Ann Lee")).toList(),
                any -> past,
                new MovableClock(),
                call -> web.getOrDefault(call.address().withoutLogin(), Response.status(404)));
        return ((Run.Conclusive) run).judgements().get(0);
    }

    private List<String> asked() {
        return audit.calls.stream().map(call -> call.address().withoutLogin()).toList();
    }
}
