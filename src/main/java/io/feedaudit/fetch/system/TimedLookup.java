package io.feedaudit.fetch.system;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Failure.Fault;
import io.feedaudit.trouble.Causes;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Name lookup with a deadline. The system's call ignores interrupts, so it runs on a thread that can be left behind. */
public final class TimedLookup implements AutoCloseable {
    private static final long PROXIED_PATIENCE = TimeUnit.SECONDS.toNanos(1);
    private static final long ADDRESSES_KEPT = TimeUnit.SECONDS.toNanos(30);

    /** A failing name costs the resolver up to 16 queries, and some resolvers ration them. */
    private static final long FAILURES_KEPT = TimeUnit.SECONDS.toNanos(5);

    private final NameLookup lookup;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("lookup"));
    private final Map<String, Known> known = new ConcurrentHashMap<>();
    private final Map<String, List<InetSocketAddress>> behindProxy = new ConcurrentHashMap<>();

    private record Known(
            List<InetSocketAddress> addresses, @Nullable LookupFailedException failure, long until) {}

    public TimedLookup(NameLookup lookup) {
        this.lookup = lookup;
    }

    /** A {@code fresh} lookup uses nothing that is remembered, and asks the resolver itself if it fails. */
    public List<InetSocketAddress> find(Address address, boolean fresh, long deadline) throws LookupFailedException {
        String key = address.host() + ":" + address.port();
        Known answer = known.get(key);
        if (fresh || answer == null || System.nanoTime() - answer.until() > 0) {
            answer = Domains.isLiteral(address.host()) ? ask(address, false) : askUntil(deadline, address, fresh);
            known.put(key, answer);
        }
        LookupFailedException failure = answer.failure();
        if (failure != null) {
            throw failure;
        }
        return answer.addresses();
    }

    /** The proxy resolves names, and this machine may be unable to; then there are no addresses. */
    public List<InetSocketAddress> findBehindProxy(Address address, long deadline) {
        List<InetSocketAddress> found = behindProxy.get(address.host());
        if (found == null) {
            long now = System.nanoTime();
            try {
                found = find(address, false, now + Math.min(PROXIED_PATIENCE, (deadline - now) / 4));
            } catch (LookupFailedException unknown) {
                found = List.of();
            }
            behindProxy.put(address.host(), found);
        }
        return found;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private Known askUntil(long deadline, Address address, boolean fresh) throws LookupFailedException {
        try {
            return threads.submit(() -> ask(address, fresh)).get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException late) {
            throw new LookupFailedException(Fault.TIMEOUT, "the lookup of " + address.host() + " did not end in time");
        } catch (ExecutionException broken) {
            throw new LookupFailedException(
                    Fault.MACHINE, "this machine cannot look up names (" + Causes.describe(broken) + ")");
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new LookupFailedException(Fault.MACHINE, "the run was interrupted");
        }
    }

    private Known ask(Address address, boolean thoroughly) {
        try {
            return new Known(
                    addressesOf(address.host(), address.port(), thoroughly), null, System.nanoTime() + ADDRESSES_KEPT);
        } catch (LookupFailedException failed) {
            return new Known(List.of(), failed, System.nanoTime() + FAILURES_KEPT);
        }
    }

    private List<InetSocketAddress> addressesOf(String host, int port, boolean thoroughly)
            throws LookupFailedException {
        try {
            return lookup.find(host, port);
        } catch (UnknownHostException unknown) {
            if (FileHandles.areUsedUp()) {
                throw new LookupFailedException(Fault.MACHINE, FileHandles.USED_UP);
            }
            Resolver resolver = lookup.resolver()
                    .orElseThrow(() ->
                            new LookupFailedException(Fault.NO_SUCH_HOST, "the name " + host + " does not exist"));
            if (!thoroughly || Domains.isLocalName(host)) {
                throw new LookupFailedException(Fault.LOOKUP, "the name " + host + " could not be looked up");
            }
            return resolver.find(host, port);
        }
    }
}
