package io.feedaudit.diagnose.crawl;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.testing.Response;
import io.feedaudit.testing.VirtualAudit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CrawlServerTest {
    @Test
    void aTimeoutGetsThreeTriesWithGrowingPauses() {
        VirtualAudit virtual = new VirtualAudit();
        List<Long> seconds = new ArrayList<>();
        Fetcher fetcher = virtual.auditor(new MovableClock(), call -> {
                    seconds.add(virtual.time.elapsed().toSeconds());
                    return Response.status(200).taking(Duration.ofHours(1));
                })
                .fetchers()
                .apply(Map.of());
        try (CrawlServer server =
                new CrawlServer(Facts.address("http://index.test/"), fetcher, Duration.ofSeconds(1))) {
            assertThat(server.ask(FetchRequest.listed(server.file("collinfo.json")))
                            .succeeded())
                    .isFalse();
        }
        assertThat(seconds).containsExactly(0L, 10L + 5, 15L + 10 + 20);
    }
}
