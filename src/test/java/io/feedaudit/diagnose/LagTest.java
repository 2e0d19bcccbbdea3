package io.feedaudit.diagnose;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.feedaudit.fetch.http.Network;
import io.feedaudit.fetch.http.Proxies;
import io.feedaudit.fetch.system.Trust;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.testing.Web;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LagTest {
    private static final String FEED = "http://a.test/feed";
    private static final String BEFORE = Bodies.rss("Blog");
    private static final String AFTER =
            Bodies.rss("Blog", Facts.NOW.plusSeconds(20), "").replace("posts/first", "posts/new/?utm_source=rss");

    @RegisterExtension
    final Web web = new Web();

    private final MovableClock clock = new MovableClock();
    private final List<String> troubles = new ArrayList<>();

    @Test
    void measuresFromPublicationAndFromTheEntrysDate() {
        web.serve(
                FEED,
                ok(BEFORE).withHeader("ETag", "1").withHeader("Last-Modified", "then"),
                status(304),
                ok(AFTER).withHeader("Age", "55"));
        Diagnosis account = measure(false);
        assertThat(Stream.of("found", "lag_seconds", "entry_lag_seconds", "uncertainty_seconds")
                        .map(key -> account.json().path(key).asText()))
                .containsExactly("true", "120.0", "100.0", "60.0");
        assertThat(String.join("\n", account.lines())).contains("Age: 55", "--no-cache");
        assertThat(web.requests())
                .map(request -> request.getHeader("If-None-Match"), request -> request.getHeader("If-Modified-Since"))
                .containsExactly(tuple(null, null), tuple("1", "then"), tuple("1", "then"));
    }

    @Test
    void aPostThatIsThereAtOnceGivesOnlyAnUpperBound() {
        web.serveIf(FEED, "Cache-Control", "max-age=0", ok(AFTER));
        assertThat(measure(true).lines()).anyMatch(line -> line.contains("upper bound"));
    }

    @Test
    void aFailedPollIsToldAndRetryAfterIsObeyed() {
        web.serve(FEED, status(500), status(429).withHeader("Retry-After", "200"), ok(AFTER));
        assertThat(measure(false).json().path("lag_seconds").asInt()).isEqualTo(260);
        assertThat(troubles).hasSize(2);
    }

    @Test
    void givesUpOnAPostThatOnlyBeginsAlike() {
        web.serve(FEED, ok(AFTER.replace("posts/new/", "posts/new-2/")));
        assertThat(measure(false).json().path("found").asBoolean()).isFalse();
        assertThat(clock.instant()).isEqualTo(Facts.NOW.plusSeconds(300));
    }

    private Diagnosis measure(boolean noCache) {
        Lag.Question question = new Lag.Question(
                Facts.address(FEED),
                false,
                Facts.address("https://blog.test/posts/new"),
                Facts.NOW,
                Duration.ofMinutes(1),
                Duration.ofMinutes(5),
                noCache);
        Network network = new Network(
                1,
                Duration.ofSeconds(30),
                Duration.ZERO,
                10,
                1 << 20,
                "test",
                false,
                Proxies.NONE,
                new Trust(List.of()),
                web);
        return new Lag(question, network, clock).measure(clock::advance, troubles::add);
    }
}
