package io.feedaudit.fetch.http;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.FetchTest;
import io.feedaudit.fetch.system.StallWatch;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What this machine and its network can do to a request. */
class MachineFaultsTest extends FetchTest {
    private static final HopRequest CALL =
            new HopRequest("GET", Facts.address("http://a.test/"), Map.of(), null, Reach.ANYWHERE, PATIENT, false);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # over IPv4 | over IPv6 | counts
            TIMEOUT     | NO_ROUTE  | TIMEOUT
            REFUSED     | NO_ROUTE  | REFUSED
            TIMEOUT     | REFUSED   | TIMEOUT
            NO_ROUTE    | REFUSED   | NO_ROUTE
            NO_ROUTE    | TIMEOUT   | TIMEOUT
            """)
    void ofAHostsAddressesTheOneThatGotFurthestCounts(Failure.Fault four, Failure.Fault six, Failure.Fault counts) {
        HopResponse one = HopResponse.failed(new Failure(four, ""), Route.IPV4);
        HopResponse other = HopResponse.failed(new Failure(six, ""), Route.IPV6);

        assertThat(List.of(ExceptionMapper.further(one, other), ExceptionMapper.further(other, one)))
                .allMatch(reply -> reply.failure().fault() == counts);
    }

    @Test
    void aHostsNextAddressIsTriedAndItsFailureIsNotHiddenByTheLast() throws IOException {
        InetSocketAddress closed = closedPort();
        web.serve("http://a.test/", ok());
        try (RawServer rude = new RawServer(RawServer.says("nonsense\r\n\r\n"))) {
            assertThat(fetchFrom(closed, loopback(web.port())).succeeded()).isTrue();
            assertThat(fetchFrom(loopback(rude.port()), closed).failure().fault())
                    .isEqualTo(Failure.Fault.BROKEN);
            assertThat(fetchFrom(closed).failure().fault()).isEqualTo(Failure.Fault.REFUSED);
        }
    }

    @Test
    void theTypeOfAFailureCountsAndNotItsWords() {
        assertThat(ExceptionMapper.ofConnecting(
                                new ConnectException("Verbindungsaufbau abgelehnt"), Duration.ZERO, CALL)
                        .fault())
                .isEqualTo(Failure.Fault.REFUSED);
        assertThat(ExceptionMapper.ofConnecting(
                                new ConnectException("Wartezeit abgelaufen"), Duration.ofSeconds(21), CALL)
                        .fault())
                .isEqualTo(Failure.Fault.TIMEOUT);
        assertThat(ExceptionMapper.ofConnecting(new SocketException("Connection refused"), Duration.ZERO, CALL)
                        .fault())
                .isEqualTo(Failure.Fault.NO_ROUTE);
    }

    @ParameterizedTest
    @CsvSource({
        "LAN, TIMEOUT, OUT_OF_REACH",
        "LAN, REFUSED, OUT_OF_REACH",
        "LAN, TLS, TLS",
        "IPV6, NO_ROUTE, OUT_OF_REACH",
        "IPV4, NO_ROUTE, NO_ROUTE",
        "NONE, REFUSED, REFUSED"
    })
    void whatCannotBeSeenFromHereIsOutOfReach(Route route, Failure.Fault fault, Failure.Fault seen) {
        assertThat(HttpTransport.asSeenFromHere(new Failure(fault, ""), route).fault())
                .isEqualTo(seen);
    }

    @ParameterizedTest
    @CsvSource({
        "a.test, 203.0.113.7, IPV4",
        "a.test, 2001:db8::1, IPV6",
        "a.test, 100.64.0.1, LAN",
        "nas.ts.net, 203.0.113.7, LAN",
        "nas, 203.0.113.7, LAN",
        "a.test, 127.0.0.1, IPV4",
        "127.0.0.1, 127.0.0.1, NONE",
        "a.invalid, 203.0.113.7, NONE"
    })
    void eachHostHasItsRoute(String host, String address, Route route) throws IOException {
        try (Router router = new Router(network(PATIENT, web))) {
            HopRequest call = new HopRequest(
                    "GET", Facts.address("http://" + host + "/"), Map.of(), null, Reach.ANYWHERE, PATIENT, false);

            assertThat(router.route(
                            call,
                            new Router.Destination(null, List.of(), List.of(), false),
                            InetAddress.getByName(address)))
                    .isEqualTo(route);
        }
    }

    @Test
    void aRequestThatFailsAcrossASuspendSaysNothing() throws IOException {
        AtomicLong wallClock = new AtomicLong();
        try (RawServer server = new RawServer((head, client) -> wallClock.addAndGet(3_600_000));
                HttpTransport transport =
                        new HttpTransport(network(PATIENT, web), new StallWatch(() -> 0, wallClock::get))) {
            web.route("a.test", server.port());

            assertThat(transport.call(CALL).failure().fault()).isEqualTo(Failure.Fault.MACHINE);
        }
    }

    @Test
    void aFreshCallUsesNeitherARememberedLookupNorAPooledConnection() {
        web.serve("http://a.test/", ok());
        try (HttpTransport transport = new HttpTransport(network(PATIENT, web))) {
            transport.call(CALL);
            web.unplug("a.test");

            assertThat(transport.call(CALL).status()).isEqualTo(200);
            assertThat(transport
                            .call(new HopRequest("GET", CALL.address(), Map.of(), null, Reach.ANYWHERE, PATIENT, true))
                            .status())
                    .isZero();
        }
    }

    private static FetchResult fetchFrom(InetSocketAddress... addresses) {
        return fetch(listed("http://a.test/"), network(PATIENT, (host, port) -> List.of(addresses)));
    }

    private static InetSocketAddress closedPort() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return loopback(taken.getLocalPort());
        }
    }

    private static InetSocketAddress loopback(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }
}
