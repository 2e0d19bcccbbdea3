package io.feedaudit.fetch.http;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Failure.Fault;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.system.DaemonThreads;
import io.feedaudit.fetch.system.FileHandles;
import io.feedaudit.fetch.system.LookupFailedException;
import io.feedaudit.fetch.system.MissingIssuers;
import io.feedaudit.fetch.system.StallWatch;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpEntity;
import org.jspecify.annotations.Nullable;

/** Makes one request over the real network, under one deadline from name lookup to last byte. */
public final class HttpTransport implements Transport {
    /** As much as is read of any page, since a challenge may begin with its fonts and pictures. */
    private static final int MOST_OF_AN_ERROR = 1024 * 1024;

    private static final int MOST_ISSUERS = 3;

    /** An address that swallows packets must leave time for the host's next ones. */
    private static final int MOST_SHARES = 3;

    private final Network network;
    private final Router router;
    private final Connections pooled;
    private @Nullable Connections unpooled;
    private final ScheduledThreadPoolExecutor deadlines = DaemonThreads.timer("deadlines");
    private final StallWatch watch;
    private boolean wholeOnly;

    public HttpTransport(Network network) {
        this(network, new StallWatch(System::nanoTime, System::currentTimeMillis));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the timer.
    HttpTransport(Network network, StallWatch watch) {
        this.network = network;
        this.router = new Router(network);
        this.pooled = new Connections(network, true);
        this.watch = watch;
        deadlines.scheduleWithFixedDelay(watch::stalls, 0, StallWatch.TICK.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** For callers with no use for the beginning of a body: one that is declared too long is not waited for. */
    public static HttpTransport ofWholeBodies(Network network) {
        HttpTransport transport = new HttpTransport(network);
        transport.wholeOnly = true;
        return transport;
    }

    /** One call on its way. */
    private record Leg(HopRequest call, Router.Destination destination, long deadline, int issuersLeft) {}

    /** {@code connected}: there is no point in trying the host's next address. */
    private record Try(HopResponse reply, boolean connected) {
        Try(Failure failure, Route route, boolean connected) {
            this(HopResponse.failed(failure, route), connected);
        }
    }

    @Override
    public CompletableFuture<HopResponse> send(HopRequest call) {
        return completedFuture(call(call));
    }

    public HopResponse call(HopRequest call) {
        int stalls = watch.stalls();
        HopResponse reply = call(call, System.nanoTime() + call.timeout().toNanos(), MOST_ISSUERS);
        Failure failure = reply.failure();
        Route route = reply.peer().route();
        if (failure == null || !failure.fault().isLostConnection()) {
            return reply;
        }
        if (watch.stalls() != stalls) {
            return HopResponse.failed(new Failure(Fault.MACHINE, "this machine stood still during the request"), route);
        }
        return reply.status() != 0 ? reply : HopResponse.failed(asSeenFromHere(failure, route), route);
    }

    @Override
    public synchronized void close() {
        deadlines.shutdownNow();
        router.close();
        pooled.close();
        if (unpooled != null) {
            unpooled.close();
        }
    }

    /** Away from home, or without IPv6, a host that works looks dead. */
    static Failure asSeenFromHere(Failure failure, Route route) {
        boolean answered = failure.fault() == Fault.TLS || failure.fault() == Fault.CERTIFICATE_DATE;
        if (route == Route.LAN && !answered && failure.fault() != Fault.PROXY) {
            return new Failure(
                    Fault.OUT_OF_REACH,
                    failure.message()
                            + ", but it belongs to a private network, which may be elsewhere or switched off");
        }
        return route == Route.IPV6 && failure.fault() == Fault.NO_ROUTE
                ? new Failure(Fault.OUT_OF_REACH, "the host has only IPv6 addresses, which this machine cannot reach")
                : failure;
    }

    private HopResponse call(HopRequest call, long deadline, int issuersLeft) {
        Leg leg;
        try {
            leg = new Leg(call, router.destination(call, deadline), deadline, issuersLeft);
        } catch (LookupFailedException nowhere) {
            return HopResponse.failed(nowhere.failure(), router.route(call));
        }
        List<InetSocketAddress> addresses = leg.destination().addresses();
        HopResponse furthest = null;
        for (int n = 0; n < addresses.size() && (n == 0 || deadline - System.nanoTime() > 0); n++) {
            Try tried = exchange(leg, addresses.get(n), Math.min(MOST_SHARES, addresses.size() - n));
            if (tried.connected()) {
                return tried.reply();
            }
            furthest = furthest == null ? tried.reply() : ExceptionMapper.further(furthest, tried.reply());
        }
        return requireNonNull(furthest);
    }

    private Try exchange(Leg leg, InetSocketAddress peer, int shares) {
        HopRequest call = leg.call();
        long started = System.nanoTime();
        long left = leg.deadline() - started;
        int connectMillis =
                (int) Math.max(1, Math.min(Integer.MAX_VALUE, TimeUnit.NANOSECONDS.toMillis(left) / shares));
        Proxy proxy = leg.destination().proxy();
        Connections.Exchange exchange = connections(call).new Exchange(call, leg.destination(), peer, connectMillis);
        ScheduledFuture<?> alarm = deadlines.schedule(exchange::abort, left, TimeUnit.NANOSECONDS);
        try {
            return new Try(read(leg, exchange, exchange.open()), true);
        } catch (IOException | IllegalArgumentException | IllegalStateException thrown) {
            Route route = router.route(call, leg.destination(), peer.getAddress());
            IOException unconnected = exchange.connectFailure();
            if (FileHandles.areUsedUp()) {
                return new Try(new Failure(Fault.MACHINE, FileHandles.USED_UP), route, true);
            }
            if (unconnected != null && proxy != null) {
                return new Try(proxy.unusable("it does not take connections"), route, false);
            }
            if (exchange.wasAborted() || System.nanoTime() - leg.deadline() >= 0) {
                return new Try(ExceptionMapper.timeout(call.timeout()), route, unconnected == null);
            }
            if (thrown instanceof SocksTunnel.RefusedException refused) {
                return new Try(refused.failure, route, true);
            }
            if (unconnected != null) {
                return new Try(
                        ExceptionMapper.ofConnecting(unconnected, Duration.ofNanos(System.nanoTime() - started), call),
                        route,
                        false);
            }
            // A pooled connection that the server had closed meanwhile is no fault of the feed.
            if (exchange.usedPooledConnection()
                    && thrown instanceof IOException
                    && call.method().equals("GET")) {
                return exchange(leg, peer, shares);
            }
            MissingIssuers.Wanted wanted = ExceptionMapper.cause(thrown, MissingIssuers.Wanted.class);
            if (wanted != null && leg.issuersLeft() > 0 && fetchIssuer(wanted.url, leg)) {
                return exchange(new Leg(call, leg.destination(), leg.deadline(), leg.issuersLeft() - 1), peer, 1);
            }
            return new Try(ExceptionMapper.ofExchange(thrown, call.address().host()), route, true);
        } finally {
            alarm.cancel(false);
        }
    }

    private HopResponse read(Leg leg, Connections.Exchange exchange, ClassicHttpResponse response) throws IOException {
        HopRequest call = leg.call();
        int status = response.getCode();
        Address proxy = leg.destination().httpProxy();
        Route route = router.route(call, leg.destination(), exchange.connectedTo());
        Instant expiry = call.address().secure() ? exchange.certificateExpiry() : null;
        boolean noTunnel = call.address().secure() && expiry == null;
        if (proxy != null && (status == 407 || noTunnel || (route == Route.LAN && expiry == null && status >= 500))) {
            exchange.abort();
            Fault fault = status == 407 ? Fault.PROXY_LOGIN : status == 403 ? Fault.OUT_OF_REACH : Fault.GATEWAY;
            String why = status == 407
                    ? leg.destination().proxy() + " wants another login"
                    : "the proxy answers " + status + " for this host";
            return HopResponse.failed(new Failure(fault, why), route);
        }
        int cap = status / 100 == 2 ? network.maxBody() : MOST_OF_AN_ERROR;
        HttpEntity entity = response.getEntity();
        Body body = wholeOnly && status / 100 == 2 && entity != null && entity.getContentLength() > cap
                ? new Body(new byte[0], true, null)
                : Body.read(
                        entity == null ? InputStream.nullInputStream() : entity.getContent(),
                        cap,
                        () -> exchange.wasAborted()
                                ? ExceptionMapper.timeout(call.timeout())
                                : new Failure(Fault.BROKEN, "the answer broke off"));
        if (body.capped() || body.interruption() != null) {
            exchange.abort();
        }
        return new HopResponse(
                status,
                List.of(response.getHeaders()),
                body,
                new HopResponse.Peer(route, leg.destination().local(), expiry));
    }

    private boolean fetchIssuer(String url, Leg leg) {
        Optional<Address> next = Address.parse(url);
        Reach reach = Reach.namedBy(leg.destination().local());
        for (int hop = 0; hop < MOST_ISSUERS && next.isPresent(); hop++) {
            HopResponse reply = call(
                    new HopRequest(
                            "GET", next.get(), Map.of(), null, reach, leg.call().timeout(), false),
                    leg.deadline(),
                    0);
            if (reply.status() / 100 != 3) {
                return reply.status() == 200
                        && network.trust().issuers().learn(url, reply.body().bytes());
            }
            next = next.get().resolve(reply.header("Location"));
            reach = Reach.namedBy(reply.peer().local());
        }
        return false;
    }

    private Connections connections(HopRequest call) {
        return call.fresh() ? unpooled() : pooled;
    }

    private synchronized Connections unpooled() {
        if (unpooled == null) {
            unpooled = new Connections(network, false);
        }
        return unpooled;
    }
}
