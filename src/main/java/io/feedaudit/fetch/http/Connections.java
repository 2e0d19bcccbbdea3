package io.feedaudit.fetch.http;

import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.system.FileHandles;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.List;
import javax.net.ssl.SSLSession;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.HttpRoute;
import org.apache.hc.client5.http.SchemePortResolver;
import org.apache.hc.client5.http.auth.AuthScope;
import org.apache.hc.client5.http.auth.UsernamePasswordCredentials;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.DefaultClientConnectionReuseStrategy;
import org.apache.hc.client5.http.impl.auth.BasicCredentialsProvider;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.DefaultHttpClientConnectionOperator;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManager;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.io.HttpClientConnectionOperator;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.client5.http.ssl.TlsSocketStrategy;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.EndpointDetails;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.net.URIAuthority;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/** HttpClient as bare transport: its redirects, retries, cookies, decompression and name lookup are all off. */
final class Connections implements AutoCloseable {
    /** One at work, and one that waits for its host's next turn. */
    private static final int PER_WORKER = 2;

    private static final URI PLACEHOLDER = URI.create("/");

    /** HttpClient asks for routes and addresses on the caller's thread, and passes nothing of the request. */
    private static final ThreadLocal<Exchange> CURRENT = new ThreadLocal<>();

    private final CloseableHttpClient client;

    /** Without {@code reuse}, every request makes a new connection. */
    Connections(Network network, boolean reuse) {
        PoolingHttpClientConnectionManagerBuilder watching = new PoolingHttpClientConnectionManagerBuilder() {
            @Override
            protected HttpClientConnectionOperator createConnectionOperator(
                    SchemePortResolver ports, DnsResolver names, TlsSocketStrategy tls) {
                return new DefaultHttpClientConnectionOperator(
                        socks -> CURRENT.get().newSocket(),
                        ports,
                        names,
                        scheme -> scheme.equalsIgnoreCase("https") ? tls : null);
            }
        };
        int workers = FileHandles.workers(network.workers());
        PoolingHttpClientConnectionManager pool = watching.setMaxConnTotal(workers * PER_WORKER + 16)
                .setMaxConnPerRoute(workers + 1)
                .setOffLockDisposalEnabled(true)
                .setConnectionFactory(LenientHttp.connections())
                .setTlsSocketStrategy(new Handshakes(network.trust()))
                .setDnsResolver(new CheckedAddress())
                // Each call's own deadline ends it.
                .setDefaultSocketConfig(
                        SocketConfig.custom().setSoTimeout(Timeout.DISABLED).build())
                .build();
        client = HttpClients.custom()
                .setConnectionManager(pool)
                .setConnectionReuseStrategy(
                        reuse ? DefaultClientConnectionReuseStrategy.INSTANCE : (request, response, context) -> false)
                .setRoutePlanner((target, context) -> CURRENT.get().route(target))
                .setDefaultRequestConfig(
                        RequestConfig.custom().setProtocolUpgradeEnabled(false).build())
                .setUserAgent(network.userAgent())
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableContentCompression()
                .disableCookieManagement()
                .disableAuthCaching()
                .disableConnectionState()
                .build();
    }

    /** One request on its way. It connects only to {@code peer}, so a name cannot change after its check. */
    final class Exchange {
        private final HttpClientContext context = HttpClientContext.create();
        private final HttpUriRequestBase request;
        private final Address address;
        private final @Nullable Address proxy;
        private final @Nullable SocksTunnel tunnel;
        private final InetSocketAddress peer;
        private final int connectMillis;
        private volatile @Nullable WatchedSocket socket;

        Exchange(HopRequest call, Router.Destination destination, InetSocketAddress peer, int connectMillis) {
            this.address = call.address();
            this.proxy = destination.httpProxy();
            this.tunnel = destination.tunnelTo(address);
            this.peer = peer;
            this.connectMillis = connectMillis;
            // Set piece by piece, because a URI would be normalised on the way.
            request = new HttpUriRequestBase(call.method(), PLACEHOLDER);
            request.setScheme(address.scheme());
            request.setAuthority(
                    new URIAuthority(host(address).getHostName(), address.hasDefaultPort() ? -1 : address.port()));
            request.setPath(address.target());
            call.headers().forEach(request::addHeader);
            byte[] content = call.content();
            if (content != null) {
                request.setEntity(new ByteArrayEntity(content, null));
            }
            if (proxy != null && !proxy.login().isEmpty()) {
                logIn(proxy);
            }
        }

        ClassicHttpResponse open() throws IOException {
            CURRENT.set(this);
            return client.executeOpen(host(address), request, context);
        }

        /** Drops the connection from any thread. Closing the response instead would drain an endless body. */
        void abort() {
            request.cancel();
        }

        boolean wasAborted() {
            return request.isCancelled();
        }

        boolean usedPooledConnection() {
            return socket == null;
        }

        /** Null if it got as far as a connection. */
        @Nullable
        IOException connectFailure() {
            WatchedSocket own = socket;
            return own == null ? null : own.connectFailure();
        }

        /** A pooled connection may lead to another of the host's addresses. */
        InetAddress connectedTo() {
            EndpointDetails details = context.getEndpointDetails();
            return (details != null && details.getRemoteAddress() instanceof InetSocketAddress remote ? remote : peer)
                    .getAddress();
        }

        private Socket newSocket() {
            WatchedSocket fresh = new WatchedSocket(connectMillis, tunnel);
            socket = fresh;
            return fresh;
        }

        @Nullable
        Instant certificateExpiry() throws IOException {
            SSLSession session = context.getSSLSession();
            return session == null
                    ? null
                    : ((X509Certificate) session.getPeerCertificates()[0])
                            .getNotAfter()
                            .toInstant();
        }

        private HttpRoute route(HttpHost target) {
            return proxy == null
                    ? new HttpRoute(target, null, address.secure())
                    : new HttpRoute(target, null, host(proxy), address.secure());
        }

        /** Only a tunnel waits to be asked; a header on the request itself would pass through it to the site. */
        private void logIn(Address proxy) {
            if (!address.secure()) {
                request.addHeader("Proxy-Authorization", HopRequest.basic(proxy.decodedLogin()));
                return;
            }
            String[] login = proxy.decodedLogin().split(":", 2);
            BasicCredentialsProvider credentials = new BasicCredentialsProvider();
            credentials.setCredentials(
                    new AuthScope(host(proxy)),
                    new UsernamePasswordCredentials(login[0], (login.length > 1 ? login[1] : "").toCharArray()));
            context.setCredentialsProvider(credentials);
        }
    }

    @Override
    public void close() {
        client.close(CloseMode.IMMEDIATE);
    }

    private static HttpHost host(Address address) {
        String host = address.host();
        return new HttpHost(
                address.scheme(), host.startsWith("[") ? host.substring(1, host.length() - 1) : host, address.port());
    }

    private static final class CheckedAddress implements DnsResolver {
        @Override
        public List<InetSocketAddress> resolve(String host, int port) {
            return List.of(CURRENT.get().peer);
        }

        @Override
        public InetAddress[] resolve(String host) {
            return resolve(host, 0).stream().map(InetSocketAddress::getAddress).toArray(InetAddress[]::new);
        }

        @Override
        public String resolveCanonicalHostname(String host) {
            return host;
        }
    }
}
