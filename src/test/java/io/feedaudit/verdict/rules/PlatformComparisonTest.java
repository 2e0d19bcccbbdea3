package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.titled;
import static io.feedaudit.testing.Sketch.feed;
import static io.feedaudit.testing.Sketch.tries;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PlatformSigns;
import io.feedaudit.testing.Facts;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformComparisonTest {
    @ParameterizedTest
    @CsvSource({
        "404, 5, 0, true",
        "404, 5, 5, true",
        "404, 5, 6, false",
        "404, 4, 0, false",
        "410, 5, 0, false",
        "403, 5, 0, false"
    })
    void anOutageIsFiveFeedsAndHalfOfAPlatform(String failure, int failing, int working, boolean outage) {
        assertThat(first(failure, failing, "feed", working).outage()).isEqualTo(outage);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # this feed | others      | how many | turned away
            503         | 503 feed    | 2        | true
            503         | 503 feed    | 1        | false
            503         | 404 503 feed | 2       | true
            503         | 503 503 feed | 1       | false
            BROKEN      | BROKEN feed | 2        | true
            500         | 503 feed    | 2        | false
            500         | BROKEN feed | 2        | false
            503         | 503 503     | 2        | false
            404         | feed        | 2        | false
            """)
    void aPlatformShedsLoadIfOthersFailedAlikeAndThenWorked(
            String failure, String others, int count, boolean turnedAway) {
        assertThat(first(failure, 1, others, count).turnedAway()).isEqualTo(turnedAway);
    }

    @ParameterizedTest
    @CsvSource({"feed, 3, true", "feed, 2, false", "404, 3, false"})
    void aHostOnWhichManyFeedsWorkIsAHostingService(String others, int count, boolean hosting) {
        assertThat(first("404", 1, others, count).hosting()).isEqualTo(hosting);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # paths       | titles             | way                  | caught
            a b c         | Ann,Bob,Cem        | 301 hub.test/all 200 | true
            a b           | Ann,Bob            | 301 hub.test/all 200 | false
            a b c         | Ann,Bob,Ann's Blog | 301 hub.test/all 200 | false
            ann bob cem   | ,,                 | 301 hub.test/all 200 | true
            rss feed atom | ,,                 | 301 hub.test/all 200 | false
            a b c         | Ann,Bob,Cem        | 301 hub.test/all 404 | false
            """)
    void threeDifferentSubscriptionsMakeACatchAll(String paths, String titles, String way, boolean caught) {
        String[] names = paths.split(" ", -1);
        List<Evidence> run = IntStream.range(0, names.length)
                .mapToObj(n -> evidence(
                        titled("https://hub.test/" + names[n], titles.split(",", -1)[n]),
                        Past.NONE,
                        Facts.seen("hub.test/" + names[n] + " " + way, feed("Hub"))))
                .toList();

        assertThat(PlatformComparison.catchAlls(run)).isEqualTo(caught ? Set.of("https://hub.test/all") : Set.of());
    }

    private static PlatformSigns first(String attempts, int count, String others, int otherCount) {
        return PlatformComparison.of(
                        IntStream.range(0, count + otherCount)
                                .mapToObj(n -> evidence(Past.NONE, tries(URL + n, n < count ? attempts : others)))
                                .toList(),
                        Set.of())
                .get(0);
    }
}
