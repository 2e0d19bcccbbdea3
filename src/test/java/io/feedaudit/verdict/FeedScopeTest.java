package io.feedaudit.verdict;

import static io.feedaudit.testing.Facts.address;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeedScopeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # address                         | user | topic | its own words     | home        | looks like a feed's
            a.test/feed/                      |      |       |                   | /           | true
            a.test/blog/index.xml             |      |       |                   | /blog/      | true
            a.test/notes/atom.xml             |      |       | notes             | /notes/     | true
            a.test/category/java/feed/        |      | java  | java              | /           | true
            a.test/tag/news/feed/             |      | news  | news              | /           | true
            a.test/tag/a/news/rss             |      | a     | a                 | /           | true
            a.test/feeds/tag_java.atom.xml    |      | java  | java              | /           | true
            a.test/feeds/posts/default/-/Java |      | java  | java              | /           | true
            a.test/?feed=rss2&cat=5           |      | 5     | 5                 | /           | true
            a.test/?feed=rss2&cat=            |      |       |                   | /           | true
            a.test/@ann/rss                   | ann  |       | ann               | /@ann/      | true
            a.test/~ann/~bob/twtxt.txt        | ann  |       | ann bob twtxt.txt | /~ann/~bob/ | false
            a.test/users/ann.atom             | ann  |       | ann               | /users/     | true
            a.test/tag/c/feed                 |      | c     | c                 | /           | true
            a.test/videos.xml?channel_id=UC1  | uc1  |       | videos uc1        | /           | true
            medium.com/feed/wren              | wren |       | wren              | /           | true
            a.test/notes                      |      |       | notes             | /           | false
            a.test/annsfeed                   |      |       | annsfeed          | /           | true
            feeds.a.test/ann                  |      |       | ann               | /           | true
            """)
    void of(String url, String user, String topic, String words, String home, boolean feedLike) {
        FeedScope scope = FeedScope.of(address(url));

        assertThat(scope.user()).isEqualTo(Objects.toString(user, ""));
        assertThat(scope.topic()).isEqualTo(Objects.toString(topic, ""));
        assertThat(String.join(" ", scope.words()).replaceAll("[@~]", "")).isEqualTo(Objects.toString(words, ""));
        assertThat(FeedScope.homeOf(address(url))).isEqualTo(home);
        assertThat(FeedScope.looksLikeFeed(address(url))).isEqualTo(feedLike);
    }
}
