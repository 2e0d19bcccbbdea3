package io.feedaudit.fetch;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;

/** Says where a host is. The demo and the tests bring their own, so that they need no DNS. */
public interface NameLookup {
    NameLookup SYSTEM = (host, port) -> {
        List<InetSocketAddress> found = new ArrayList<>();
        for (InetAddress address : InetAddress.getAllByName(host)) {
            found.add(new InetSocketAddress(address, port));
        }
        return found;
    };

    List<InetSocketAddress> find(String host, int port) throws UnknownHostException;
}
