package io.feedaudit.fetch;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretAddressesTest extends FetchTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "kim:***@a.test/feed",
                "***@a.test/feed",
                "a.test/feed?key=***",
                "a.test/feed?key=%2A%2a%2A&a=1",
                "a.test/***/feed",
                "a.test/private/***.rss"
            })
    void aMaskedAddressIsNeverRequested(String address) {
        try (Fetcher fetcher = fetcher(1, Duration.ZERO)) {
            web.serve("http://a.test/feed", ok());
            Failure failure = fetcher.fetchNow(
                            listed("http://" + address).through(new Robots(fetcher, "feed-audit").gate()))
                    .failure();
            assertThat(failure.fault()).isEqualTo(Failure.Fault.OUT_OF_REACH);
            assertThat(failure.message()).contains("masked");
        }
        assertThat(web.asked()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/feed?q=f***", "/feed?q=***+hotels", "/****/feed"})
    void otherStarsAreNoMask(String target) {
        assertThat(fetch(web.serve("http://a.test" + target, ok())).succeeded()).isTrue();
    }

    @Test
    void aTokenGoesNeitherToRobotsNorAlongARedirectThatLacksIt() throws IOException {
        RawServer.Script redirects = (head, client) -> RawServer.send(
                client,
                head.startsWith("GET /private")
                        ? "HTTP/1.1 301 Moved\r\nLocation: http://b.test/feed\r\nConnection: close\r\n\r\n"
                        : "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n");
        try (RawServer server = new RawServer(redirects);
                Fetcher fetcher = fetcher(1, Duration.ZERO)) {
            Stream.of("a.test", "b.test").forEach(host -> web.route(host, server.port()));
            fetcher.fetchNow(listed("http://a.test/private/s3cret?key=s3cret")
                    .through(new Robots(fetcher, "feed-audit").gate()));
            assertThat(server.heads()).map(head -> head.contains("s3cret")).containsExactly(false, true, false, false);
        }
    }
}
