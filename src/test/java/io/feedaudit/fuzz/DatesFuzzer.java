package io.feedaudit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.content.Content;
import io.feedaudit.content.Payload;
import io.feedaudit.evidence.Feed;
import io.feedaudit.testing.Facts;
import io.feedaudit.text.Markup;
import java.time.Instant;

/** Whatever an entry gives as its date, the feed is read, and its newest post is unknown or plausible. */
public final class DatesFuzzer {
    private DatesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String body = "<rss version='2.0'><channel><item><pubDate>" + Markup.escape(new String(input, UTF_8))
                + "</pubDate></item></channel></rss>";
        Feed feed = (Feed) Content.read(
                new Payload(body.getBytes(UTF_8), "", Payload.Ending.WHOLE, Facts.address(Facts.URL), Facts.NOW),
                entry -> {});
        assertThat(feed.complaint()).isEmpty();
        if (feed.newestPost() != null) {
            assertThat(feed.newestPost()).isBetween(Instant.parse("1990-01-01T00:00:00Z"), Facts.NOW);
        }
    }
}
