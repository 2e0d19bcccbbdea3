package io.feedaudit.fetch.http;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.http.Fault;
import io.feedaudit.evidence.Failure;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.FetchTest;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.system.NameLookup;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.RawServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswersTest extends FetchTest {
    private static final String URL = "http://a.test/feed";
    private static final String RSS = Bodies.rss("Blog");

    static Stream<Arguments> codings() throws IOException {
        byte[] plain = RSS.getBytes(UTF_8);
        return Stream.of(
                Arguments.of(gzip(plain), "gzip"),
                Arguments.of(gzip(plain), ""),
                Arguments.of(gzip(gzip(plain)), "gzip"),
                Arguments.of(deflate(plain, false), "deflate"),
                Arguments.of(deflate(plain, true), "deflate"),
                Arguments.of(brotli(plain), "br"),
                Arguments.of(brotli(gzip(plain)), "br"),
                Arguments.of(plain, "deflate"),
                Arguments.of(plain, "gzip"),
                Arguments.of(plain, "br"),
                Arguments.of(plain, "utf-8"));
    }

    @Test
    void aHeaderAndAChunkMayBeFarLongerThanTheConnectionsBuffer() throws IOException {
        String body = RSS + " ".repeat(20_000);
        String answer = "HTTP/1.1 200 OK\r\nContent-Security-Policy: " + "x".repeat(30_000)
                + "\r\nTransfer-Encoding: chunked\r\n\r\n" + Integer.toHexString(body.length()) + "\r\n" + body
                + "\r\n0\r\n\r\n";
        try (RawServer server = new RawServer(RawServer.says(answer))) {
            web.route("a.test", server.port());
            assertThat(fetch(URL).body().bytes()).asString(UTF_8).isEqualTo(body);
        }
    }

    @ParameterizedTest
    @MethodSource("codings")
    void theBytesOutrankContentEncoding(byte[] body, String label) {
        web.serve(
                URL, label.isEmpty() ? ok().withBody(body) : ok().withBody(body).withHeader("Content-Encoding", label));
        assertThat(fetch(URL).body().text()).isEqualTo(RSS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1 200 OK|Content-Length: 5|content-length: 5||hello, and more",
                "HTTP/1.1 200 OK|Content-Length: 5, 5||hello, and more",
                "HTTP/1.1 200 OK|Content-Length: 2|Content-Length: 5||hello",
                "HTTP/1.1 200 OK|Content-Length: many||hello",
                "HTTP/1.1 200 OK|Content-Length: -1||hello",
                "HTTP/1.1 200 OK|Content-Length:||hello",
                "HTTP/1.1 200 OK|Content-Length : 5||hello, and more",
                "HTTP/1.1 200 OK|Transfer-Encoding: identity||hello",
                "HTTP/1.1 200 OK|Transfer-Encoding: identity|Content-Length: 5||hello, and more",
                "HTTP/1.1 200 OK|Transfer-Encoding: chunked|Transfer-Encoding: chunked||5|hello|0||",
                "HTTP/1.1 200 OK|Transfer-Encoding: identity, Chunked|Content-Length: 2||5|hello|0||",
                "HTTP/1.1 200 OK|no colon here|: no name|X-Folded: a| b|Keep-Alive: timeout=x||hello",
                "HTTP/1.1 103 Early Hints|Link: </a.css>||HTTP/1.1 200||hello",
                "http/1.1 200OK||hello",
                "HTTP/2 200||hello",
                "HTTP/2.0 200 OK||hello"
            })
    void anAnswerThatBrowsersOrCurlReadIsRead(String answer) throws IOException {
        try (RawServer server = new RawServer(RawServer.says(answer.replace("|", "\r\n")))) {
            web.route("a.test", server.port());
            assertThat(fetch(URL))
                    .extracting(
                            FetchResult::succeeded,
                            read -> read.body().text(),
                            read -> read.body().interruption())
                    .containsExactly(true, "hello", null);
        }
    }

    @Test
    void aCompressedBodyThatEndsEarlyIsKeptAndCalledDamaged() throws IOException {
        byte[] packed = gzip(RSS.getBytes(UTF_8));
        web.serve(URL, ok().withBody(Arrays.copyOf(packed, packed.length - 20)));
        Body body = fetch(URL).body();
        assertThat(body.text()).startsWith(RSS.substring(0, 50));
        assertThat(body.interruption().message()).contains("damaged");
    }

    @Test
    void theCapIsOnTheDecodedBody() throws IOException {
        web.serve(URL, ok().withBody(gzip(gzip(" ".repeat(20_000_000).getBytes(UTF_8)))));
        Body body = fetch(URL).body();
        assertThat(body.bytes()).hasSize(CAP);
        assertThat(body.capped()).isTrue();
    }

    @Test
    void anEndlessBodyEndsAtTheCap() throws IOException {
        try (RawServer server = new RawServer(endlessly("HTTP/1.1 200 OK\r\n\r\n", "x".repeat(4096), 0))) {
            web.route("a.test", server.port());
            assertThat(fetch(URL).body().bytes()).hasSize(CAP);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "HTTP/1.1 200 OK\r\nX-Slow: ", "HTTP/1.1 200 OK\r\n\r\n"})
    void theDeadlineHoldsHoweverAServerDrips(String start) throws IOException {
        try (RawServer server = new RawServer(endlessly(start, start.isEmpty() ? "" : "x", 50))) {
            web.route("a.test", server.port());
            FetchResult answer = fetch(listed(URL), network(1, Duration.ofSeconds(1), Duration.ZERO, Proxies.NONE));
            assertThat(requireNonNullElse(answer.failure(), answer.body().interruption())
                            .fault())
                    .isEqualTo(Failure.Fault.TIMEOUT);
        }
    }

    @Test
    void theDeadlineCoversTheNameLookup() {
        CompletableFuture<List<InetSocketAddress>> never = new CompletableFuture<>();
        assertThat(failureWith((host, port) -> never.join(), Duration.ofMillis(200)))
                .isEqualTo(Failure.Fault.TIMEOUT);
        never.complete(List.of());
    }

    @Test
    void aNameThatADnsFilterBlocksSaysNothingAboutTheFeed() {
        assertThat(failureWith((host, port) -> List.of(new InetSocketAddress(web.port())), PATIENT))
                .isEqualTo(Failure.Fault.OUT_OF_REACH);
    }

    @ParameterizedTest
    @EnumSource(
            value = Fault.class,
            names = {"CONNECTION_RESET_BY_PEER", "EMPTY_RESPONSE", "RANDOM_DATA_THEN_CLOSE"})
    void anAnswerThatIsNotHttpIsAValue(Fault fault) {
        web.serve(URL, aResponse().withFault(fault));
        assertThat(fetch(URL).failure().fault()).isEqualTo(Failure.Fault.BROKEN);
    }

    @Test
    void aBodyThatBreaksOffIsKeptAsFarAsItCame() throws IOException {
        try (RawServer server = new RawServer(RawServer.says(
                "HTTP/1.1 200 OK\r\nX-Long: " + "x".repeat(20_000) + "\r\nContent-Length: 999\r\n\r\n<rss>"))) {
            web.route("a.test", server.port());
            Body body = fetch(URL).body();
            assertThat(body.text()).isEqualTo("<rss>");
            assertThat(body.interruption()).isNotNull();
        }
    }

    @Test
    void aPooledConnectionThatTheServerClosedIsNoFailure() throws IOException {
        try (RawServer server = new RawServer(RawServer.says("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n"));
                Fetcher fetcher = fetcher(1, Duration.ZERO)) {
            web.route("a.test", server.port());
            for (int n = 0; n < 3; n++) {
                assertThat(fetcher.fetchNow(listed(URL)).succeeded()).isTrue();
            }
        }
    }

    private static Failure.Fault failureWith(NameLookup names, Duration timeout) {
        return fetch(listed(URL), network(timeout, names)).failure().fault();
    }

    private static RawServer.Script endlessly(String start, String piece, int pauseMillis) {
        return (head, client) -> {
            RawServer.send(client, start);
            for (int n = 0; n < 100_000; n++) {
                RawServer.send(client, piece);
                Thread.sleep(pauseMillis);
            }
        };
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    private static byte[] deflate(byte[] plain, boolean raw) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, new Deflater(6, raw))) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    /** One stored block and an empty last one (RFC 7932, section 9.2), since the library only decodes. */
    private static byte[] brotli(byte[] plain) {
        int header = ((plain.length - 1) << 4) | (1 << 20);
        return ByteBuffer.allocate(plain.length + 4)
                .put(new byte[] {(byte) header, (byte) (header >> 8), (byte) (header >> 16)})
                .put(plain)
                .put((byte) 3)
                .array();
    }
}
