package io.feedaudit.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.content.Content;
import io.feedaudit.content.Payload;
import io.feedaudit.evidence.Feed;
import io.feedaudit.testing.Facts;
import java.util.List;

/** Any body has an outcome, and a feed's text is fit for one line. */
public final class FeedsFuzzer {
    private FeedsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Payload.Ending ending = List.of(Payload.Ending.values()).get(input.length % 3);
        if (Content.read(new Payload(input, "", ending, Facts.address(Facts.URL), Facts.NOW), entry -> {})
                instanceof Feed feed) {
            assertThat((feed.title() + feed.complaint() + feed.siteLink())
                            .chars()
                            .noneMatch(Character::isISOControl))
                    .isTrue();
        }
    }
}
