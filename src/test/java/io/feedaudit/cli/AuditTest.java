package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import io.feedaudit.audit.schedule.LastLooks;
import io.feedaudit.testing.Bodies;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AuditTest extends CommandTest {
    private static final String URL = "http://a.test/feed";

    @Test
    void theDemoShowsEveryReason() {
        assertThat(runHere("demo").exit()).isZero();
        assertThat(rows("demo/feed_check_result.csv"))
                .map(row -> row.get("reason"))
                .containsAll(Stream.of(Reason.values()).map(Reason::word).toList());
        assertThat(report("demo/cleaned.opml"))
                .contains("http://static.example/index.xml")
                .doesNotContain("photo.example");
    }

    @Test
    void saysWhatItIsAndTriesARefusalAgainAsABrowser() {
        subscribe(web.serve(URL, status(403), ok(Bodies.rss("Blog"))));
        assertThat(verdicts()).containsExactly("keep ok");
        assertThat(web.requests())
                .map(request -> request.getHeader("User-Agent"))
                .containsExactly("feed-audit/" + Version.number(), "Mozilla/5.0 (compatible; FeedChecker/1.0)");
        assertThat(web.requests().get(0).getHeader("Accept")).contains("application/rss+xml", "text/html;q=", "*/*;q=");
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 404, 500, 429, 503})
    void aPassingFaultGetsASecondTryASecondLater(int code) {
        retryPause = LastLooks.LATER;
        subscribe(web.serve(
                URL,
                code == 429 || code == 503 ? status(code).withHeader("Retry-After", "1") : status(code),
                ok(Bodies.rss("Blog"))));
        assertThat(verdicts()).containsExactly("keep ok");
        assertThat(millisBetween(web.requests())).isGreaterThanOrEqualTo(990);
    }

    @Test
    void everyHopKeepsTheHostsInterval() {
        subscribe(web.serve(URL, redirect(301, "/new")));
        feedAt("http://a.test/new", "Blog");
        assertThat(verdicts("--host-interval", "300ms")).containsExactly("replace moved");
        assertThat(millisBetween(web.requests())).isGreaterThanOrEqualTo(290);
    }

    @Test
    void aTimeoutGetsNoSearch() {
        subscribe(web.serve(URL, ok().withFixedDelay(60_000)));
        assertThat(verdicts("--timeout", "1")).containsExactly("keep timeout");
        assertThat(rows("dead_feeds.csv"))
                .singleElement()
                .satisfies(row ->
                        assertThat(row).containsEntry("status", "TIMEOUT").containsEntry("final_url", URL));
        assertThat(web.asked()).isSubsetOf(URL);
    }

    @Test
    void withoutASchemeHttpIsTriedAfterHttps() {
        feedAt(URL, "Blog");
        subscribe("a.test/feed");
        assertThat(verdicts()).containsExactly("keep ok");
    }

    @Test
    void aMoveThatWorksOnlyWithACookieIsNotRecommended() {
        subscribe(web.serve(URL, redirect(301, "/members").withHeader("Set-Cookie", "in=1")));
        web.serveIf("http://a.test/members", "Cookie", "in=1", ok(Bodies.rss("Blog")));
        assertThat(verdicts()).containsExactly("keep temporary_redirect");
    }

    @Test
    void robotsTxtIsReadOncePerHostAndOnlyOnRequest() {
        web.serve("http://a.test/robots.txt", ok("User-agent: feed-audit\nDisallow: /private\nCrawl-delay: 0.3\n"));
        subscribe(feedAt("http://a.test/private", "One"), feedAt(URL, "Two"));
        assertThat(verdicts("--robots")).containsExactly("keep robots", "keep ok");
        assertThat(web.asked()).containsExactly("http://a.test/robots.txt", URL);
        assertThat(millisBetween(web.requests())).isGreaterThanOrEqualTo(290);
        assertThat(verdicts()).containsExactly("keep ok", "keep ok");
    }

    @Test
    void aRunInWhichNothingWorksIsInconclusiveAndChangesNothing() throws IOException {
        subscribe(IntStream.range(0, 5)
                .mapToObj(n -> feedAt("http://h" + n + ".test/", "Blog"))
                .toArray(String[]::new));
        audit();
        Map<String, String> before = files();
        IntStream.range(0, 5).forEach(n -> web.unplug("h" + n + ".test"));
        Result result = audit();
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err()).contains("5 hosts", "--assume-online");
        assertThat(files()).isEqualTo(before);
        assertThat(verdicts("--assume-online")).containsOnly("keep no_such_host");
    }

    @Test
    void failOnDeadExitsWithOne() {
        subscribe(feedAt(URL, "Blog"));
        assertThat(audit("--fail-on-dead").exit()).isZero();
        web.serve(URL, status(410));
        assertThat(audit("--fail-on-dead", "--no-discover", "--quiet")).isEqualTo(new Result(1, "", ""));
    }

    private static long millisBetween(List<LoggedRequest> two) {
        assertThat(two).hasSize(2);
        return Duration.between(
                        two.get(0).getLoggedDate().toInstant(),
                        two.get(1).getLoggedDate().toInstant())
                .toMillis();
    }
}
