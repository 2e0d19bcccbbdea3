package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Bodies.page;
import static io.feedaudit.testing.Bodies.pageLinking;
import static io.feedaudit.testing.Bodies.rss;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Web;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RediscoveryTest extends CommandTest {
    private static final String OLD = "http://a.test/old.rss";

    @BeforeEach
    void subscribeToAFeedThatIsGone() {
        subscribe(opml(outline("Notes", web.serve(OLD, status(410)))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<link rel=alternate type=application/rss+xml href=/x/new>",
                "<base href=/x/><link rel=alternate type=application/atom+xml href=new>",
                "<a href=/x/new>RSS</a>",
                "<meta http-equiv=refresh content='0;url=/x/new'>"
            })
    void followsWhatTheHomePageSays(String markup) {
        web.serve("http://a.test/", ok(page(markup)));
        assertFound(feedAt("http://a.test/x/new", "Notes"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"feed/", "index.xml", "feed.xml", "rss.xml", "atom.xml", "rss"})
    void triesThePathsOfUsualSoftware(String path) {
        assertFound(feedAt("http://a.test/" + path, "Notes"));
    }

    @Test
    void looksAtTheSiteThatTheListNames() {
        subscribe(opml("<outline text='Notes' xmlUrl='" + OLD + "' htmlUrl='http://b.test/ann/'/>"));
        web.serve("http://b.test/ann/", ok(pageLinking("new")));
        assertFound(feedAt("http://b.test/ann/new", "Notes"));
    }

    @Test
    void looksAtTheSiteThatHistoryKnows() {
        subscribe(feedAt(OLD, "Notes"));
        audit();
        web.unplug("a.test");
        web.serve("http://notes.test/", ok(pageLinking("/new")));
        feedAt("http://notes.test/new", "Notes");

        assertThat(verdicts("--assume-online", "--strikes", "1", "--grace", "0"))
                .containsExactly("replace rediscovered");
        assertThat(row()).containsEntry("new_url", "http://notes.test/new");
    }

    @Test
    void aSubscriptionToAPageBecomesItsFeed() {
        subscribe(web.serve("http://a.test/ann", ok(pageLinking("/new"))));
        assertFound(feedAt("http://a.test/new", "Any title"));
    }

    @Test
    void anotherPublicationIsOnlySuggested() {
        feedAt("http://a.test/index.xml", "Shop");

        assertThat(verdicts()).containsExactly("keep gone");
        assertThat(row()).containsEntry("new_url", "").containsEntry("suggestion", "http://a.test/index.xml");
    }

    @Test
    void theSearchObeysRobotsTxt() {
        web.serve("http://a.test/robots.txt", ok("User-agent: *\nDisallow: /\n"));
        feedAt("http://a.test/index.xml", "Notes");
        assertThat(verdicts()).containsExactly("drop gone");
        assertThat(web.asked()).containsExactly(OLD, OLD, "http://a.test/robots.txt");
    }

    @Test
    void theSearchAsksASiteAtMostTwentyFourTimes() {
        IntStream.range(0, 8).forEach(n -> web.serve("http://a.test/l" + n, ok(page("<p>No feed."))));
        IntStream.range(0, 8).forEach(n -> web.serve("http://a.test/a" + n + ".rss", ok(page("<p>No feed."))));
        web.serve(
                "http://a.test/",
                ok(page(IntStream.range(0, 40)
                        .mapToObj(n -> "<link rel=feed href=/l" + n + "><a href=/a" + n + ".rss>x</a>")
                        .collect(Collectors.joining()))));
        assertThat(verdicts()).containsExactly("drop gone");
        assertThat(web.asked()).filteredOn(url -> !url.equals(OLD)).hasSize(24);
    }

    @Test
    void feedsOfOneSiteShareItsPages() {
        subscribe(OLD, web.serve("http://a.test/other.rss", status(410)));
        audit();
        assertThat(web.asked())
                .filteredOn(url -> !input.contains(url + "\n") && !input.endsWith(url))
                .contains("http://a.test/")
                .doesNotHaveDuplicates();
    }

    @Test
    void nothingIsSearchedForInAnOutageOrBehindARefusal() {
        subscribe(Stream.concat(
                        IntStream.range(0, 5).mapToObj(n -> "http://a.test/" + n),
                        Stream.of(web.serve("http://b.test/feed", status(401))))
                .toArray(String[]::new));
        assertThat(verdicts()).containsOnly("keep not_found", "keep blocked");
        assertThat(web.asked()).containsOnly(input.split("\n", -1));
    }

    @Test
    void anAnnouncedAddressReplacesOnlyOnceItWorks() {
        web.serve(OLD, ok(rss("Show", Facts.NOW, "<itunes:new-feed-url>http://b.test/show</itunes:new-feed-url>")));
        assertThat(verdicts()).containsExactly("keep ok");
        feedAt("http://b.test/show", "Show");
        assertThat(verdicts("--no-discover")).containsExactly("keep ok");
        assertThat(verdicts()).containsExactly("replace announced");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<redirect><newLocation>http://a.test/new</newLocation></redirect>",
                "<html><meta http-equiv=refresh content='0; url=/new'></html>"
            })
    void aMoveThatStandsInPlaceOfTheFeedNeedsNoSearch(String body) {
        web.serve(OLD, ok(body));
        feedAt("http://a.test/new", "Notes");

        assertThat(verdicts("--no-discover")).containsExactly("replace announced");
        assertThat(runHere("inspect", OLD, "--host-interval", "0").out()).contains("has the same title");
    }

    @Test
    void aDoubtfulMoveSaysWhatIsMissingAndHowToAcceptIt() {
        web.serve(OLD, Web.redirect(301, feedAt("http://tyres.test/feed", "Cheap Tyres")));

        assertThat(verdicts()).containsExactly("keep doubtful_move");
        assertThat(row().get("detail")).contains("on another site").doesNotContainIgnoringCase("unsubscribe");
        assertThat(audit().out()).contains("feed-audit decide replace " + OLD + " --out");
        assertThat(report("cleaned.opml")).isEqualTo(input);
    }

    private void assertFound(String url) {
        assertThat(verdicts()).containsExactly("replace rediscovered");
        assertThat(row()).containsEntry("new_url", url);
        input = report("cleaned.opml");
        assertThat(verdicts()).containsExactly("keep ok");
        assertThat(report("cleaned.opml")).isEqualTo(input);
    }
}
