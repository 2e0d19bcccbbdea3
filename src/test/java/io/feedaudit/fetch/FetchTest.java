package io.feedaudit.fetch;

import io.feedaudit.fetch.http.Network;
import io.feedaudit.fetch.http.Proxies;
import io.feedaudit.fetch.system.NameLookup;
import io.feedaudit.fetch.system.Trust;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.testing.Web;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the tests of this package share. */
public abstract class FetchTest {
    protected static final Duration PATIENT = Duration.ofSeconds(30);
    protected static final int CAP = 64 * 1024;

    @RegisterExtension
    protected final Web web = new Web();

    protected Network network(int workers, Duration timeout, Duration interval, Proxies proxies, Path... authorities) {
        return new Network(
                workers,
                timeout,
                interval,
                3,
                CAP,
                "feed-audit/test",
                false,
                proxies,
                new Trust(List.of(authorities)),
                web);
    }

    protected static Network network(Duration timeout, NameLookup names) {
        return new Network(
                1, timeout, Duration.ZERO, 3, CAP, "feed-audit/test", false, Proxies.NONE, new Trust(List.of()), names);
    }

    protected Fetcher fetcher(int workers, Duration interval) {
        return new Fetcher(network(workers, PATIENT, interval, Proxies.NONE), Map.of(), new MovableClock());
    }

    protected FetchResult fetch(String url, Path... authorities) {
        return fetch(listed(url), network(2, PATIENT, Duration.ZERO, Proxies.NONE, authorities));
    }

    protected FetchResult fetch(FetchRequest request) {
        return fetch(request, network(2, PATIENT, Duration.ZERO, Proxies.NONE));
    }

    protected static FetchResult fetch(FetchRequest request, Network network) {
        try (Fetcher fetcher = new Fetcher(network, Map.of(), new MovableClock())) {
            return fetcher.fetchNow(request);
        }
    }

    protected static FetchRequest listed(String url) {
        return FetchRequest.listed(Facts.address(url));
    }
}
