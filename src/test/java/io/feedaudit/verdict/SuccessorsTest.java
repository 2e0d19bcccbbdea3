package io.feedaudit.verdict;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.address;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.feed;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Facts.renamed;
import static io.feedaudit.testing.Facts.titled;
import static io.feedaudit.testing.Facts.worked;
import static io.feedaudit.testing.Facts.works;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuccessorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # listed                       | its title  | found                              | its title         | result
    https://blog.test/feed         | Ann's Blog | https://blog.test/index.xml        | ANNS  blog!       | replace
    http://blog.test/feed          | Ann        | https://blog.test/feed             | Ann               | replace
    https://site.test/@ann/rss     | Ann        | https://site.test/feed/@ann        | Ann               | replace
    https://blog.test/feed         | Ann        | https://blog.test/index.xml        | Bob               | suggest
    https://blog.test/feed         | RSS Feed   | https://blog.test/index.xml        | RSS Feed          | suggest
    https://blog.test/feed         | Ann        | http://blog.test/index.xml         | Ann               | suggest
    https://site.test/@ann/rss     | Site       | https://site.test/rss              | Site              | suggest
    https://blog.test/feed         | Ann        | https://blog.test/comments/feed/   | Ann               | nothing
    https://blog.test/feed         | Ann        | https://blog.test/index.xml        | Comments for Ann  | nothing
    """)
    void byTitle(String listed, String title, String found, String foundTitle, String result) {
        assertThat(outcome(titled(listed, title), Past.NONE, found, feed(foundTitle)))
                .isEqualTo(result);
    }

    @Test
    void sharedEntriesShowARenamedPublication() {
        assertThat(outcome(
                        Subscription.of(URL),
                        worked(feed("Ann")),
                        "https://blog.test/index.xml",
                        renamed(feed("Ann"), "Journal")))
                .isEqualTo("replace");
    }

    @Test
    void aPlatformsFeedThatCarriesTheUsersEntriesIsOnlySuggested() {
        assertThat(outcome(
                        Subscription.of("https://ann.site.test/rss"),
                        worked(feed("Ann")),
                        "https://site.test/rss",
                        renamed(feed("Ann"), "Site")))
                .isEqualTo("suggest");
    }

    private static String outcome(Subscription subscription, Past past, String found, Feed feed) {
        Lead lead = new Lead(Lead.Source.DECLARED, address(found).withTarget("/"), works(found, feed));
        Verdict verdict = judge(
                new Evidence(subscription, past, List.of(answers(subscription.url(), 404)), false, List.of(lead)));
        return address(found).equals(verdict.newAddress())
                ? "replace"
                : address(found).equals(verdict.suggestion()) ? "suggest" : "nothing";
    }
}
