package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.diagnose.Account;
import io.feedaudit.diagnose.BotCheck;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Web;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrawlTest extends CommandTest {
    private static final String PAGE = "http://a.test/post";
    private static final String QUERY = "-index?url=http%3A%2F%2Fa.test%2Fpost&output=json";
    private static final String NEWEST = "http://index.test/CC-2" + QUERY;
    private static final String CAPTURE =
            "{\"timestamp\": \"20260210101010\", \"status\": \"200\", \"url\": \"" + PAGE + "\"}\n";

    @BeforeEach
    void index() {
        web.serve(
                "http://index.test/collinfo.json",
                okJson(Stream.of(2, 1, 0)
                        .map(n -> "{\"id\": \"CC-%d\", \"cdx-api\": \"http://index.test/CC-%d-index\"}".formatted(n, n))
                        .toList()
                        .toString()));
        web.serve(NEWEST, ok(CAPTURE + CAPTURE));
        web.serve(
                "http://index.test/CC-1" + QUERY,
                status(404).withBody("{\"message\": \"No Captures found for: " + PAGE + "\"}"));
        web.serve(PAGE, ok(Bodies.page("<p>" + "Words. ".repeat(100))));
    }

    @Test
    void listsCapturesAndFindsThePageInANestedSitemap() throws IOException {
        web.serve("http://a.test/robots.txt", ok("User-agent: GPTBot\nDisallow: /\nSitemap: http://a.test/all.xml\n"));
        web.serve("http://a.test/all.xml", ok(sitemap("sitemapindex", "sitemap", "http://a.test/posts.xml")));
        web.serve("http://a.test/posts.xml", ok(sitemap("urlset", "url", PAGE)));
        JsonNode json = crawl("--crawls=2", "--json").json();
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
        assertThat(crawl("--crawls=1").out())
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
        assertThat(crawl("--crawls=1").out()).contains("CC-2: 1 capture");
    }

    @Test
    void anyOther404IsAnErrorAndNotAnAbsence() {
        web.serve(NEWEST, status(404).withBody("<html>Not found</html>"));
        assertThat(crawl("--crawls=1").exit()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({
        "a.crawl.commoncrawl.org, 192.0.2.7, true",
        "a.crawl.commoncrawl.org, 192.0.2.8, false",
        "a.crawl.commoncrawl.org.evil.test, 192.0.2.7, false",
        "notcrawl.commoncrawl.org, 192.0.2.7, false",
        "192.0.2.7, 192.0.2.7, false"
    })
    void aBotIsGenuineOnlyIfItsNameLeadsBack(String reverse, String forward, boolean genuine) {
        Account account = BotCheck.of(
                "192.0.2.7", address -> reverse, (host, port) -> List.of(new InetSocketAddress(forward, port)));
        assertThat(account.json().path("ccbot").asBoolean()).isEqualTo(genuine);
    }

    private Result crawl(String... options) {
        return run(Stream.concat(
                        Stream.of("crawl", PAGE, "--index", "http://index.test", "--host-interval", "0"),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private static String sitemap(String root, String entry, String url) {
        return "<?xml version=\"1.0\"?><%s xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\"><%s><loc>%s</loc></%s></%s>"
                .formatted(root, entry, url, entry, root);
    }
}
