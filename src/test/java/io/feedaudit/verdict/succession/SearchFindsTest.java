package io.feedaudit.verdict.succession;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.address;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.inOutage;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Facts.titled;
import static io.feedaudit.testing.Facts.works;
import static io.feedaudit.testing.Sketch.feed;
import static io.feedaudit.testing.Sketch.outcome;
import static io.feedaudit.testing.Sketch.past;
import static io.feedaudit.testing.Sketch.struck;
import static io.feedaudit.testing.Sketch.tries;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PlatformSigns;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.Judgement;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which of several finds is taken, and when. */
class SearchFindsTest {
    private static final Subscription ANN = titled(URL, "Ann Lee");
    private static final String NEW = "https://blog.test/new";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # failure | strikes before | the feed found | outcome
            404       | 0              | Ann Lee [b a]  | replace rediscovered entries
            200       | 0              | Ann Lee [b a]  | replace rediscovered entries
            500       | 0              | Ann Lee [b a]  | keep server_error awaits_strikes
            500       | 1              | Ann Lee [b a]  | keep server_error awaits_strikes
            500       | 2              | Ann Lee [b a]  | replace rediscovered entries
            BROKEN    | 0              | Ann Lee [b a]  | keep server_error unknown_answer awaits_strikes
            TIMEOUT   | 0              | Ann Lee [b a]  | keep timeout awaits_strikes
            TLS       | 0              | Ann Lee [b a]  | keep tls_error awaits_strikes
            500 404   | 0              | Ann Lee [b a]  | keep not_found awaits_strikes
            404       | 1              | Ann Lee [y x]  | keep not_found awaits_entries
            404       | 2              | Ann Lee [y x]  | replace rediscovered title
            410       | 1              | Rambles        | keep gone unproven
            410       | 2              | Rambles        | keep gone unproven
            """)
    void aFindWaitsWhileTheOldAddressMayComeBack(String failure, int strikes, String there, String expected) {
        Evidence evidence = evidence(ANN, struck(past("Ann Lee [b a]"), strikes), tries(URL, failure));

        assertThat(outcome(judge(evidence.with(List.of(guessed(NEW, there)))))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # failure | history               | the feed found        | outcome
            200       |                       | Ann Lee age=900       | keep not_a_feed unknown_answer awaits_strikes
            200       |                       | Ann Lee               | replace rediscovered title
            404       |                       | Ann Lee age=900       | replace rediscovered title
            200       | Ann Lee [b a] age=900 | Ann Lee [b a] age=900 | replace rediscovered entries
            """)
    void aStaleFindMayBeAnAbandonedCopyOfAFeedThatPauses(String failure, String known, String there, String expected) {
        Evidence evidence = evidence(ANN, past(known), tries(URL, failure));
        assertThat(outcome(judge(evidence.with(List.of(guessed(NEW, there)))))).startsWith(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # found         | history       | its feed        | outcome
            /shop/feed      | Ann Lee [b a] | Ann Lee [y x]   | keep not_found narrower
            /feed?in=events | Ann Lee [b a] | Ann Lee [y x]   | keep not_found narrower
            /notes/feed     | Ann Lee [b a] | Ann Lee [y x b] | replace rediscovered title
            /notes/feed     | Ann Lee []    | Ann Lee [y x]   | replace rediscovered title
            /blog/feed      | Ann Lee [b a] | Ann Lee [y x]   | replace rediscovered title
            """)
    void theTitleAloneDoesNotMakeANeighbourTheSuccessor(String path, String known, String there, String expected) {
        Evidence evidence = evidence(ANN, struck(past(known), 2), tries(URL, "404"));

        assertThat(outcome(judge(evidence.with(List.of(guessed("https://blog.test" + path, there))))))
                .isEqualTo(expected);
    }

    @Test
    void nothingIsReplacedDuringAnOutageOrWhileTheReaderGetsTheFeed() {
        List<Lead> found = List.of(guessed(NEW, "Ann Lee"));
        Subscription delivered = ANN.withReader(ReaderSettings.NONE.withDelivers(true));

        assertThat(outcome(judge(
                        inOutage(evidence(ANN, Past.NONE, answers(URL, 404))).with(found))))
                .isEqualTo("keep not_found outage awaits_strikes");
        assertThat(outcome(
                        judge(evidence(delivered, Past.NONE, answers(URL, 404)).with(found))))
                .isEqualTo("keep not_found reader_gets_it awaits_strikes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # listed     | history       | the first find | its feed      | the second    | its feed      | taken
            /feed        | Ann Lee [b a] | /one           | Ann Lee [y x] | /two          | Rambles [b a] | /two
            /feed        |               | /one           | Rambles       | /two          | Ann Lee       | /two
            /feed        |               | /one           | Ann Lee []    | /two          | Ann Lee       | /two
            /feed        |               | /one           | Ann Lee       | /two          | Ann Lee       | /one
            /tag/go/feed |               | /feed          | Ann Lee       | /tags/go.xml  | Gophers       | /tags/go.xml
            /go/feed     |               | /feed          | Ann Lee       | /go/index.xml | Gophers       | /go/index.xml
            /go/feed     | Ann Lee [b a] | /feed          | Ann Lee [b a] | /go/index.xml | Gophers       | /feed
            /feed        | Ann Lee [b a] | /one           | Rambles [b a] age=400 | /two  | Ann Lee [y x] | /two
            /feed        |               | /one           | Rambles []    | /two          | Rambles       | /two
            """)
    void theBestFindIsTaken(
            String listed, String known, String first, String one, String second, String other, String taken) {
        String site = "https://blog.test";
        Judgement judged = judge(evidence(titled(site + listed, "Ann Lee"), past(known), answers(site + listed, 404))
                .with(List.of(guessed(site + first, one), guessed(site + second, other))));

        assertThat(Objects.requireNonNullElse(
                        judged.verdict().newAddress(), judged.verdict().suggestion()))
                .hasToString(site + taken);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # page | the other feed that it declares | its feed            | replaced
            /      | /other                          | Recipes             | false
            /      | /comments/feed                  | Comments for all    | true
            /      | /atom                           | Ann Lee at Large [x] | true
            /      | /atom                           | Atom [b a]          | true
            /work  | /other                          | Recipes             | true
            /work/ | /work/other                     | Recipes             | false
            /work  | /workshop                       | Recipes             | true
            """)
    void partOfATitleIsEnoughOnlyForThePagesOneFeed(String path, String second, String other, boolean replaced) {
        Address page = address("https://blog.test" + path);
        List<Lead> leads = List.of(
                new Lead(
                        Lead.Source.DECLARED,
                        page,
                        works("https://blog.test/work/rss", feed("Ann Lee at Large [b a]"))),
                new Lead(Lead.Source.DECLARED, page, works("https://blog.test" + second, feed(other))));

        assertThat(judge(evidence(ANN, Past.NONE, answers(URL, 404)).with(leads))
                        .verdict()
                        .newAddress())
                .isEqualTo(replaced ? address("https://blog.test/work/rss") : null);
    }

    @Test
    void aLinkIsNoDeclaration() {
        Lead linked =
                new Lead(Lead.Source.GUESSED, address("https://blog.test/"), works(NEW, feed("Ann Lee at Large")));

        assertThat(outcome(judge(evidence(ANN, Past.NONE, answers(URL, 404)).with(List.of(linked)))))
                .isEqualTo("keep not_found unproven");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # listed | status | declared on | the feed | outcome
            /notes   | 200    | /notes      | Rambles  | replace rediscovered feed_of_page
            /notes   | 200    | /           | Ann Lee  | keep not_a_feed may_be_scraped unproven
            /notes   | 404    | /notes      | Rambles  | keep not_found unproven
            /feed    | 200    | /feed       | Rambles  | keep not_a_feed unknown_answer unproven
            """)
    void aSubscriptionToAPageTakesThatPagesFeed(String path, int status, String page, String there, String expected) {
        String listed = "https://blog.test" + path;
        Lead lead = new Lead(Lead.Source.DECLARED, address("https://blog.test" + page), works(NEW, feed(there)));

        assertThat(outcome(judge(evidence(titled(listed, "Ann Lee"), Past.NONE, answers(listed, status))
                        .with(List.of(lead)))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"/@ann, replace rediscovered title", "/, keep not_found wider"})
    void onlyTheUsersOwnPageCanNameAnotherAccount(String page, String expected) {
        String listed = "https://hub.test/@ann/rss";
        Lead lead = new Lead(
                Lead.Source.DECLARED,
                address("https://hub.test" + page),
                works("https://hub.test/feed/4711", feed("Ann Lee")));

        assertThat(outcome(judge(evidence(titled(listed, "Ann Lee"), Past.NONE, answers(listed, 404))
                        .with(List.of(lead)))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"true, drop not_found", "false, replace rediscovered title"})
    void theRootOfAHostingServiceIsNobodysFeed(boolean hosting, String expected) {
        String listed = "https://hub.test/wren/rss";
        Evidence evidence = evidence(titled(listed, "Ann Lee"), Past.NONE, answers(listed, 404))
                .among(new PlatformSigns(false, false, hosting, Set.of()));

        assertThat(outcome(judge(evidence.with(List.of(guessed("https://hub.test/rss", "Ann Lee"))))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # history     | found         | settled
                          | Ann Lee       | true
                          | Rambles       | false
            Ann Lee []    | Ann Lee       | true
            Ann Lee [b a] | Ann Lee       | false
            Ann Lee [b a] | Rambles [b a] | true
            """)
    void aSearchGoesOnWhileABetterFindIsPossible(String known, String there, boolean settled) {
        assertThat(SearchFinds.isSettled(
                        evidence(ANN, past(known), answers(URL, 404)).with(List.of(guessed(NEW, there)))))
                .isEqualTo(settled);
    }

    private static Lead guessed(String url, String sketch) {
        return new Lead(Lead.Source.GUESSED, null, works(url, feed(sketch)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # the old address's query         | found at       | history       | outcome
    publisherId=1881                  | /all           |               | keep not_found loses_parameter
    publisherId=1881                  | /all           | Ann Lee [b a] | replace rediscovered entries
    id=1&format=rss                   | /all/1         |               | keep not_found loses_parameter
    id=7                              | /all?id=7      |               | replace rediscovered title
    blogId=lee                        | /lee.xml       |               | replace rediscovered title
    blogId=lee                        | /fleet.xml     |               | keep not_found loses_parameter
    feed=rss2                         | /all           |               | replace rediscovered title
    format=feed&type=atom&utm_source=a | /all          |               | replace rediscovered title
    """)
    void aFindThatLacksAParameterNeedsTheEntries(String query, String path, String known, String expected) {
        String listed = "https://blog.test/rss?" + query;
        Evidence evidence = evidence(titled(listed, "Ann Lee"), past(known), answers(listed, 404))
                .with(List.of(guessed("https://blog.test" + path, "Ann Lee [b a]")));

        assertThat(outcome(judge(evidence))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # the address gives            | source    | the lead gives       | outcome
    Ann Lee [b a] age=900          | FORWARDED | Rambles [y x]        | keep stale forwarded
    Ann Lee [b a] age=900          | FORWARDED | Rambles [y] age=800  | keep stale forwarded
    Ann Lee [b] notice=MOVED       | FORWARDED | Rambles [y x]        | keep ended forwarded
    Ann Lee [b a] age=900          | FORWARDED | Ann Lee [b a] age=900 | keep stale
    Ann Lee [b a] age=900          | FORWARDED | Rambles []           | keep stale
    Ann Lee [b a] age=900          | FORWARDED | Comments for Rambles | keep stale
    Ann Lee [b a] age=900          | DECLARED  | Rambles [y x]        | keep stale
    """)
    void whereAFarewellLeadsIsASuggestion(String gives, Lead.Source source, String there, String expected) {
        Evidence evidence = evidence(ANN, Past.NONE, works(URL, feed(gives)))
                .afterSearch(List.of(
                        new Lead(Lead.Source.DECLARED, null, works("https://shop.test/feed", feed("Cheap Tyres"))),
                        new Lead(source, null, works("https://new.test/feed", feed(there)))));

        Judgement judged = judge(evidence);
        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(judged.verdict().suggestion())
                .isEqualTo(expected.endsWith("forwarded") ? address("https://new.test/feed") : null);
    }
}
