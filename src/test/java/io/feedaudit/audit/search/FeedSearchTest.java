package io.feedaudit.audit.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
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
    private Response otherwise = Response.status(404);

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

        Judgement judged = search(web, listed);
        for (int searches = 1; searches < 4 && judged.verdict().newAddress() == null; searches++) {
            past = withoutItsRest(judged);
            judged = search(web, listed);
        }

        assertThat(judged.verdict().newAddress()).hasToString(found);
    }

    @ParameterizedTest
    @CsvSource({"404, 1", "400, 1", "404, 5"})
    void aHostIsAskedForNineMissingPathsWhicheverFeedTheyAreFor(int status, int feeds) {
        otherwise = Response.status(status);
        audit.watched = List.of(Subscription.of("https://a.test/watched/feed"));
        search(
                Map.of("https://a.test/", Response.of(200, Bodies.page(""))),
                IntStream.range(0, feeds)
                        .mapToObj(n -> "https://a.test/s" + n + "/feed")
                        .toArray(String[]::new));

        assertThat(missingAtA()).hasSize(9);
    }

    @Test
    void aPathThatIsRefusedCountsTooButWhatIsDeclaredIsNoGuess() {
        List<String> refused = IntStream.range(0, 9)
                .mapToObj(n -> "https://a.test/" + n + ".rss")
                .toList();
        Map<String, Response> web = new HashMap<>(Map.of(
                "https://a.test/", Response.of(200, Bodies.pageLinking("/new")),
                "https://a.test/new", Response.of(200, Bodies.rss("Another Name"))));
        refused.forEach(url -> web.put(url, Response.status(403)));

        Judgement judged = search(
                web,
                Stream.concat(Stream.of("https://a.test/x.rss"), refused.stream())
                        .toArray(String[]::new));

        assertThat(judged.verdict().suggestion()).hasToString("https://a.test/new");
        assertThat(asked()).doesNotContain("https://a.test/feed.xml");
    }

    @Test
    void theNextSearchGoesOnWithTheGuessesThatWereLeftAndThenBeginsAgain() {
        Map<String, Response> web = Map.of("https://a.test/", Response.of(200, Bodies.page("")));
        List<String> guesses = new ArrayList<>();
        for (int searches = 0; searches < 4; searches++) {
            audit.calls.clear();
            past = withoutItsRest(search(web, "https://a.test/x.rss"));
            guesses.addAll(missingAtA());
        }
        guesses.removeAll(List.of("https://a.test/x.rss", "https://a.test/robots.txt"));
        int all = Set.copyOf(guesses).size();

        assertThat(all).isBetween(15, 27);
        assertThat(guesses.subList(0, all)).doesNotHaveDuplicates();
        assertThat(guesses.get(all)).isEqualTo(guesses.get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    This blog has moved   | <a href="https://b.test/">my new site</a> | https://b.test/index.xml
    This blog has moved   | Find me at b.test.                        | https://b.test/index.xml
    This blog has moved   | Take https://b.test/index.xml, please.    | https://b.test/index.xml
    Things that I liked   | <a href="https://b.test/">Bob</a>         |
    """)
    void aSilentFeedsFarewellIsFollowed(String title, String text, String suggestion) {
        String farewell = "<item><title>%s</title><pubDate>%s</pubDate><description><![CDATA[%s]]></description></item>"
                .formatted(title, Sketch.daysAgo(800), text);
        Map<String, Response> web = Map.of(
                "https://a.test/x.rss",
                        Response.of(
                                200,
                                Bodies.rss("Ann Lee", Sketch.daysAgo(900), "").replace("<item>", farewell + "<item>")),
                "https://b.test/", Response.of(200, Bodies.pageLinking("/index.xml")),
                "https://b.test/index.xml", Response.of(200, Bodies.rss("Rambles")));

        Judgement judged = search(web, "https://a.test/x.rss");

        assertThat(Sketch.outcome(judged)).isEqualTo(suggestion == null ? "keep stale" : "keep stale forwarded");
        assertThat(Objects.toString(judged.verdict().suggestion(), null)).isEqualTo(suggestion);
    }

    @Test
    void aProvenMoveIsAskedInPlaceOfASearch() {
        past = search(
                        Map.of(
                                "https://a.test/x.rss",
                                Response.redirect(301, "https://b.test/odd"),
                                "https://b.test/odd",
                                FEED),
                        "https://a.test/x.rss")
                .next();
        audit.calls.clear();

        assertThat(Sketch.outcome(search(Map.of("https://b.test/odd", FEED), "https://a.test/x.rss")))
                .isEqualTo("replace rediscovered earlier_run");
        assertThat(asked()).containsOnly("https://a.test/x.rss", "https://b.test/odd");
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
                call -> web.getOrDefault(call.address().withoutLogin(), otherwise));
        return ((Run.Conclusive) run).judgements().get(0);
    }

    private static Past withoutItsRest(Judgement judged) {
        Past.Trouble trouble =
                new Past.Trouble(null, null, judged.next().trouble().missedGuesses(), null);
        return new Past(
                Past.Streak.NONE,
                null,
                null,
                "",
                0,
                null,
                Past.LearnedStyle.NONE,
                new Past.Background(null, false, trouble, List.of()));
    }

    private List<String> missingAtA() {
        return asked().stream()
                .filter(url -> url.matches("https://a.test/.+"))
                .distinct()
                .toList();
    }

    private List<String> asked() {
        return audit.calls.stream().map(call -> call.address().withoutLogin()).toList();
    }
}
