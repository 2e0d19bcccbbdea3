package io.feedaudit.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Facts;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RhythmTest {
    @ParameterizedTest
    @CsvSource({"1 2, ", "5 5 5, ", "1 2 3, 30.4", "0 7 28, 2.2"})
    void theRateFollowsTheMeanGap(String daysAgo, @Nullable Double rate) {
        assertThat(of(daysAgo).postsPerMonth().stream()
                        .map(exact -> Math.round(exact * 10) / 10.0)
                        .boxed()
                        .findFirst())
                .isEqualTo(Optional.ofNullable(rate));
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 3 4 5 6 7 8, 60, true",
        "1 2 3 4 5 6 7 8, 59, false",
        "1 2 3 4 5 6 7, 300, false",
        "1 2 3 4 5 6 7 37, 90, true",
        "1 2 3 4 5 6 7 37, 89, false"
    })
    void silenceCountsAfterSixtyDaysAndThreeTimesTheLongestGap(String daysAgo, int silentDays, boolean broken) {
        assertThat(of(daysAgo).isBrokenBy(Duration.ofDays(silentDays))).isEqualTo(broken);
    }

    @Test
    void theMonthsEndWithTheNewestPost() {
        assertThat(of("40 41 80 900").months()).isEqualTo("0".repeat(22) + "12");
    }

    private static Rhythm of(String daysAgo) {
        return Rhythm.of(Stream.of(daysAgo.split(" ", -1))
                .map(days -> Facts.NOW.minus(Duration.ofDays(Long.parseLong(days))))
                .toList());
    }
}
