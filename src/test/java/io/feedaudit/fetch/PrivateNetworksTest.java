package io.feedaudit.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Span;
import io.feedaudit.fetch.http.Body;
import io.feedaudit.fetch.http.HopResponse;
import io.feedaudit.fetch.system.PrivateNetworks;
import io.feedaudit.testing.Facts;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.apache.hc.core5.http.message.BasicHeader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On addresses alone: nothing here opens a socket. */
class PrivateNetworksTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "127.0.0.1",
                "127.9.9.9",
                "0.0.0.0",
                "10.0.0.1",
                "172.16.0.1",
                "172.31.255.255",
                "192.168.1.1",
                "169.254.1.1",
                "100.64.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::1",
                "::",
                "fe80::1",
                "fd00::1",
                "::ffff:10.0.0.1",
                "64:ff9b::a00:1",
                "2002:a00:1::"
            })
    void isPrivate(String literal) throws UnknownHostException {
        assertThat(PrivateNetworks.contain(InetAddress.getByName(literal))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "203.0.113.7",
                "172.15.0.1",
                "172.32.0.1",
                "100.128.0.1",
                "192.169.0.1",
                "2001:db8::1",
                "64:ff9b::cb00:7107"
            })
    void isPublic(String literal) throws UnknownHostException {
        assertThat(PrivateNetworks.contain(InetAddress.getByName(literal))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "localhost, true",
        "nas, true",
        "nas.local., true",
        "wiki.home.arpa, true",
        "2130706433, true",
        "0x7f.0x1, true",
        "blog.example, false"
    })
    void behindAProxyTheNameHasToTell(String host, boolean local) {
        assertThat(PrivateNetworks.containName(host)).isEqualTo(local);
    }

    @Test
    void aStrangersLinkGetsOnlyTheHostsPublicAddresses() {
        List<InetSocketAddress> both =
                List.of(new InetSocketAddress("10.0.0.1", 80), new InetSocketAddress("203.0.113.7", 80));
        assertThat(PrivateNetworks.permitted(both, Reach.PUBLIC_ONLY)).containsExactly(both.get(1));
        assertThat(PrivateNetworks.permitted(both, Reach.ANYWHERE)).isEqualTo(both);
        assertThat(PrivateNetworks.containAll(both)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRedirectMayLeadToALocalHostOnlyFromALocalOne(boolean fromLocal) {
        RedirectChain chain = new RedirectChain(
                FetchRequest.listed(Facts.address(Facts.URL)),
                FetchTest.network(FetchTest.PATIENT, (host, port) -> List.of()));
        assertThat(chain.call().reach()).isEqualTo(Reach.ANYWHERE);
        chain.advance(
                new HopResponse(
                        302,
                        List.of(new BasicHeader("Location", "http://router.test/")),
                        new Body(new byte[0], false, null),
                        new HopResponse.Peer(Route.IPV4, fromLocal, null)),
                new Span(0, 1));
        assertThat(chain.call().reach()).isEqualTo(fromLocal ? Reach.ANYWHERE : Reach.PUBLIC_ONLY);
    }
}
