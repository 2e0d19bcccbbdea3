package io.feedaudit.fetch.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Reach;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.FetchTest;
import io.feedaudit.fetch.system.NameLookup;
import io.feedaudit.fetch.system.Trust;
import io.feedaudit.testing.Authority;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.RawServer;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SocksTunnelTest extends FetchTest {
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private final List<String> lookedUp = new CopyOnWriteArrayList<>();
    private int reply;

    @ParameterizedTest
    @CsvSource({
        "socks5h://proxy.test, http://known.test/feed, known.test:80",
        "socks5h://ann:pw@proxy.test:9, https://a.test/feed, ann pw a.test:443",
        "socks5://proxy.test, http://known.test:81/feed, 127.0.0.1:81",
        "socks5://proxy.test, http://a.test/feed, a.test:80"
    })
    void theRequestGoesThroughTheProxy(String proxy, String url, String told, @TempDir Path folder) throws Exception {
        Authority root = new Authority();
        try (RawServer site = url.startsWith("https")
                ? new RawServer(root.serverFor("a.test"), RawServer.serves("body"))
                : new RawServer(RawServer.serves("body"))) {
            assertThat(through(proxy, listed(url), site.port(), root.saveIn(folder))
                            .body()
                            .text())
                    .isEqualTo("body");
            assertThat(site.heads())
                    .singleElement()
                    .asString()
                    .startsWith("GET /feed ")
                    .doesNotContain("Proxy");
        }
        assertThat(String.join(" ", heard)).isEqualTo(told);
    }

    @ParameterizedTest
    @CsvSource({
        "socks5h://proxy.test, 4, GATEWAY",
        "socks5h://proxy.test, 2, OUT_OF_REACH",
        "socks5h://proxy.test, -1, GATEWAY",
        "socks5h://ann:wrong@proxy.test, 0, PROXY",
        "socks5h://unknown.test, 0, PROXY"
    })
    void whatTheProxySaysIsNotTheFeedsAnswer(String proxy, int code, Failure.Fault fault) throws IOException {
        reply = code;
        assertThat(through(proxy, listed("http://a.test/"), 0).failure().fault())
                .isEqualTo(fault);
    }

    @ParameterizedTest
    @CsvSource({
        "socks5h://proxy.test, known.test",
        "socks5h://proxy.test:9050, 127.0.0.1",
        "socks5h://proxy.test:9050, nas.lan"
    })
    void aStrangerCannotNameAPrivateAddress(String proxy, String host) throws IOException {
        FetchRequest request = FetchRequest.linked(Facts.address("http://" + host + "/"), Reach.PUBLIC_ONLY);
        assertThat(through(proxy, request, 0).failure().fault()).isEqualTo(Failure.Fault.OUT_OF_REACH);
        assertThat(heard).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"socks5h://proxy.test:9050, known.test", "socks5://proxy.test, a.onion", "socks5h://proxy.test, a.loki"
    })
    void noNameIsLookedUpBesideTorAndNoneOfAnOverlay(String proxy, String host) throws IOException {
        reply = 4;
        through(proxy, listed("http://" + host + "/"), 0);
        assertThat(lookedUp).containsOnly("proxy.test");
        assertThat(heard).containsExactly(host + ":80");
    }

    /** Every name that is known leads to the test's own proxy, whatever the port. */
    private FetchResult through(String proxy, FetchRequest request, int sitePort, Path... authorities)
            throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            RawServer.inBackground(() -> serve(server, sitePort));
            NameLookup names = (host, port) -> {
                lookedUp.add(host);
                return switch (host) {
                    case "proxy.test", "known.test", "127.0.0.1" ->
                        List.of((InetSocketAddress) server.getLocalSocketAddress());
                    default -> throw new UnknownHostException(host);
                };
            };
            return fetch(
                    request,
                    new Network(
                            1,
                            PATIENT,
                            Duration.ZERO,
                            3,
                            1 << 20,
                            "feed-audit/test",
                            false,
                            Proxies.from(null, Map.of("ALL_PROXY", proxy)),
                            new Trust(List.of(authorities)),
                            names));
        }
    }

    /** It leads only to the site's port on loopback, whatever it is asked for. */
    private void serve(ServerSocket server, int sitePort) {
        try (Socket client = server.accept()) {
            DataInputStream in = new DataInputStream(client.getInputStream());
            boolean offersLogin = in.readNBytes(in.readUnsignedShort() & 0xFF).length > 1;
            client.getOutputStream().write(new byte[] {5, (byte) (offersLogin ? 2 : 0)});
            if (offersLogin) {
                in.readByte();
                heard.addAll(List.of(counted(in), counted(in)));
                client.getOutputStream().write(new byte[] {1, (byte) (heard.contains("pw") ? 0 : 1)});
            }
            String host = (in.readInt() & 0xFF) == 3
                    ? counted(in)
                    : InetAddress.getByAddress(in.readNBytes(4)).getHostAddress();
            heard.add(host + ":" + in.readUnsignedShort());
            if (reply >= 0) {
                client.getOutputStream().write(new byte[] {5, (byte) reply, 0, 3, 1, 'x', 0, 0});
            }
            if (reply == 0) {
                try (Socket onward = new Socket(InetAddress.getLoopbackAddress(), sitePort)) {
                    RawServer.join(client, onward);
                }
            }
        } catch (IOException expected) { // The client has hung up, or never came.
        }
    }

    private static String counted(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readUnsignedByte()), UTF_8);
    }
}
