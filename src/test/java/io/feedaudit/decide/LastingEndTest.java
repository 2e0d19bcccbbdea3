package io.feedaudit.decide;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Facts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LastingEndTest {
    @ParameterizedTest
    @CsvSource({
        "http://a.test/feed 301 https://a.test/feed 200, https://a.test/feed",
        "https://a.test/feed 301 http://b.test/feed 200, https://a.test/feed",
        "https://a.test/feed 301 https://b.test/feed 302 https://c.test/feed 200, https://b.test/feed"
    })
    void anEnteredAddressGivesWayOnlyToOneThatLastsAndIsAsSecure(String way, String taken) {
        assertThat(EnteredAddress.lastingEnd(Facts.seen(way, Facts.feed("Blog")).trace()))
                .hasToString(taken);
    }
}
