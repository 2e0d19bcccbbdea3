package io.feedaudit.diagnose.crawl;

import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.http.Network;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;

/**
 * How Common Crawl's servers are reached.
 *
 * @param retryPause the usual pause before a second try; these servers get longer ones
 */
public record CrawlAccess(Network network, Clock clock, Duration retryPause) {
    CrawlServer open(Address base, int leastBody) {
        Network patient = network.patient(Duration.ofSeconds(60), leastBody).withHostInterval(retryPause);
        return new CrawlServer(base, new Fetcher(patient, Map.of(), clock), retryPause);
    }
}
