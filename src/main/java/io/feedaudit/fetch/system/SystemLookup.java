package io.feedaudit.fetch.system;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.security.Security;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The system's own lookup, which also knows the hosts file, mDNS and a VPN's names. */
final class SystemLookup implements NameLookup {
    static {
        // A last look and a witness must reach the resolver, so the only cache is that of TimedLookup.
        Security.setProperty("networkaddress.cache.ttl", "0");
        Security.setProperty("networkaddress.cache.negative.ttl", "0");
    }

    @Override
    public List<InetSocketAddress> find(String host, int port) throws UnknownHostException {
        return Stream.of(InetAddress.getAllByName(host))
                .map(address -> new InetSocketAddress(address, port))
                .toList();
    }

    @Override
    public Optional<Resolver> resolver() {
        return System.getProperty("jdk.net.hosts.file") == null
                ? Optional.of(new Resolver(Resolver::configuredServers))
                : Optional.empty();
    }
}
