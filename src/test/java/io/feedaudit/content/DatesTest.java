package io.feedaudit.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
    Tue, 03 Jun 2025 09:39:21 GMT       -> 2025-06-03T09:39:21Z
    Tue, 3 Jun 25 09:39 EDT             -> 2025-06-03T13:39:00Z
    Tuesday, 03 June 2025 09:39:21 +0900 -> 2025-06-03T00:39:21Z
    Tue Jun 03 2025 09:39:21 GMT+0200   -> 2025-06-03T07:39:21Z
    Tue Jun  3 09:39:21 2025            -> 2025-06-03T09:39:21Z
    June 3rd, 2025 9:39 PM              -> 2025-06-03T21:39:00Z
    2025-06-03T09:39:21.123456-05:30    -> 2025-06-03T15:09:21Z
    2025-06-03 09:39:21                 -> 2025-06-03T09:39:21Z
    Tue, 03 Jun 2025 09:39:21 Europe/Lisbon -> 2025-06-03T08:39:21Z
    Tue Jun 03 09:39:21 America/Marigot 2025 -> 2025-06-03T13:39:21Z
    2025-06-03T09:39:21+07:00[Asia/Novosibirsk] -> 2025-06-03T02:39:21Z
    Tue Jun 03 09:39:21 NOVT 2025       -> 2025-06-03T09:39:21Z
    3 June 2025 09:39 Arabian Standard Time -> 2025-06-03T09:39:00Z
    3 June 2025, Lisbon                 -> 2025-06-03T00:00:00Z
    2025/6/3                            -> 2025-06-03T00:00:00Z
    20250603T093921Z                    -> 2025-06-03T09:39:21Z
    1748943561                          -> 2025-06-03T09:39:21Z
    1748943561000                       -> 2025-06-03T09:39:21Z
    03.06.2025 09:39                    -> 2025-06-03T09:39:00Z
    06/23/2025                          -> 2025-06-23T00:00:00Z
    mar, 03 giu 2025 09:39:21 +0000     -> 2025-06-03T09:39:21Z
    Di, 03 Mär 2025 09:39:21 +0000      -> 2025-03-03T09:39:21Z
    3 июня 2025                         -> 2025-06-03T00:00:00Z
    2025년 6월 3일 오후 9:39            -> 2025-06-03T21:39:00Z
    2025年6月3日                        -> 2025-06-03T00:00:00Z
    """)
    void readsDatesAsPublishersWriteThem(String written, Instant expected) {
        assertThat(Dates.parse(written)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "yesterday",
                "0",
                "03/06/2025",
                "2025-02-31",
                "0000-00-00 00:00:00",
                "0001-01-01T00:00:00Z",
                "Thu, 01 Jan 1970 00:00:00 +0000",
                "Tue, 30 Nov 1999 00:00:00 +0100",
                "Mon, 30 Nov -0001 00:00:00 +0000"
            })
    void anAmbiguousOrPlaceholderDateIsUnknown(String written) {
        assertThat(Dates.parse(written)).isNull();
    }
}
