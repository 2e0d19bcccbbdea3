package io.feedaudit.fetch;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Web.redirect;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Validators;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedirectsTest extends FetchTest {
    @Test
    void recordsEveryHop() {
        web.serve("http://a.test/feed", redirect(301, "//b.test/x/old"));
        web.serve("http://b.test/x/old", redirect(302, "?page=1"));
        web.serve("http://b.test/x/old?page=1", ok("body"));
        FetchResult answer = fetch("http://a.test/feed");
        assertThat(answer.trace().hops()).map(Hop::status).containsExactly(301, 302, 200);
        assertThat(answer.trace().permanentEnd()).hasToString("http://b.test/x/old");
        assertThat(answer.body().text()).isEqualTo("body");
    }

    @ParameterizedTest
    @CsvSource({"/feed, circle", "ftp://a.test/, no usable Location", "'', no usable Location", "/1, more than 3"})
    void aChainThatLeadsNowhereEnds(String location, String cause) {
        web.serve("http://a.test/feed", redirect(302, location));
        IntStream.range(1, 9).forEach(n -> web.serve("http://a.test/" + n, redirect(302, "/" + (n + 1))));
        Failure failure = fetch("http://a.test/feed").failure();
        assertThat(failure.fault()).isEqualTo(Failure.Fault.BAD_REDIRECT);
        assertThat(failure.message()).contains(cause);
    }

    @Test
    void comingBackWithACookieIsNoLoopAndTheCookieEndsWithItsChain() {
        String url = web.serve("http://a.test/feed", redirect(302, "/feed").withHeader("Set-Cookie", "seen=1"));
        web.serveIf(url, "Cookie", "seen=1", ok("body"));
        try (Fetcher fetcher = fetcher(1, Duration.ZERO)) {
            for (int chain = 0; chain < 2; chain++) {
                assertThat(fetcher.fetchNow(listed(url)).trace().hops())
                        .map(Hop::status)
                        .containsExactly(302, 200);
            }
        }
    }

    @Test
    void credentialsCookiesAndValidatorsStayWithTheirOwner() {
        web.serve("http://a.test/old", redirect(301, "/feed"));
        web.serve("http://a.test/feed", redirect(302, "http://b.test/feed").withHeader("Set-Cookie", "seen=1"));
        web.serve("http://b.test/feed", ok());
        fetch(listed("http://ann:p%40ss@a.test/old")
                .withSecret("Cookie", "own=1")
                .ifChanged(new Validators("http://a.test/feed", "\"v1\"", "")));
        String login = HopRequest.basic("ann:p@ss");
        assertThat(web.requests())
                .map(
                        request -> request.getHeader("Authorization"),
                        request -> request.getHeader("Cookie"),
                        request -> request.getHeader("If-None-Match"))
                .containsExactly(tuple(login, "own=1", null), tuple(login, "own=1", "\"v1\""), tuple(null, null, null));
    }

    @Test
    void oddAddressesGoOnTheWireAsABrowserSendsThem() throws IOException {
        String location = new String("/한 글//a|b?c=%".getBytes(UTF_8), ISO_8859_1);
        try (RawServer server = new RawServer((head, client) -> RawServer.send(
                client,
                head.contains("old")
                        ? "HTTP/1.1 301 Moved\r\nConnection: close\r\nLocation: " + location + "\r\n\r\n"
                        : "HTTP/1.1 204 OK\r\n\r\n"))) {
            web.route("a.test", server.port());
            fetch("http://a.test//old");
            assertThat(server.heads())
                    .map(head -> head.split(" ", -1)[1])
                    .containsExactly("//old", "/%ED%95%9C%20%EA%B8%80//a%7Cb?c=%25");
        }
    }

    @ParameterizedTest
    @CsvSource({"http://b.test/feed, 80", "http://a.test:81/feed, 81", "http://www.a.test/feed, 80"})
    void noSecretReachesAnotherHostOrPort(String to, int port) {
        web.serve("http://a.test/old", redirect(301, to));
        web.serve(to, ok());

        FetchResult answer = fetch(
                listed("http://ann:pw@a.test/old").withSecret("Cookie", "own=1").withCookie("http://a.test/ pass=1"));

        assertThat(answer.trace().end().port()).isEqualTo(port);
        assertThat(web.requests())
                .map(request -> request.getHeader("Authorization"), request -> request.getHeader("Cookie"))
                .containsExactly(tuple(HopRequest.basic("ann:pw"), "own=1; pass=1"), tuple(null, null));
    }

    @ParameterizedTest
    @CsvSource({"/new, http://a.test/new#force_feed", "/new#own, http://a.test/new#force_feed"})
    void theListedFragmentSurvivesAndTheLocationsOwnIsLeftOut(String location, String end) {
        web.serve("http://a.test/old", redirect(301, location));
        web.serve("http://a.test/new", ok());

        assertThat(fetch("http://a.test/old#force_feed").trace().permanentEnd()).hasToString(end);
    }

    @Test
    void multipleChoicesAreAMoveOnlyWithOneLocation() {
        web.serve("http://a.test/one", redirect(300, "/new"));
        web.serve("http://a.test/two", status(300).withHeader("Location", "/new", "/other"));
        web.serve("http://a.test/new", ok());

        assertThat(fetch("http://a.test/one").trace().permanentEnd()).hasToString("http://a.test/new");
        assertThat(fetch("http://a.test/two").failure().fault()).isEqualTo(Failure.Fault.BAD_REDIRECT);
    }
}
