package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.http.Fault;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Web;
import java.io.IOException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrawlTest extends CrawlIndexMock {
    private static final String CAPTURE = capture(PAGE, "20260210101010", 200);

    @BeforeEach
    void captures() {
        web.serve(NEWEST, ok(CAPTURE + CAPTURE));
        web.serve(OLDER, noCaptures("message"));
    }

    @Test
    void listsCapturesAndFindsThePageInANestedSitemap() throws IOException {
        web.serve("http://a.test/robots.txt", ok("User-agent: GPTBot\nDisallow: /\nSitemap: http://a.test/all.xml\n"));
        web.serve("http://a.test/all.xml", ok(sitemap("sitemapindex", "sitemap", "http://a.test/posts.xml")));
        web.serve("http://a.test/posts.xml", ok(sitemap("urlset", "url", PAGE)));
        JsonNode json = crawl(PAGE, "--crawls=2", "--json").json();
        assertThat(json.path("crawls"))
                .map(crawl ->
                        crawl.path("id").asText() + " " + crawl.path("captures").size())
                .containsExactly("CC-2 2", "CC-1 0");
        assertThat(Stream.of("/robots_allow_ccbot", "/in_sitemap", "/sitemaps/0")
                        .map(key -> json.at(key).asText()))
                .containsExactly("true", "true", "http://a.test/all.xml");
        assertThat(json.path("obstacles")).isEmpty();
    }

    @Test
    void namesWhatKeepsAPageOut() {
        web.serve("http://a.test/robots.txt", ok("User-agent: CCBot\nDisallow: /post\n"));
        IntStream.range(0, 5)
                .forEach(n -> web.serve(n == 0 ? PAGE : "http://a.test/" + n, Web.redirect(302, "/" + (n + 1))));
        web.serve("http://a.test/5", ok(Bodies.page("<script>" + "x".repeat(5 << 20) + "</script>")));
        assertThat(crawl(PAGE, "--crawls=1").out())
                .contains(
                        "forbids CCBot",
                        "5 redirects",
                        "over 5 MiB",
                        "almost no text",
                        "per address and per crawl",
                        "sample");
    }

    @Test
    void aBusyIndexIsAskedAgain() {
        web.serve(NEWEST, status(503), ok(CAPTURE));
        assertThat(crawl(PAGE, "--crawls=1").out()).contains("CC-2: 1 capture");
    }

    @Test
    void anyOther404IsAnErrorAndNotAnAbsence() {
        web.serve(NEWEST, status(404).withBody("<html>Not found</html>"));
        assertThat(crawl(PAGE, "--crawls=1").exit()).isEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource(names = {"EMPTY_RESPONSE", "MALFORMED_RESPONSE_CHUNK"})
    void aDroppedConnectionIsTriedAgain(Fault drop) {
        // Two, since the transport itself repeats a request that failed on a pooled connection.
        web.serve(NEWEST, ok().withFault(drop), ok().withFault(drop), ok(CAPTURE));
        assertThat(crawl(PAGE, "--crawls=1").out()).contains("CC-2: 1 capture");
    }

    @Test
    void aFailingCrawlStandsBesideTheOthers() throws IOException {
        web.serve(NEWEST, status(504));
        web.serve(OLDER, ok(CAPTURE));
        Result result = crawl(PAGE, "--crawls=2", "--json");
        assertThat(result.exit()).isZero();
        assertThat(result.json().path("crawls"))
                .map(crawl -> crawl.path("captures").size() + " " + crawl.path("complete") + " " + crawl.path("error"))
                .containsExactly("0 false \"the server answers 504\"", "1 true null");
        assertThat(result.err()).contains("warning", "CC-2", "504");
        assertThat(web.requests(NEWEST)).hasSize(3);
    }

    @Test
    void aFailureIsNeverWordedAsAnAbsence() {
        web.serve("http://index.test/collinfo.json", okJson("""
                        [{"id": "CC-3"}, {"id": "CC-2", "cdx-api": "http://index.test/CC-2-index"},
                         {"id": "CC-1", "cdx-api": "http://index.test/CC-1-index"}]"""));
        web.serve(NEWEST, ok("{\"message\": \"Internal Error: disk\"}"));
        web.serve(OLDER, noCaptures("error"));
        assertThat(crawl(PAGE).out())
                .contains(
                        "CC-3: unknown, since the list of crawls names no cdx-api",
                        "CC-2: unknown, since the answer is not a list of captures (Internal Error: disk)",
                        "CC-1: no capture");
    }

    @Test
    void ofTooManyCapturesTheNewestAreKept() {
        web.serve(
                NEWEST,
                ok(IntStream.rangeClosed(1900, 2001)
                        .mapToObj(year -> capture(PAGE, year + "0101000000", 200))
                        .collect(joining())));
        assertThat(crawl(PAGE, "--crawls=1").out())
                .contains("100 captures (the newest of 102)", "1902-01-01", "2001-01-01")
                .doesNotContain("1901-01-01");
    }

    @Test
    void saysThatABlockCannotBeSeenAndWhereToLook() {
        assertThat(crawl(PAGE, "--crawls=1").out())
                .contains("by User-Agent or by address cannot be seen from here", "403", "crawl 'http://a.test/*'");
    }

    @Test
    void a403IsAnObstacleOnlyWhileItIsTheNewestCapture() throws IOException {
        web.serve(
                NEWEST,
                ok(CAPTURE + capture(PAGE, "20260211000000", 403)),
                ok(CAPTURE + capture(PAGE, "20260209000000", 403)));
        assertThat(crawl(PAGE, "--crawls=1").out())
                .contains("refused with 403 at its newest capture", "1 of 2 here, the newest on 2026-02-11 in CC-2");
        JsonNode lifted = crawl(PAGE, "--crawls=1", "--json").json();
        assertThat(lifted.path("obstacles")).isEmpty();
        assertThat(lifted.path("refused").intValue()).isEqualTo(1);
    }

    private static String sitemap(String root, String entry, String url) {
        return "<?xml version=\"1.0\"?><%s xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\"><%s><loc>%s</loc></%s></%s>"
                .formatted(root, entry, url, entry, root);
    }
}
