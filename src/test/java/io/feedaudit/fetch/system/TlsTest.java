package io.feedaudit.fetch.system;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.FetchTest;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.fetch.http.Proxies;
import io.feedaudit.testing.Authority;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TlsTest extends FetchTest {
    private final Authority root = new Authority();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"a.test, a.test", "blog.site.test, *.site.test", "a.test., a.test"})
    void verifiesWithTheUsersAuthority(String host, String certified) throws Exception {
        try (RawServer server = new RawServer(root.serverFor(certified), RawServer.serves("body"))) {
            web.route(host, server.port());
            FetchResult answer = fetch("https://" + host + "/", root.saveIn(folder));
            assertThat(answer.failure()).isNull();
            assertThat(answer.body().text()).isEqualTo("body");
            assertThat(answer.trace().hops().get(0).certificateExpiry()).isInTheFuture();
        }
    }

    @ParameterizedTest
    @CsvSource({"a.test, -1, true, expired", "b.test, 1, true, another host", "a.test, 1, false, --ca-cert"})
    void aBadCertificateIsNamedAndGetsNoRequest(String certified, int days, boolean trusted, String cause)
            throws Exception {
        try (RawServer server =
                new RawServer(root.serverFor(certified, Duration.ofDays(days)), RawServer.serves("body"))) {
            web.route("a.test", server.port());
            Failure failure = fetch("https://a.test/", (trusted ? root : new Authority()).saveIn(folder))
                    .failure();
            assertThat(failure.fault()).isEqualTo(days < 0 ? Failure.Fault.CERTIFICATE_DATE : Failure.Fault.TLS);
            assertThat(failure.message()).contains(cause);
            assertThat(server.heads()).isEmpty();
        }
    }

    /** The JDK's server refuses such a name, so this looks only at the greeting. */
    @Test
    void aHostWithAnUnderscoreIsNamedInTheHandshake() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            web.route("my_blog.test", server.getLocalPort());
            RawServer.inBackground(() -> fetch("https://my_blog.test/"));
            try (Socket client = server.accept()) {
                int length =
                        ByteBuffer.wrap(client.getInputStream().readNBytes(5)).getShort(3);
                assertThat(client.getInputStream().readNBytes(length))
                        .asString(ISO_8859_1)
                        .contains("my_blog.test");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOmittedIntermediateIsFetchedButIsNoAuthority(boolean rootIsTrusted) throws Exception {
        Authority intermediate = root.intermediate("http://ca.test/issuer.der");
        web.serve("http://ca.test/issuer.der", ok().withBody(intermediate.der()));
        try (RawServer server = new RawServer(intermediate.serverFor("a.test"), RawServer.serves("body"))) {
            web.route("a.test", server.port());
            assertThat(fetch("https://a.test/", (rootIsTrusted ? root : new Authority()).saveIn(folder))
                            .succeeded())
                    .isEqualTo(rootIsTrusted);
            assertThat(web.asked()).containsExactly("http://ca.test/issuer.der");
        }
    }

    @Test
    void aWarningAboutTheNameIsReadPast() throws Exception {
        try (RawServer site = new RawServer(root.serverFor("a.test"), RawServer.serves("body"));
                ServerSocket front = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            web.route("a.test", front.getLocalPort());
            RawServer.inBackground(() -> {
                try (Socket client = front.accept()) {
                    client.getOutputStream().write(new byte[] {21, 3, 3, 0, 2, 1, 112});
                    RawServer.join(client, new Socket(InetAddress.getLoopbackAddress(), site.port()));
                } catch (IOException expected) { // The test is over.
                }
            });

            assertThat(fetch("https://a.test/", root.saveIn(folder)).body().text())
                    .isEqualTo("body");
        }
    }

    @Test
    void theSystemsAuthoritiesCountButNotTheUsersOwnKeys() throws Exception {
        KeyStore keychain = new Authority().keysFor("me.test", Duration.ofDays(1));
        keychain.setCertificateEntry("employer", Trust.certificates(root.der()).get(0));
        List<X509Certificate> roots = SystemRoots.trustedIn(keychain);
        try (RawServer server = new RawServer(root.serverFor("a.test"), RawServer.serves("body"))) {
            web.route("a.test", server.port());
            Network network = new Network(
                    1,
                    PATIENT,
                    Duration.ZERO,
                    0,
                    CAP,
                    "test",
                    false,
                    Proxies.NONE,
                    new Trust(List.of(), () -> roots),
                    web);

            assertThat(roots).hasSize(1);
            assertThat(fetch(listed("https://a.test/"), network).succeeded()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"Windows 11, Windows-ROOT", "Mac OS X, KeychainStore KeychainStore-ROOT", "Linux, ''"})
    void eachSystemHasItsStores(String system, String stores) {
        assertThat(String.join(" ", SystemRoots.storeTypes(system))).isEqualTo(stores);
    }

    @Test
    void aSystemsBundleIsReadIfItIsThere(@TempDir Path folder) throws Exception {
        assertThat(SystemRoots.inFirstBundle(folder)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "etc/ssl/certs/ca-certificates.crt",
                "etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
                "etc/ssl/cert.pem"
            })
    void findsTheBundleOfDebianFedoraAndMacOs(String bundle, @TempDir Path system) throws Exception {
        Files.createDirectories(system.resolve(bundle).getParent());
        Files.write(system.resolve(bundle), new Authority().der());
        assertThat(SystemRoots.inFirstBundle(system)).hasSize(1);
    }
}
