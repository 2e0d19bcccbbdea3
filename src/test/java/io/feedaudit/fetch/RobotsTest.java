package io.feedaudit.fetch;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Reach;
import io.feedaudit.testing.Facts;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RobotsTest extends FetchTest {
    @ParameterizedTest
    @CsvSource({"200, true", "404, false", "403, false", "429, true", "503, true"})
    void aMissingFileAllowsAndAServerInTroubleForbids(int code, boolean refused) {
        web.serve("http://a.test/robots.txt", status(code).withBody("User-agent: *\nDisallow: /feed\n"));
        try (Fetcher fetcher = fetcher(1, Duration.ZERO)) {
            assertThat(refuses(new Robots(fetcher, Robots.OWN_NAME), "http://a.test/feed"))
                    .isEqualTo(refused);
        }
    }

    @Test
    void longFilesCannotFillTheMemory() {
        String rules = "User-agent: *\n"
                + IntStream.range(0, 3000)
                        .mapToObj(n -> "Disallow: /" + n + "\n")
                        .collect(Collectors.joining());
        web.stub("a.test", get("/robots.txt").willReturn(ok(rules)));
        web.serve("http://b.test/robots.txt", ok("User-agent: *\nDisallow: /admin\n"));
        try (Fetcher fetcher = fetcher(1, Duration.ZERO)) {
            Robots robots = new Robots(fetcher, Robots.OWN_NAME);
            assertThat(IntStream.range(1, 160).mapToObj(port -> refuses(robots, "http://a.test:" + port + "/feed")))
                    .startsWith(false)
                    .endsWith(true);
            assertThat(refuses(robots, "http://b.test/feed")).isFalse();
        }
    }

    private static boolean refuses(Robots robots, String url) {
        return robots.gate().refusal(Facts.address(url), Reach.ANYWHERE).join().isPresent();
    }
}
