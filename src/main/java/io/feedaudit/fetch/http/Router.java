package io.feedaudit.fetch.http;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Failure.Fault;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.system.LookupFailedException;
import io.feedaudit.fetch.system.PrivateNetworks;
import io.feedaudit.fetch.system.TimedLookup;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out where a call may connect, and through which part of the network. */
final class Router implements AutoCloseable {
    private final Network network;
    private final TimedLookup names;
    private final boolean loopbackIsTheWeb;

    Router(Network network) {
        this.network = network;
        this.names = new TimedLookup(network.names());
        this.loopbackIsTheWeb = network.names().resolver().isEmpty();
    }

    /**
     * Where a call connects.
     *
     * @param addresses the proxy's, if there is one
     * @param site the host's own; behind a proxy they may be unknown
     * @param local the host is on a private, loopback or link-local network
     */
    record Destination(
            @Nullable Proxy proxy, List<InetSocketAddress> addresses, List<InetSocketAddress> site, boolean local) {
        @Nullable
        Address httpProxy() {
            return proxy != null && proxy.protocol() == Proxy.Protocol.HTTP ? proxy.address() : null;
        }

        /** A name that this machine does not know is left to the proxy in any case. */
        @Nullable
        SocksTunnel tunnelTo(Address address) {
            if (proxy == null || proxy.protocol() == Proxy.Protocol.HTTP) {
                return null;
            }
            boolean byAddress = proxy.protocol() == Proxy.Protocol.SOCKS5 || Domains.isLiteral(address.host());
            return new SocksTunnel(
                    proxy, address, byAddress && !site.isEmpty() ? site.get(0).getAddress() : null);
        }
    }

    Destination destination(HopRequest call, long deadline) throws LookupFailedException {
        Address address = call.address();
        String host = address.host();
        Proxy proxy = network.proxies().of(address);
        Reach reach = network.allowPrivate() ? Reach.ANYWHERE : call.reach();
        if (proxy != null) {
            boolean secret = Domains.isOverlayName(host) || (proxy.isTor() && !Domains.isLiteral(host));
            List<InetSocketAddress> site = secret ? List.of() : names.findBehindProxy(address, deadline);
            boolean local = site.isEmpty()
                    ? PrivateNetworks.containName(host)
                    : site.stream().anyMatch(one -> PrivateNetworks.contain(one.getAddress()));
            if (local && reach == Reach.PUBLIC_ONLY) {
                throw privateAddress();
            }
            return new Destination(proxy, addressesOf(proxy, deadline), site, local);
        }
        if (Domains.isOverlayName(host)) {
            throw new LookupFailedException(Fault.OUT_OF_REACH, "this address can be reached only through a --proxy");
        }
        List<InetSocketAddress> found = names.find(address, call.fresh(), deadline);
        List<InetSocketAddress> permitted = PrivateNetworks.permitted(found, reach);
        if (permitted.isEmpty()) {
            throw privateAddress();
        }
        if (permitted.stream().allMatch(one -> one.getAddress().isAnyLocalAddress()) && !host.equals("0.0.0.0")) {
            throw new LookupFailedException(
                    Fault.OUT_OF_REACH,
                    "the name " + host + " leads to the null address, as when a DNS filter blocks it");
        }
        return new Destination(null, permitted, found, PrivateNetworks.containAll(found));
    }

    /** Of a call that got no further than the lookup. */
    Route route(HopRequest call) {
        return route(
                call.address().host(),
                null,
                network.proxies().of(call.address()) == null ? Route.RESOLVER : Route.PROXY);
    }

    Route route(HopRequest call, Destination destination, InetAddress connected) {
        String host = call.address().host();
        return destination.proxy() == null
                ? route(host, connected, connected instanceof Inet6Address ? Route.IPV6 : Route.IPV4)
                : route(
                        host,
                        destination.site().isEmpty()
                                ? null
                                : destination.site().get(0).getAddress(),
                        Route.PROXY);
    }

    @Override
    public void close() {
        names.close();
    }

    private Route route(String host, @Nullable InetAddress site, Route ofTheWeb) {
        boolean loopback = site != null && site.isLoopbackAddress();
        if (host.endsWith(".invalid")
                || host.equals("localhost")
                || host.endsWith(".localhost")
                || (loopback && Domains.isLiteral(host))) {
            return Route.NONE;
        }
        boolean isPrivate = site != null && PrivateNetworks.contain(site) && !(loopback && loopbackIsTheWeb);
        return isPrivate || Domains.isLocalName(host) ? Route.LAN : ofTheWeb;
    }

    private List<InetSocketAddress> addressesOf(Proxy proxy, long deadline) throws LookupFailedException {
        try {
            return names.find(proxy.address(), false, deadline);
        } catch (LookupFailedException unknown) {
            throw new LookupFailedException(
                    Fault.PROXY, proxy.unusable(unknown.failure().message()).message());
        }
    }

    private static LookupFailedException privateAddress() {
        return new LookupFailedException(
                Fault.OUT_OF_REACH,
                "a public site points at a private address, which is fetched only with --allow-private");
    }
}
