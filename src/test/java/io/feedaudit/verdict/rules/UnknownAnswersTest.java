package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Sketch.outcome;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An answer that may be a wall drops nothing, and is left to the user when a drop would be due. */
class UnknownAnswersTest {
    private static final String LEFT = "keep not_a_feed unknown_answer left_to_the_user";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # way                                              | page     | listed site        | dropped
    blog.test/feed 200                                 | DEAD     |                    | true
    blog.test/feed 200                                 | ORDINARY |                    | false
    blog.test/feed 200                                 | EMPTY    |                    | false
    blog.test/feed 200                                 | DATA     |                    | false
    blog.test/feed 301 blog.test/ 200                  | ORDINARY |                    | true
    blog.test/?feed=rss2 302 www.blog.test/ 200        | ORDINARY |                    | true
    blog.test/feed 302 blog.test/en/index.html 200     | ORDINARY |                    | true
    blog.test/ann/feed 302 blog.test/ann 200           | ORDINARY |                    | true
    ann.blog.test/feed 302 blog.test/ 200              | ORDINARY |                    | true
    relay.test/feed 302 ann.test/ 200                  | ORDINARY | https://ann.test/  | true
    relay.test/feed 302 known.test/ 200                | ORDINARY |                    | true
    blog.test/feed 301 blog.test/ 200                  | DOUBTFUL |                    | false
    blog.test/feed 301 blog.test/ 200                  | EMPTY    |                    | false
    blog.test/feed 302 blog.test/?why=7 200            | ORDINARY |                    | false
    blog.test/feed 302 blog.test/stop 200              | ORDINARY |                    | false
    blog.test/feed 302 gate.blog.test/ 200             | ORDINARY |                    | false
    blog.test/feed 302 provider.test/ 200              | ORDINARY |                    | false
    http://feeds.test/ 301 https://feeds.test/ 200     | ORDINARY |                    | false
    """)
    void onlyADeadSitesPageOrTheWayHomeDrops(String way, Page.Kind kind, String site, boolean dropped) {
        Observation seen = Facts.seen(way, Page.of(kind));
        Subscription listed = new Subscription(
                way.split(" ", 2)[0], "", List.of(), site == null ? "" : site, false, ReaderSettings.NONE);

        Judgement judged = judge(evidence(listed, Sketch.struck(Sketch.past("Ann site=https://known.test/"), 2), seen));

        assertThat(outcome(judged)).isEqualTo(dropped ? "drop not_a_feed" : LEFT);
        assertThat(judged.isDead()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # an answer a week                       | the last week's outcome
    ORDINARY ORDINARY                        | keep not_a_feed unknown_answer
    ORDINARY ORDINARY ORDINARY               | keep not_a_feed unknown_answer left_to_the_user
    500 500 ORDINARY                         | keep not_a_feed unknown_answer left_to_the_user
    BROKEN BROKEN BROKEN                     | keep server_error unknown_answer left_to_the_user
    ORDINARY 404                             | keep not_found
    ORDINARY ORDINARY ORDINARY 503           | keep server_error
    ORDINARY ORDINARY ORDINARY 404 404       | keep not_found
    ORDINARY ORDINARY ORDINARY 404 404 404   | drop not_found
    """)
    void itsStrikesCountTowardsNoDrop(String weeks, String expected) {
        Judgement judged = after(Subscription.of(URL), weeks);

        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(judged.verdict().gist().unknown()).isEqualTo(expected.endsWith("user"));
    }

    @ParameterizedTest
    @CsvSource({
        "ORDINARY 404, NOT_A_FEED",
        "DEAD 404, NOT_FOUND",
        "403 ORDINARY, BLOCKED",
        "ORDINARY 204, EMPTY",
        "204 ORDINARY, EMPTY"
    })
    void theOtherUserAgentsFailureDoesNotOutrankIt(String tries, Reason believed) {
        assertThat(Symptoms.of(evidence(Past.NONE, Sketch.tries(URL, tries)))).isEqualTo(believed);
    }

    @Test
    void whatTheUserHasDisabledIsNotLeftToThemAgain() {
        Subscription disabled =
                Subscription.of(URL).withReader(new ReaderSettings("", "", "", false, true, 0, false, false));
        assertThat(outcome(after(disabled, "ORDINARY ORDINARY ORDINARY"))).endsWith("disabled_by_user");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # address       | may be a link | page     | history | outcome
    blog.test/about | true          | ORDINARY |         | keep ok a_link
    blog.test/about | true          | DOUBTFUL |         | keep ok a_link
    blog.test/about | true          | DEAD     |         | keep not_a_feed
    blog.test/about | true          | DATA     |         | keep not_a_feed may_be_scraped
    blog.test/about | false         | ORDINARY |         | keep not_a_feed may_be_scraped
    blog.test/about | true          | ORDINARY | Ann     | keep not_a_feed unknown_answer
    blog.test/feed  | true          | ORDINARY |         | keep not_a_feed unknown_answer
    """)
    void aBlogrollsLinkWorksIfItIsAPageForPeople(String url, boolean link, String page, String known, String expected) {
        Subscription listed = link ? Subscription.of(url).asPossibleLink() : Subscription.of(url);
        Judgement judged = judge(evidence(listed, Sketch.past(known), Sketch.seen(url, page)));

        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(Facts.NOW.equals(judged.next().lastWorked())).isEqualTo(expected.endsWith("a_link"));
    }

    private static Judgement after(Subscription listed, String weeks) {
        Judgement judged = null;
        Instant now = Facts.NOW;
        for (Observation seen : Sketch.tries(URL, weeks)) {
            judged = Classifier.judge(
                    evidence(listed, judged == null ? Past.NONE : judged.next(), seen), Policy.DEFAULT, now);
            now = now.plus(Duration.ofDays(7));
        }
        return judged;
    }
}
