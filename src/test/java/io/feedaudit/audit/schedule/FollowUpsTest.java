package io.feedaudit.audit.schedule;

import static io.feedaudit.testing.Facts.NOW;
import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.inOutage;
import static io.feedaudit.testing.Sketch.attempt;
import static io.feedaudit.testing.Sketch.feed;
import static io.feedaudit.testing.Sketch.past;
import static io.feedaudit.testing.Sketch.struck;
import static io.feedaudit.testing.Sketch.tries;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.Validators;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.rules.Classifier;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FollowUpsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # listed               | attempts       | next
            https://blog.test/feed | feed           |
            https://blog.test/feed | 404            | LAST_LOOK
            https://blog.test/feed | 200            | LAST_LOOK
            https://blog.test/feed | 404 404        |
            https://blog.test/feed | BROKEN 404     | LAST_LOOK
            https://blog.test/feed | BROKEN 404 404 |
            https://blog.test/feed | 403            | OTHER_AGENT
            https://blog.test/feed | 429            | AFTER_PAUSE
            https://blog.test/feed | 401            |
            https://blog.test/feed | 412            | LAST_LOOK
            https://blog.test/feed | CHALLENGE      | LAST_LOOK
            https://blog.test/feed | WALL           | LAST_LOOK
            https://blog.test/feed | EMPTY          | LAST_LOOK
            https://blog.test/feed | REFUSED        |
            blog.test/feed         | REFUSED        | PLAIN_HTTP
            blog.test/feed         | feed           |
            """)
    void next(String listed, String attempts, Attempt.Kind next) {
        assertThat(FollowUps.next(evidence(Subscription.of(listed), Past.NONE, tries(listed, attempts))))
                .isEqualTo(Optional.ofNullable(next));
    }

    @ParameterizedTest
    @CsvSource({
        "https://blog.test/feed, 403, OTHER_AGENT",
        "https://blog.test/feed, 429, AFTER_PAUSE",
        "blog.test/feed, REFUSED, PLAIN_HTTP"
    })
    void eachIsMadeOnce(String listed, String answer, Attempt.Kind made) {
        Observation seen = Sketch.seen(listed, answer);

        assertThat(FollowUps.next(evidence(Subscription.of(listed), Past.NONE, seen)
                        .plus(attempt(made, seen, Attempt.Testimony.NOT_HEARD))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"503, LAST_LOOK", "429, LAST_LOOK", "403, OTHER_AGENT"})
    void aFirewallsPageIsAskedAgainUnderAnyStatus(int status, Attempt.Kind next) {
        assertThat(FollowUps.next(evidence(Past.NONE, Facts.seen(URL + " " + status, Page.of(Page.Kind.CHALLENGE)))))
                .contains(next);
    }

    @ParameterizedTest
    @CsvSource({"Ann, 1, Ann [], true", "Ann, '', Ann [], false", "Ann [], 1, Ann [], false", "Ann, 1, Ann [a], false"})
    void noEntriesInAnswerToAConditionAreAskedForOnceWithoutIt(String known, String etag, String today, boolean again) {
        Past past = Past.NONE.withReading(new Past.Reading(feed(known), new Validators(URL, etag, ""), false, NOW));
        Observation seen = Facts.works(URL, feed(today));
        Attempt unconditional = new Attempt(
                Attempt.Kind.FIRST, new RequestStyle(false, true, "", false), seen, Attempt.Testimony.NOT_HEARD);

        assertThat(FollowUps.next(evidence(past, seen)).isPresent()).isEqualTo(again);
        assertThat(FollowUps.next(evidence(past, seen, seen))).isEmpty();
        assertThat(FollowUps.next(evidence(past, seen).withAttempts(List.of(unconditional))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"410, false, DECLARED", "500, false, NONE", "410, true, NONE"})
    void aSecondLookSearchesOnlyBeforeADrop(int status, boolean scraped, FollowUps.Search search) {
        Subscription listed = new Subscription(URL, "", List.of(), "", scraped, ReaderSettings.NONE);
        assertThat(FollowUps.searchBeforeRemoval(
                        evidence(listed, Past.NONE, answers(URL, status)), Policy.DEFAULT, NOW))
                .isEqualTo(search);
    }

    @Test
    void anOldEntryInTheReaderSparesNoSearch() {
        Subscription listed = Subscription.of(URL).withReader(ReaderSettings.NONE.withLastEntry(Sketch.daysAgo(2)));
        assertThat(isSearched(evidence(listed, Past.NONE, answers(URL, 404)))).isTrue();
    }

    @Test
    void aFeedUnderAnErrorStatusGetsALastLook() {
        assertThat(FollowUps.next(evidence(Past.NONE, Facts.seen(URL + " 500", feed("Ann")))))
                .contains(Attempt.Kind.LAST_LOOK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # address       | failure | strikes before | searched
            blog.test/feed  | 404     | 0              | true
            blog.test/notes | 200     | 0              | true
            blog.test/feed  | 403     | 0              | false
            blog.test/feed  | TIMEOUT | 1              | false
            blog.test/feed  | TIMEOUT | 2              | true
            """)
    void deservesSearch(String url, String failure, int strikes, boolean searched) {
        assertThat(isSearched(evidence(struck(Past.NONE, strikes), tries(url, failure))))
                .isEqualTo(searched);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # history | searched in vain for | days ago | today                | search
    ''        |                      | 0        | Ann                  | NONE
    ''        |                      | 0        | Ann []               | NONE
    Ann       |                      | 0        | Ann []               | DECLARED
    ''        |                      | 0        | Ann age=400          | DECLARED
    ''        |                      | 0        | Ann notice=MOVED     | DECLARED
    Ann       |                      | 0        | Cheap Tyres          | DECLARED
    ''        |                      | 0        | 403                  | DECLARED
    ''        |                      | 0        | 429                  | NONE
    ''        | 403                  | 29       | 403                  | NONE
    ''        | 403                  | 30       | 403                  | DECLARED
    ''        | 403                  | 7        | 404                  | FULL
    ''        | 404                  | 29       | 404                  | NONE
    ''        | 404                  | 30       | 404                  | FULL
    ''        | 500                  | 7        | 500                  | NONE
    """)
    void aSearchThatFoundNothingRests(String known, String before, int daysAgo, String today, FollowUps.Search search) {
        Past past = past(known.isEmpty() ? null : known);
        if (before != null) {
            past = Classifier.judge(
                            evidence(past, tries(URL, before)).afterSearch(List.of()),
                            Policy.DEFAULT,
                            Sketch.daysAgo(daysAgo))
                    .next();
        }
        Observation seen = today.matches("\\d+") ? Sketch.seen(URL, today) : Facts.works(URL, feed(today));
        assertThat(FollowUps.search(evidence(past, seen), Policy.DEFAULT, NOW)).isEqualTo(search);
    }

    @Test
    void aSearchRunsAgainBeforeTheFirstDropAlsoInAnOutage() {
        Past past = Classifier.judge(
                        evidence(Past.NONE, answers(URL, 500)).afterSearch(List.of()),
                        Policy.DEFAULT,
                        Sketch.daysAgo(14))
                .next();
        past = Classifier.judge(evidence(past, answers(URL, 500)), Policy.DEFAULT, Sketch.daysAgo(7))
                .next();
        assertThat(isSearched(evidence(past, answers(URL, 500)))).isTrue();
        Past longOutage = Facts.past(
                new Past.Streak(3, Sketch.daysAgo(21), Sketch.daysAgo(7), Sketch.daysAgo(21), false),
                null,
                null,
                "fff",
                5);
        assertThat(isSearched(inOutage(evidence(longOutage, answers(URL, 404)))))
                .isTrue();
    }

    @Test
    void aFeedIsReadInFullBeforeItIsFirstCalledFrozen() {
        Past.Reading reading = new Past.Reading(feed("Ann read=7"), Validators.NONE, false, Sketch.daysAgo(370));
        assertThat(FollowUps.reusable(Past.NONE.withReading(reading), Policy.DEFAULT, NOW))
                .isNull();
    }

    @Test
    void noSearchWhereTheFailureIsNotTheFeeds() {
        Subscription scraped = new Subscription(URL, "", List.of(), "", true, ReaderSettings.NONE);
        Subscription delivered = Subscription.of(URL).withReader(ReaderSettings.NONE.withDelivers(true));

        assertThat(isSearched(inOutage(evidence(Past.NONE, answers(URL, 404))))).isFalse();
        assertThat(isSearched(evidence(scraped, Past.NONE, answers(URL, 404)))).isFalse();
        assertThat(isSearched(evidence(delivered, Past.NONE, answers(URL, 404))))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # reading              | last mark | reusable
            Ann read=29            | o         | true
            Ann read=30            | o         | false
            Ann read=-30           | o         | false
            Ann                    | t         | false
            Ann age=370 read=7     | o         | false
            Ann age=400 read=7     | o         | true
            Ann cut=               | o         | true
            Ann complaint=bad      | o         | true
            Ann cut= complaint=bad | o         | false
            """)
    void reusable(String known, String mark, boolean reusable) {
        Past.Reading reading = past(known).reading();

        assertThat(FollowUps.reusable(Facts.past(Past.Streak.NONE, NOW, reading, "t" + mark, 5), Policy.DEFAULT, NOW))
                .isEqualTo(reusable ? reading : null);
    }

    private static boolean isSearched(Evidence evidence) {
        return FollowUps.search(evidence, Policy.DEFAULT, NOW) == FollowUps.Search.FULL;
    }
}
