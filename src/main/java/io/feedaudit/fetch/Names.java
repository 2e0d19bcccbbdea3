package io.feedaudit.fetch;

import io.feedaudit.evidence.Address;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hc.core5.net.InetAddressUtils;

/** Name lookup with a deadline. The system's call ignores interrupts, so it runs on a thread that can be left behind. */
final class Names implements AutoCloseable {
    private static final long PROXIED_PATIENCE = TimeUnit.SECONDS.toNanos(1);

    private final NameLookup lookup;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("lookup"));
    private final Map<String, Boolean> localBehindProxy = new ConcurrentHashMap<>();

    Names(NameLookup lookup) {
        this.lookup = lookup;
    }

    List<InetSocketAddress> find(Address address, long deadline) throws IOException {
        String host = address.host();
        if (host.startsWith("[") || InetAddressUtils.isIPv4(host)) {
            return lookup.find(host, address.port());
        }
        try {
            return threads.submit(() -> lookup.find(host, address.port()))
                    .get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException io ? io : new IOException(failed.getCause());
        } catch (TimeoutException late) {
            throw new SocketTimeoutException("name lookup");
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new IOException(stopped);
        }
    }

    /** The proxy resolves names, and this machine may be unable to; then the name alone has to tell. */
    boolean isLocalBehindProxy(Address address, long deadline) {
        Boolean local = localBehindProxy.get(address.host());
        if (local == null) {
            long now = System.nanoTime();
            try {
                local = find(address, now + Math.min(PROXIED_PATIENCE, (deadline - now) / 4)).stream()
                        .anyMatch(found -> PrivateNetworks.contain(found.getAddress()));
            } catch (IOException unknown) {
                local = PrivateNetworks.containName(address.host());
            }
            localBehindProxy.put(address.host(), local);
        }
        return local;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
