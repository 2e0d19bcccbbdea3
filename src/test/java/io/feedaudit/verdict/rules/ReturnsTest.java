package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Judgement;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReturnsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # its title in the list | history       | way                                | it gives                | outcome
    Ann Lee                 |               | blog.test/feed 200                 | Lee at Work             | keep came_back
    Ann Lee                 |               | blog.test/feed 200                 | Rambles author=Ann_Lee  | keep came_back other_title
    Ann Lee                 |               | blog.test/feed 200                 | Cheap Tyres             | keep came_back other_title
    ''                      |               | blog.test/feed 200                 | Cheap Tyres             | keep came_back
    Ann Lee                 | Rambles [b a] | blog.test/feed 200                 | Musings [c b]           | keep came_back
    Ann Lee                 | Ann Lee       | blog.test/feed 200                 | Lee at Work             | keep came_back
    Ann Lee                 | Ann Lee       | blog.test/feed 200                 | Cheap Tyres             |
    Ann Lee                 | Ann Lee       | blog.test/feed 302 b.test/feed 200 | Lee Tyres               |
    Ann Lee                 | Ann Lee       | blog.test/feed 301 b.test/feed 200 | Ann Lee                 | replace came_back
    Ann Lee                 |               | blog.test/feed 301 blog.test/comments/feed 200 | Ann Lee     | keep came_back comments
    Ann Lee                 |               | blog.test/feed 200                 | Ann Lee []              | keep came_back
    Ann Lee                 |               | blog.test/feed 200                 | Ann Lee notice=MOVED    | keep came_back
    """)
    void anyFeedButAStrangersBringsItBack(String title, String known, String way, String gives, @Nullable String back) {
        Judgement watched =
                judge(evidence(Facts.titled(URL, title), Sketch.past(known), Facts.seen(way, Sketch.feed(gives))));
        assertThat(Returns.joining(List.of(), List.of(watched)))
                .map(Sketch::outcome)
                .isEqualTo(back == null ? List.of() : List.of(back));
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

    @ParameterizedTest
    @CsvSource({"Ann Lee [c b], 1", "Cheap Tyres, 0"})
    void behindAStrangersFeedOnlyItsOwnIsSuggested(String declared, int suggested) {
        Lead lead = new Lead(
                Lead.Source.DECLARED,
                Facts.address("https://ann.test/"),
                Facts.works("https://ann.test/index.xml", Sketch.feed(declared)));
        Judgement watched = judge(evidence(
                        Facts.titled(URL, "Ann Lee"),
                        Sketch.past("Ann Lee [b a]"),
                        Facts.seen(URL + " 301 tyres.test/feed 200", Sketch.feed("Cheap Tyres")))
                .afterSearch(List.of(lead)));

        assertThat(Returns.joining(List.of(), List.of(watched)))
                .map(one -> one.verdict().suggestion())
                .isEqualTo(Collections.nCopies(suggested, lead.address()));
    }
}
