package io.feedaudit.fetch.pacing;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.FetchTest;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.http.Body;
import io.feedaudit.fetch.http.HopResponse;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hc.core5.http.message.BasicHeader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacingTest extends FetchTest {
    @Test
    void aHostGetsOneRequestAtATimeAndThePoolIsBounded() throws IOException {
        List<String> open = new CopyOnWriteArrayList<>();
        List<List<String>> moments = new CopyOnWriteArrayList<>();
        RawServer.Script slowly = (head, client) -> {
            String host = head.lines()
                    .filter(line -> line.startsWith("Host:"))
                    .findFirst()
                    .orElseThrow();
            open.add(host);
            moments.add(List.copyOf(open));
            Thread.sleep(30);
            open.remove(host);
            RawServer.serves("").play(head, client);
        };
        try (RawServer server = new RawServer(slowly);
                Fetcher fetcher = fetcher(3, Duration.ZERO)) {
            IntStream.range(0, 6).forEach(host -> web.route(host + "h.test", server.port()));
            fetchAll(
                    fetcher,
                    IntStream.range(0, 24)
                            .mapToObj(n -> "http://" + n / 4 + "h.test/" + n)
                            .toArray(String[]::new));
        }
        assertThat(moments)
                .hasSize(24)
                .allSatisfy(moment -> assertThat(moment).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(3));
    }

    @Test
    void hostsAreFinishedOneByOne() throws IOException {
        CountDownLatch queued = new CountDownLatch(1);
        RawServer.Script onceAllAreQueued = (head, client) -> {
            queued.await();
            RawServer.serves("").play(head, client);
        };
        try (RawServer server = new RawServer(onceAllAreQueued);
                Fetcher fetcher = fetcher(1, Duration.ZERO)) {
            List<String> hosts = List.of("a", "b", "c", "d");
            hosts.forEach(host -> web.route(host + ".test", server.port()));

            List<CompletableFuture<FetchResult>> started = hosts.stream()
                    .flatMap(host -> Stream.of(1, 2).map(n -> "http://" + host + ".test/" + host + n))
                    .map(url -> fetcher.fetch(listed(url), answer -> answer))
                    .toList();
            queued.countDown();
            started.forEach(CompletableFuture::join);

            assertThat(server.heads())
                    .map(head -> head.substring("GET /".length(), head.indexOf(" HTTP")))
                    .containsExactly("a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2");
        }
    }

    @Test
    void waitingForAHostHoldsNoWorker() {
        web.serve("http://a.test/1", ok());
        web.serve("http://b.test/1", ok());
        try (Fetcher fetcher = fetcher(1, Duration.ofHours(1))) {
            fetcher.fetchNow(listed("http://a.test/1"));
            CompletableFuture<FetchResult> waiting = fetcher.fetch(listed("http://a.test/2"), answer -> answer);
            assertThat(fetcher.fetchNow(listed("http://b.test/1")).succeeded()).isTrue();
            assertThat(waiting).isNotDone();
        }
    }

    @Test
    void aLongRetryAfterClosesTheHost() {
        web.serve("http://a.test/1", status(429).withHeader("Retry-After", "3600"));
        try (Fetcher fetcher = fetcher(1, Duration.ZERO)) {
            assertThat(fetchAll(fetcher, "http://a.test/1", "http://a.test/2")
                            .get(1)
                            .failure()
                            .fault())
                    .isEqualTo(Failure.Fault.PAUSED);
            assertThat(fetcher.pauses()).containsExactly(Map.entry("a.test", Facts.NOW.plusSeconds(3600)));
        }
        assertThat(web.asked()).containsExactly("http://a.test/1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    200 |                               | 500
    500 |                               | 1000
    429 |                               | 1000
    429 | 30                            | 30000
    503 | Mon, 02 Mar 2026 06:00:45 GMT | 45000
    503 | Sun, 01 Mar 2026 06:00:45 GMT | 1000
    503 | Mon Mar  2 06:00:45 2026      | 45000
            429 | soon                          | 1000
    """)
    void theAnswerSetsThePause(int code, String retryAfter, long millis) {
        RequestPace pace = new RequestPace(Duration.ofMillis(500), null);
        pace.note(
                new HopResponse(
                        code,
                        retryAfter == null ? List.of() : List.of(new BasicHeader("Retry-After", retryAfter)),
                        new Body(new byte[0], false, null),
                        new HopResponse.Peer(Route.IPV4, false, null)),
                0,
                Facts.NOW);
        assertThat(Duration.ofNanos(pace.remaining(0))).hasMillis(millis);
    }

    private static List<FetchResult> fetchAll(Fetcher fetcher, String... urls) {
        List<CompletableFuture<FetchResult>> started = Stream.of(urls)
                .map(url -> fetcher.fetch(listed(url), answer -> answer))
                .toList();
        return started.stream().map(CompletableFuture::join).toList();
    }
}
