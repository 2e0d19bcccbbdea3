package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Judgement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReturnsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # its title in the list | history       | way                                | it gives                | came back
    Ann Lee                 |               | blog.test/feed 200                 | Lee at Work             | true
    Ann Lee                 |               | blog.test/feed 200                 | Rambles author=Ann_Lee  | true
    Ann Lee                 |               | blog.test/feed 200                 | Cheap Tyres             | false
    ''                      |               | blog.test/feed 200                 | Cheap Tyres             | true
    Ann Lee                 | Rambles [b a] | blog.test/feed 200                 | Musings [c b]           | true
    Ann Lee                 | Ann Lee       | blog.test/feed 200                 | Lee at Work             | true
    Ann Lee                 | Ann Lee       | blog.test/feed 200                 | Cheap Tyres             | false
    Ann Lee                 | Ann Lee       | blog.test/feed 302 b.test/feed 200 | Lee Tyres               | false
    Ann Lee                 | Ann Lee       | blog.test/feed 301 b.test/feed 200 | Ann Lee                 | true
    Ann Lee                 |               | blog.test/feed 301 blog.test/comments/feed 200 | Ann Lee     | false
    Ann Lee                 |               | blog.test/feed 200                 | Ann Lee []              | false
    Ann Lee                 |               | blog.test/feed 200                 | Ann Lee notice=MOVED    | false
    """)
    void onlyItsOwnFeedBringsItBack(String title, String known, String way, String gives, boolean back) {
        Judgement watched =
                judge(evidence(Facts.titled(URL, title), Sketch.past(known), Facts.seen(way, Sketch.feed(gives))));
        assertThat(Returns.joining(List.of(), List.of(watched)))
                .map(Sketch::outcome)
                .isEqualTo(back ? List.of("keep came_back") : List.of());
    }

    @ParameterizedTest
    @CsvSource({"true, 200, 1", "true, 404, 0", "false, 200, 0"})
    void aScrapedPageComesBackByItsStatus(boolean scraped, int status, int back) {
        Subscription page = new Subscription(URL, "", List.of(), "", scraped, ReaderSettings.NONE);
        assertThat(Returns.joining(List.of(), List.of(judge(evidence(page, Past.NONE, answers(URL, status))))))
                .hasSize(back);
    }

    @Test
    void aFeedThatTheListHasUnderAnotherAddressIsNotMissed() {
        List<Judgement> listed = List.of(Facts.kept(URL + ".xml"), Facts.kept(URL + ".rss"));
        assertThat(Returns.joining(listed, List.of(Facts.kept(URL))))
                .map(one -> one.subscription().url())
                .containsExactly(URL + ".xml", URL + ".rss");
    }
}
