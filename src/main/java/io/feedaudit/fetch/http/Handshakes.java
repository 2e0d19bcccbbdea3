package io.feedaudit.fetch.http;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.feedaudit.fetch.system.Trust;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.StandardConstants;
import org.apache.hc.client5.http.ssl.DefaultHostnameVerifier;
import org.apache.hc.client5.http.ssl.TlsSocketStrategy;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.net.InetAddressUtils;
import org.jspecify.annotations.Nullable;

/** TLS for HttpClient. The JDK's own naming and checking of hosts reject those with an underscore. */
final class Handshakes implements TlsSocketStrategy {
    private final Trust trust;

    Handshakes(Trust trust) {
        this.trust = trust;
    }

    @Override
    public SSLSocket upgrade(
            Socket plain, String target, int port, @Nullable Object attachment, @Nullable HttpContext context)
            throws IOException {
        String host = target.endsWith(".") ? target.substring(0, target.length() - 1) : target;
        if (plain instanceof WatchedSocket watched) {
            watched.skipNameWarning();
        }
        SSLSocket socket = (SSLSocket) trust.sockets().createSocket(plain, host, port, true);
        if (!InetAddressUtils.isIPv4(host) && !host.contains(":")) {
            SSLParameters parameters = socket.getSSLParameters();
            parameters.setServerNames(
                    List.of(new SNIServerName(StandardConstants.SNI_HOST_NAME, host.getBytes(US_ASCII)) {}));
            socket.setSSLParameters(parameters);
        }
        try {
            socket.startHandshake();
        } catch (SocketException hungUp) {
            // Many servers just hang up on a client whose versions or ciphers they lack.
            throw new SSLException(hungUp);
        }
        new DefaultHostnameVerifier()
                .verify(host, (X509Certificate) socket.getSession().getPeerCertificates()[0]);
        return socket;
    }
}
