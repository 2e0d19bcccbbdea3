package io.feedaudit.fetch.system;

import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;

/** Says where a host is. The demo and the tests bring their own, so that they need no DNS. */
public interface NameLookup {
    static NameLookup system() {
        return new SystemLookup();
    }

    List<InetSocketAddress> find(String host, int port) throws UnknownHostException;

    /**
     * The resolver behind this lookup, which alone can say why it failed. Without one the lookup is a world of its own:
     * a name that it lacks does not exist, and a name that it points at loopback stands for the web.
     */
    default Optional<Resolver> resolver() {
        return Optional.empty();
    }
}
