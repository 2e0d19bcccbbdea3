package io.feedaudit.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.MovableClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BottleneckTest {
    private static final Duration EARLY = Duration.ofMillis(250);
    private static final Response FEED = Response.of(200, Bodies.rss("Blog")).taking(Duration.ofMillis(100));

    private final VirtualAudit audit = new VirtualAudit();
    private final List<Long> crowdedAskedAt = new ArrayList<>();

    @Test
    void onlyTheBottleneckClaimsAWorkerEarlyAndItKeepsItsPace() {
        run(FEED);

        assertThat(crowdedAskedAt).containsExactly(0L, 600L, 1200L);
        assertThat(audit.time.holds).containsExactly(EARLY, EARLY);
    }

    @Test
    void aPauseThatTheBottleneckAsksForIsKeptWithoutHoldingAWorkerLonger() {
        run(Response.of(429, "", "Retry-After", "30").taking(Duration.ofMillis(100)));

        assertThat(crowdedAskedAt).startsWith(0L, 30_100L);
        assertThat(audit.time.holds).containsOnly(EARLY);
    }

    private void run(Response firstOfCrowded) {
        audit.run(
                Stream.of("other.test/1", "other.test/2", "crowded.test/1", "crowded.test/2", "crowded.test/3")
                        .map(feed -> Subscription.of("https://" + feed))
                        .toList(),
                subscription -> Past.NONE,
                new MovableClock(),
                call -> {
                    if (!call.address().host().equals("crowded.test")) {
                        return FEED;
                    }
                    crowdedAskedAt.add(audit.time.elapsed().toMillis());
                    return crowdedAskedAt.size() == 1 ? firstOfCrowded : FEED;
                });
    }
}
