package io.feedaudit.verdict;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Sketch.attempt;
import static io.feedaudit.testing.Sketch.by;
import static io.feedaudit.testing.Sketch.outcome;
import static io.feedaudit.testing.Sketch.past;
import static io.feedaudit.testing.Sketch.struck;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PlatformSigns;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.Listing;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.rules.Classifier;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Failures that are no proof, on a feed whose strikes would otherwise run out. */
class ReprieveTest {
    private static final Past NEARLY_OUT = struck(Past.NONE, 2);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # delivers | own route | errors | disabled | way                                | outcome
            true       | false     | 0      | false    | blog.test/feed 404                 | keep not_found reader_gets_it
            true       | false     | 0      | false    | blog.test/feed 410                 | drop gone
            true       | false     | 0      | false    | blog.test/feed 302 blog.test/x 410 | keep gone reader_gets_it
            false      | true      | 0      | false    | blog.test/feed 404                 | keep not_found reader_has_own_route
            false      | true      | 0      | false    | blog.test/feed 410                 | drop gone
            false      | true      | 3      | false    | blog.test/feed 404                 | drop not_found
            false      | true      | 0      | true     | blog.test/feed 404                 | keep not_found disabled_by_user
            false      | false     | 0      | false    | blog.test/feed 404                 | drop not_found
            """)
    void theReadersOwnSuccess(
            boolean delivers, boolean ownRoute, int errors, boolean disabled, String way, String expected) {
        Subscription subscription = Subscription.of(URL)
                .withReader(new ReaderSettings("", "", "", ownRoute, disabled, errors, delivers, false));

        assertOutcome(evidence(subscription, NEARLY_OUT, Facts.seen(way, Page.of(Page.Kind.ORDINARY))), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # address              | failure      | route    | witnesses    | outcome
            https://blog.test/feed | REFUSED      | IPV4     | NETWORK_UP   | drop unreachable
            https://blog.test/feed | REFUSED      | IPV4     | WAIVED       | drop unreachable
            https://blog.test/feed | REFUSED      | IPV4     | NETWORK_DOWN | keep unreachable no_witness
            https://blog.test/feed | REFUSED      | IPV4     | NO_WITNESS   | keep unreachable no_witness
            https://blog.test/feed | NO_SUCH_HOST | RESOLVER | NOT_HEARD    | keep no_such_host no_witness
            https://blog.test/feed | REFUSED      | NONE     | NOT_HEARD    | drop unreachable
            https://blog.test/feed | 404          | IPV4     | NOT_HEARD    | drop not_found
            https://blog.test/feed | 404          | PROXY    | NOT_HEARD    | drop not_found
            http://blog.test/feed  | 404          | PROXY    | NOT_HEARD    | keep not_found no_witness
            http://blog.test/feed  | 502          | PROXY    | NOT_HEARD    | keep server_error no_witness
            """)
    void aFailureOfTheNetworkNeedsAWitness(
            String url, String failure, Route route, Attempt.Testimony heard, String expected) {
        assertOutcome(
                new Evidence(
                        Subscription.of(url),
                        NEARLY_OUT,
                        List.of(attempt(Attempt.Kind.LAST_LOOK, by(route, Sketch.seen(url, failure)), heard))),
                expected);
    }

    @Test
    void aPlatformThatShedsLoad() {
        assertOutcome(
                evidence(NEARLY_OUT, answers(URL, 503)).among(new PlatformSigns(false, true, false, Set.of())),
                "keep server_error turned_away");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # address           | answer   | history | outcome
            blog.test/notes     | ORDINARY |         | keep not_a_feed may_be_scraped
            blog.test/twtxt.txt | DATA     |         | keep not_a_feed may_be_scraped
            blog.test/notes     | DEAD     |         | drop not_a_feed
            blog.test/notes     | EMPTY    |         | keep not_a_feed unknown_answer left_to_the_user
            blog.test/notes     | ORDINARY | Ann     | keep not_a_feed unknown_answer left_to_the_user
            blog.test/feed      | ORDINARY |         | keep not_a_feed unknown_answer left_to_the_user
            blog.test/notes     | 500      |         | drop server_error
            """)
    void aPageThatAReaderMayScrape(String url, String answer, String known, String expected) {
        assertOutcome(evidence(struck(past(known), 2), Sketch.seen(url, answer)), expected);
    }

    private static void assertOutcome(Evidence evidence, String expected) {
        Judgement judged = judge(evidence);
        boolean spared = expected.startsWith("keep") && !expected.endsWith("_user");

        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(judged.next().streak().strikes()).isEqualTo(expected.endsWith("gets_it") ? 0 : spared ? 2 : 3);
        assertThat(judged.next().marks()).isEqualTo(spared ? "ffu" : expected.endsWith("_user") ? "fff" : "ffd");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # status | first failed, days ago | the entry arrived | outcome                       | last worked
    404      |                        | 2                 | keep not_found reader_got_it  | 2
    404      | 7                      | 9                 | keep not_found reader_got_it  | 9
    404      | 7                      | 2                 | keep not_found reader_gets_it | 0
    403      | 7                      | 9                 | keep blocked reader_got_it    | 9
    403      | 7                      | 2                 | keep blocked reader_gets_it   | 0
    410      | 7                      | 2                 | drop gone                     |
    """)
    void anEntryInTheReaderSparesItButIsProofOnlyAfterTheFirstFailure(
            int status, Integer failed, int arrived, String expected, Integer worked) {
        Past past = failed == null
                ? Past.NONE
                : Classifier.judge(evidence(Past.NONE, answers(URL, 403)), Policy.DEFAULT, Sketch.daysAgo(failed))
                        .next();
        Subscription listed =
                Subscription.of(URL).withReader(ReaderSettings.NONE.withLastEntry(Sketch.daysAgo(arrived)));

        Judgement judged = judge(evidence(listed, past, answers(URL, status)));

        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(judged.next().lastWorked()).isEqualTo(worked == null ? null : Sketch.daysAgo(worked));
        assertThat(judged.next().trouble().since()).isEqualTo(Sketch.daysAgo(failed == null ? 0 : failed));
    }

    @Test
    void anEarlierEntryIsNoProofForAFeedThatIsSubscribedTwice() {
        Subscription listed = Subscription.of(URL).withReader(ReaderSettings.NONE.withLastEntry(Sketch.daysAgo(3)));
        Subscription merged =
                Listing.of(List.of(listed, listed)).subscriptions().get(0);

        assertThat(Reprieve.byEntries(evidence(merged, Past.NONE, answers(URL, 404))))
                .contains(Reprieve.READER_GOT_IT);
    }

    @Test
    void aFeedOfWhichTheReaderDidNotTellIsNotDroppedAtOnceLater() {
        Subscription untold = Subscription.of(URL).withReader(ReaderSettings.NONE.withLastEntry(Instant.EPOCH));
        Past next =
                judge(evidence(untold, struck(Past.NONE, 2), answers(URL, 404))).next();

        assertThat(next.lastWorked()).isNull();
        assertThat(outcome(judge(evidence(next, answers(URL, 404))))).isEqualTo("keep not_found");
    }
}
