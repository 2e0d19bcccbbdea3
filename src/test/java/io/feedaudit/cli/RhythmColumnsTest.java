package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Facts;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RhythmColumnsTest extends CommandTest {
    private static final String URL = "http://a.test/feed";

    @Test
    void aDailyFeedThatStopsIsSilentAfterSixtyDaysAlsoUnderA304() {
        String items = IntStream.range(40, 50)
                .mapToObj(days -> "<item><guid>%d</guid><pubDate>%s</pubDate></item>"
                        .formatted(days, Facts.NOW.minus(Duration.ofDays(days))))
                .collect(Collectors.joining());
        subscribe(web.serve(
                URL,
                ok("<rss version='2.0'><channel><title>Own</title>" + items + "</channel></rss>")
                        .withHeader("ETag", "\"1\""),
                status(304)));
        audit();
        assertThat(row()).containsAllEntriesOf(Map.of("group", "fine", "feed_title", "Own", "posts_per_month", "30.4"));
        clock.advanceDays(20);
        audit();
        assertThat(row())
                .containsAllEntriesOf(Map.of(
                        "status",
                        "304",
                        "reason",
                        "ok",
                        "group",
                        "silent",
                        "feed_title",
                        "Own",
                        "posts_per_month",
                        "30.4"));
    }
}
