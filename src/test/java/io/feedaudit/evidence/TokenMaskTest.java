package io.feedaudit.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TokenMaskTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    https://a.test/rss?auth=abc&page=2                           | https://a.test/rss?auth=***&page=2
    https://a.test/rss?user=ann;api_key=abc#top                  | https://a.test/rss?user=ann;api_key=***
    https://a.test/rss?u=k8Zq1vTnB4xLw7Rd                        | https://a.test/rss?u=***
    https://a.test/feed/k8Zq1vTnB4xLw7Rd.rss                     | https://a.test/feed/***.rss
    https://a.test/p/5f4dcc3b5aa765d61d8327deb882cf99/feed       | https://a.test/p/***/feed
    https://a.test/podcast/11111111-2222-3333-4444-555555555555  | https://a.test/podcast/***
    https://a.test/qHzrWbnKpLsxYtvDmJcF/feed                     | https://a.test/***/feed
    https://a.test/private/letmein1/feed                         | https://a.test/private/***/feed
    https://ann:hunter2@a.test/feed                              | https://ann:***@a.test/feed
    https://letmein@a.test/feed                                  | https://***@a.test/feed
    https://p.test/?url=https%3A%2F%2Fa.test%2F%3Ftoken%3Dabc    | https://p.test/?url=***
    https://p.test/?url=https://a.test/?token=abc                | https://p.test/?url=***
    a.test/feed?token=abc                                        | a.test/feed?token=***
    see (htp://a.test/?key=abc), or run 'http://b.test/?sig=$1'. | see (htp://a.test/?key=***), or run 'http://b.test/?sig=***'.
    """)
    void hidesWhatLetsItsHolderIn(String text, String masked) {
        assertThat(TokenMask.mask(text)).isEqualTo(masked);
        assertThat(TokenMask.holdsToken(text)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://a.test/2026/03/02/ten-things-in-java17-and-html5/feed/",
                "https://a.test/?feed=rss2&author=ann&keyword=tea",
                "https://feeds.test/TheDailyWoodworkingShow",
                "https://d1a2b3c4d5e6f7.cdn.test/feed.xml",
                "https://www.youtube.com/feeds/videos.xml?channel_id=UCa1B2c3D4e5F6g7H8i9J0kL",
                "https://a.test/tag/%EA%B0%9C%EB%B0%9C%EC%9D%BC%EC%A7%80/feed",
                "https://a.test/key/figures/feed",
                "Why? Input/output, --out /tmp/k8Zq1vTnB4xLw7Rd"
            })
    void leavesOrdinaryAddressesAndTextAlone(String text) {
        assertThat(TokenMask.mask(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
    # characters, length, the most that may escape of 10,000
    0-9a-f,       16, 10
    0-9a-f,       32, 0
    0-9,          20, 0
    a-z0-9,       20, 10
    A-Z2-7,       16, 10
    a-zA-Z0-9,    16, 10
    a-zA-Z0-9_-,  22, 10
    a-zA-Z,       20, 10
    a-z,          24, 100
    """)
    void hardlyARandomTokenEscapes(String characters, int length, int most) {
        String alphabet = IntStream.range(0, 128)
                .mapToObj(Character::toString)
                .filter(one -> one.matches("[" + characters + "]"))
                .collect(Collectors.joining());
        Random random = new Random(20261229);
        List<String> escaped = Stream.generate(() -> random.ints(length, 0, alphabet.length())
                        .mapToObj(n -> alphabet.substring(n, n + 1))
                        .collect(Collectors.joining()))
                .limit(10_000)
                .filter(token ->
                        TokenMask.mask("https://a.test/feed/" + token + ".rss").contains(token))
                .toList();
        assertThat(escaped.size()).as("%s", escaped).isLessThanOrEqualTo(most);
    }
}
