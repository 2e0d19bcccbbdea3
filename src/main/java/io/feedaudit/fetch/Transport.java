package io.feedaudit.fetch;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Failure.Fault;
import io.feedaudit.trouble.Causes;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.ConnectTimeoutException;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpEntity;
import org.jspecify.annotations.Nullable;

/** Makes one request, under one deadline from name lookup to last byte. Whatever goes wrong is a value. */
final class Transport implements AutoCloseable {
    /** Enough to tell a bot challenge from an error page. */
    private static final int MOST_OF_AN_ERROR = 256 * 1024;

    private static final int MOST_ISSUERS = 3;

    private final Network network;
    private final Connections connections;
    private final Names names;
    private final ScheduledThreadPoolExecutor deadlines = Threads.timer("deadlines");

    Transport(Network network) {
        this.network = network;
        this.connections = new Connections(network);
        this.names = new Names(network.names());
    }

    Reply send(Call call) {
        long started = System.nanoTime();
        Reply reply = send(call, started + network.timeout().toNanos(), MOST_ISSUERS);
        return reply.taking(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started));
    }

    @Override
    public void close() {
        deadlines.shutdownNow();
        names.close();
        connections.close();
    }

    /** Where a call may connect, and whether the site behind that is local. */
    private record Route(@Nullable Address proxy, List<InetSocketAddress> addresses, boolean local) {}

    private Reply send(Call call, long deadline, int issuersLeft) {
        Address address = call.address();
        Address proxy = network.proxies().of(address);
        if (proxy == null
                && (address.host().endsWith(".onion") || address.host().endsWith(".i2p"))) {
            return Reply.failed(new Failure(Fault.OUT_OF_REACH, "this address can be reached only through a --proxy"));
        }
        Route route;
        try {
            route = route(call, proxy, deadline);
        } catch (IOException unknown) {
            return Reply.failed(
                    proxy == null
                            ? Faults.of(unknown, address.host(), network.timeout())
                            : proxyFailure(proxy, Causes.describe(unknown)));
        }
        if (route.addresses().isEmpty()) {
            return Reply.failed(new Failure(
                    Fault.OUT_OF_REACH,
                    "a public site points at a private address, which is fetched only with --allow-private"));
        }
        if (route.addresses().stream().allMatch(one -> one.getAddress().isAnyLocalAddress())
                && !address.host().equals("0.0.0.0")
                && proxy == null) {
            return Reply.failed(new Failure(
                    Fault.OUT_OF_REACH,
                    "the name " + address.host() + " leads to the null address, as when a DNS filter blocks it"));
        }
        return exchange(call, route, deadline, issuersLeft);
    }

    private Route route(Call call, @Nullable Address proxy, long deadline) throws IOException {
        boolean mayBeLocal = call.mayBeLocal() || network.allowPrivate();
        if (proxy != null) {
            boolean local = names.isLocalBehindProxy(call.address(), deadline);
            return new Route(proxy, local && !mayBeLocal ? List.of() : names.find(proxy, deadline), local);
        }
        List<InetSocketAddress> found = names.find(call.address(), deadline);
        return new Route(null, PrivateNetworks.permitted(found, mayBeLocal), PrivateNetworks.containAll(found));
    }

    private Reply exchange(Call call, Route route, long deadline, int issuersLeft) {
        Connections.Exchange exchange = connections.new Exchange(call, route.proxy(), route.addresses());
        ScheduledFuture<?> alarm =
                deadlines.schedule(exchange::abort, deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        try {
            return read(call, route, exchange, exchange.open());
        } catch (IOException | IllegalArgumentException | IllegalStateException thrown) {
            if (exchange.wasAborted() || System.nanoTime() - deadline >= 0) {
                return Reply.failed(Faults.timeout(network.timeout()));
            }
            // A pooled connection that the server had closed meanwhile is no fault of the feed.
            if (exchange.usedPooledConnection()
                    && thrown instanceof IOException
                    && call.method().equals("GET")) {
                return exchange(call, route, deadline, issuersLeft);
            }
            MissingIssuers.Wanted wanted = Faults.cause(thrown, MissingIssuers.Wanted.class);
            if (wanted != null && issuersLeft > 0 && fetchIssuer(wanted.url, route.local(), deadline)) {
                return exchange(call, route, deadline, issuersLeft - 1);
            }
            return Reply.failed(failure(thrown, call.address(), route));
        } finally {
            alarm.cancel(false);
        }
    }

    private Failure failure(Exception thrown, Address address, Route route) {
        Address proxy = route.proxy();
        Failure failure = Faults.of(thrown, address.host(), network.timeout());
        if (proxy != null && (failure.fault() == Fault.UNREACHABLE || thrown instanceof ConnectTimeoutException)) {
            return proxyFailure(proxy, "it does not take connections");
        }
        boolean noIpv6Here = thrown instanceof SocketException
                && route.addresses().stream().allMatch(one -> one.getAddress() instanceof Inet6Address)
                && !(thrown instanceof ConnectException
                        && Causes.describe(thrown).contains("refused"))
                && (failure.fault() == Fault.UNREACHABLE
                        || Causes.describe(thrown).contains("Protocol family"));
        return noIpv6Here
                ? new Failure(Fault.OUT_OF_REACH, "the host has only IPv6 addresses, which this machine cannot reach")
                : failure;
    }

    private Reply read(Call call, Route route, Connections.Exchange exchange, ClassicHttpResponse response)
            throws IOException {
        int status = response.getCode();
        Address proxy = route.proxy();
        Instant expiry = call.address().secure() ? exchange.certificateExpiry() : null;
        if (proxy != null && (status == 407 || (call.address().secure() && expiry == null))) {
            exchange.abort();
            return Reply.failed(
                    status == 407
                            ? proxyFailure(proxy, "it wants another login")
                            : new Failure(
                                    status == 403 ? Fault.OUT_OF_REACH : Fault.BROKEN,
                                    "the proxy answers " + status + " for this host"));
        }
        CappedBytes body = new CappedBytes(status / 100 == 2 ? network.maxBody() : MOST_OF_AN_ERROR);
        Failure interruption = null;
        HttpEntity entity = response.getEntity();
        try {
            if (entity != null) {
                body.fill(entity.getContent(), entity.getContentLength());
            }
        } catch (IOException brokeOff) {
            interruption = exchange.wasAborted()
                    ? Faults.timeout(network.timeout())
                    : new Failure(Fault.BROKEN, "the answer broke off");
        }
        if (body.capped() || interruption != null) {
            exchange.abort();
        }
        return new Reply(
                status,
                List.of(response.getHeaders()),
                body.bytes(),
                body.capped(),
                interruption,
                route.local(),
                expiry,
                0);
    }

    private boolean fetchIssuer(String url, boolean local, long deadline) {
        Optional<Address> next = Address.parse(url);
        boolean mayBeLocal = local;
        for (int hop = 0; hop < MOST_ISSUERS && next.isPresent(); hop++) {
            Reply reply = send(Call.get(next.get(), Map.of(), mayBeLocal), deadline, 0);
            if (reply.status() / 100 != 3) {
                return reply.status() == 200 && network.trust().issuers().learn(url, reply.bytes());
            }
            next = next.get().resolve(reply.header("Location"));
            mayBeLocal = reply.local();
        }
        return false;
    }

    private static Failure proxyFailure(Address proxy, String why) {
        return new Failure(
                Fault.PROXY, "the proxy " + proxy.host() + ":" + proxy.port() + " cannot be used (" + why + ")");
    }
}
