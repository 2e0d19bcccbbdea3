package io.feedaudit.fetch.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.feedaudit.evidence.Failure;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.FetchTest;
import io.feedaudit.testing.Authority;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProxiesTest extends FetchTest {
    private static final String LOGIN = "Proxy-Authorization: " + HopRequest.basic("ann:pw");

    @ParameterizedTest
    @CsvSource({
        "blog.test, true",
        "www.blog.test, true",
        "myblog.test, false",
        "10.1.2.3, true",
        "11.1.2.3, false",
        "port.test:81, true",
        "port.test, false"
    })
    void obeysNoProxy(String host, boolean direct) {
        Proxies proxies = Proxies.from(
                null, Map.of("HTTP_PROXY", "proxy.test:3128", "no_proxy", ".blog.test, 10.0.0.0/8,port.test:81"));
        assertThat(proxies.of(Facts.address("http://" + host + "/")) == null).isEqualTo(direct);
    }

    @Test
    void allProxyStandsInForTheSchemesOwn() {
        Proxies proxies = Proxies.from(
                null, Map.of("http_proxy", "own.test:3128", "all_proxy", "", "ALL_PROXY", "socks5h://all.test"));
        assertThat(proxies.http()).hasToString("the proxy own.test:3128");
        assertThat(proxies.https()).hasToString("the proxy all.test:1080");
        assertThatThrownBy(() -> Proxies.from(null, Map.of("all_proxy", "socks4://all.test")))
                .hasMessageStartingWith("all_proxy: socks4:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.onion", "a.i2p", "a.loki", "a.ygg", "a.alt."})
    void aNameOfAnOverlayNeedsAProxy(String host) {
        assertThat(fetch("http://" + host + "/").failure().message()).contains("only through a --proxy");
    }

    @Test
    void plainRequestsGoToTheProxyWithItsLogin() throws IOException {
        try (RawServer proxy = new RawServer(RawServer.serves("body"))) {
            assertThat(through(proxy, "http://a.test/feed?x=1").body().text()).isEqualTo("body");
            assertThat(proxy.heads())
                    .singleElement()
                    .asString()
                    .startsWith("GET http://a.test/feed?x=1 ")
                    .contains(LOGIN);
        }
    }

    @Test
    void httpsIsTunnelledAndTheSiteNeverSeesTheProxysLogin(@TempDir Path folder) throws Exception {
        Authority root = new Authority();
        try (RawServer site = new RawServer(root.serverFor("a.test"), RawServer.serves("body"));
                RawServer proxy = new RawServer(tunnelTo(site))) {
            assertThat(through(proxy, "https://a.test/feed", root.saveIn(folder))
                            .body()
                            .text())
                    .isEqualTo("body");
            assertThat(proxy.heads()).allMatch(head -> head.startsWith("CONNECT a.test:443 "));
            assertThat(site.heads()).singleElement().asString().doesNotContain("Proxy-Authorization");
        }
    }

    @ParameterizedTest
    @CsvSource({"http, 407, PROXY_LOGIN", "https, 407, PROXY_LOGIN", "https, 403, OUT_OF_REACH", "https, 404, GATEWAY"})
    void whatTheProxySaysIsNotTheFeedsAnswer(String scheme, int code, Failure.Fault fault) throws IOException {
        try (RawServer proxy = new RawServer(RawServer.says("HTTP/1.1 " + code + " No\r\nContent-Length: 0\r\n\r\n"))) {
            assertThat(through(proxy, scheme + "://a.test/feed").failure().fault())
                    .isEqualTo(fault);
        }
    }

    private FetchResult through(RawServer proxy, String url, Path... authorities) {
        web.route("proxy.test", proxy.port());
        return fetch(
                listed(url),
                network(
                        1,
                        PATIENT,
                        Duration.ZERO,
                        Proxies.from("http://ann:pw@proxy.test:3128", Map.of()),
                        authorities));
    }

    private static RawServer.Script tunnelTo(RawServer site) {
        return (head, client) -> {
            if (!head.contains(LOGIN)) {
                RawServer.send(
                        client,
                        "HTTP/1.1 407 Who\r\nProxy-Authenticate: Basic realm=\"proxy\"\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
                return;
            }
            try (Socket onward = new Socket(InetAddress.getLoopbackAddress(), site.port())) {
                RawServer.send(client, "HTTP/1.1 200 Connected\r\n\r\n");
                RawServer.join(client, onward);
            }
        };
    }
}
