package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.NOW;
import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.fails;
import static io.feedaudit.testing.Facts.feed;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Facts.renamed;
import static io.feedaudit.testing.Facts.seen;
import static io.feedaudit.testing.Facts.worked;
import static io.feedaudit.testing.Facts.works;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.EntryTraits;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedMetadata;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Rhythm;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.CheckLetter;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ClassifierTest {
    private static final Feed BLOG = feed("Blog");
    private static final Instant LONG_AGO = NOW.minus(Duration.ofDays(366));

    static Stream<Arguments> failures() {
        return Stream.of(
                Arguments.of(answers(URL, 410), "gone", "410", 1, 1),
                Arguments.of(answers(URL, 404), "not_found", "404", 1, 5),
                Arguments.of(fails(URL, Failure.Fault.NO_SUCH_HOST), "no_such_host", "CONNECTION_ERROR", 1, 5),
                Arguments.of(fails(URL, Failure.Fault.REFUSED), "unreachable", "CONNECTION_ERROR", 1, 5),
                Arguments.of(fails(URL, Failure.Fault.NO_ROUTE), "unreachable", "CONNECTION_ERROR", 3, 5),
                Arguments.of(fails(URL, Failure.Fault.LOOKUP), "server_error", "CONNECTION_ERROR", 3, 5),
                Arguments.of(
                        seen(URL + " 302 https://blog.test/x 404", Page.of(Page.Kind.ORDINARY)),
                        "not_found",
                        "404",
                        3,
                        5),
                Arguments.of(
                        seen(URL + " 302 https://blog.test/x 410", Page.of(Page.Kind.ORDINARY)), "gone", "410", 3, 5),
                Arguments.of(
                        seen(URL + " 301 https://blog.test/x 404", Page.of(Page.Kind.ORDINARY)),
                        "not_found",
                        "404",
                        1,
                        5),
                Arguments.of(
                        seen(URL + " 302 https://sale.test/ 200", Page.of(Page.Kind.PARKED)), "parked", "200", 1, 5),
                Arguments.of(seen(URL + " 404", feed("Blog", 0, null, "")), "empty", "404", 0, 0),
                Arguments.of(seen(URL + " 410", BLOG), "malformed", "410", 0, 0),
                Arguments.of(seen(URL + " 500", feed("Blog", 3, LONG_AGO, "")), "stale", "500", 0, 0),
                Arguments.of(answers(URL, 406), "blocked", "406", 0, 0),
                Arguments.of(answers(URL, 412), "blocked", "412", 0, 0),
                Arguments.of(answers(URL, 499), "blocked", "499", 0, 0),
                Arguments.of(answers(URL, 408), "server_error", "408", 3, 5),
                Arguments.of(fails(URL, Failure.Fault.PROXY_LOGIN), "blocked", "NOT_CHECKED", 0, 0),
                Arguments.of(answers(URL, 999), "blocked", "999", 0, 0),
                Arguments.of(answers(URL, 426), "blocked", "426", 0, 0),
                Arguments.of(answers(URL, 505), "blocked", "505", 0, 0),
                Arguments.of(fails(URL, Failure.Fault.OUT_OF_REACH), "blocked", "NOT_CHECKED", 0, 0),
                Arguments.of(fails(URL, Failure.Fault.MACHINE), "blocked", "NOT_CHECKED", 0, 0),
                Arguments.of(Sketch.changed(answers(URL, 503), true, 5, false), "rate_limited", "503", 0, 0),
                Arguments.of(seen(URL + " 200", Page.of(Page.Kind.PARKED)), "parked", "200", 1, 5),
                Arguments.of(fails(URL, Failure.Fault.TIMEOUT), "timeout", "TIMEOUT", 3, 5),
                Arguments.of(answers(URL, 500), "server_error", "500", 3, 5),
                Arguments.of(answers(URL, 503), "server_error", "503", 3, 5),
                Arguments.of(answers(URL, 400), "server_error", "400", 3, 5),
                Arguments.of(fails(URL, Failure.Fault.GATEWAY), "server_error", "CONNECTION_ERROR", 3, 5),
                Arguments.of(fails(URL, Failure.Fault.TLS), "tls_error", "CONNECTION_ERROR", 0, 0),
                Arguments.of(seen(URL + " 200", Page.of(Page.Kind.DEAD)), "not_a_feed", "200", 3, 5),
                Arguments.of(seen(URL + " 204", Page.of(Page.Kind.EMPTY)), "empty", "204", 0, 0),
                Arguments.of(
                        seen(URL + " 302", new Failure(Failure.Fault.BAD_REDIRECT, "loop")),
                        "bad_redirect",
                        "302",
                        3,
                        5),
                Arguments.of(answers(URL, 401), "blocked", "401", 0, 0),
                Arguments.of(answers(URL, 403), "blocked", "403", 0, 0),
                Arguments.of(answers(URL, 451), "blocked", "451", 0, 0),
                Arguments.of(seen(URL + " 503", Page.of(Page.Kind.CHALLENGE)), "blocked", "503", 0, 0),
                Arguments.of(answers(URL, 429), "rate_limited", "429", 0, 0),
                Arguments.of(fails(URL, Failure.Fault.PAUSED), "rate_limited", "NOT_CHECKED", 0, 0),
                Arguments.of(fails(URL, Failure.Fault.ROBOTS), "robots", "NOT_CHECKED", 0, 0));
    }

    /** The numbers are the week of the drop, for a new feed and for one that has worked; 0 is never. */
    @ParameterizedTest(name = "{1} ({2})")
    @MethodSource("failures")
    void failure(Observation seen, String reason, String status, int weekIfNew, int weekIfKnown) {
        Judgement judged = judge(evidence(Past.NONE, seen));
        assertThat(judged.verdict().reason().word()).isEqualTo(reason);
        assertThat(judged.status()).isEqualTo(status);
        assertThat(judged.next().streak().strikes()).isEqualTo(weekIfNew > 0 || reason.equals("tls_error") ? 1 : 0);
        assertThat(weekOfDrop(Past.NONE, seen)).isEqualTo(weekIfNew);
        assertThat(weekOfDrop(worked(BLOG), seen)).isEqualTo(weekIfKnown);
    }

    static Stream<Arguments> feeds() {
        String second = "https://second.test/";
        String third = "https://third.test/";
        return Stream.of(
                Arguments.of(works(URL, BLOG), "ok", null),
                Arguments.of(seen(URL + " 304", BLOG), "ok", null),
                Arguments.of(works(URL, feed("Blog", 3, null, "")), "ok", null),
                Arguments.of(works(URL, feed("Blog", 3, LONG_AGO, "bad")), "stale", null),
                Arguments.of(works(URL, feed("Blog", 0, null, "bad")), "empty", null),
                Arguments.of(works(URL, feed("Blog", 3, NOW, "bad")), "malformed", null),
                Arguments.of(seen(URL + " 301 " + second + " 200", feed("Blog", 3, LONG_AGO, "")), "moved", second),
                Arguments.of(seen(URL + " 308 " + second + " 301 " + third + " 200", BLOG), "moved", third),
                Arguments.of(seen(URL + " 301 " + second + " 302 " + third + " 200", BLOG), "moved", second),
                Arguments.of(seen(URL + " 302 " + second + " 301 " + third + " 200", BLOG), "temporary_redirect", null),
                Arguments.of(seen(URL + " 301 " + second + " 302 " + URL + " 200", BLOG), "ok", null),
                Arguments.of(seen(URL + " 301 " + second + " 200", feed("Casino")), "taken_over", null));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("feeds")
    void workingFeed(Observation seen, String reason, String newUrl) {
        Judgement judged = judge(evidence(worked(BLOG), seen));
        assertThat(judged.verdict().reason().word()).isEqualTo(reason);
        assertThat(judged.verdict().action()).isEqualTo(newUrl == null ? Action.KEEP : Action.REPLACE);
        assertThat(Objects.toString(judged.verdict().newAddress(), null)).isEqualTo(newUrl);
    }

    @Test
    void aPermanentRedirectToAPageReplacesNothing() {
        Judgement judged =
                judge(evidence(Past.NONE, seen(URL + " 301 https://blog.test/ 200", Page.of(Page.Kind.ORDINARY))));
        assertThat(judged.verdict().reason()).isEqualTo(Reason.NOT_A_FEED);
        assertThat(judged.verdict().newAddress()).isNull();
    }

    @Test
    void temporaryRedirectsReplaceOnlyOnRequest() {
        Policy eager = new Policy(Duration.ofDays(365), 3, Duration.ZERO, Duration.ZERO, true);
        assertThat(Classifier.judge(evidence(Past.NONE, seen(URL + " 307 https://new.test/ 200", BLOG)), eager, NOW)
                        .verdict()
                        .newAddress())
                .hasToString("https://new.test/");
    }

    @Test
    void aRenamedFeedIsNotTakenOver() {
        assertThat(judge(evidence(worked(BLOG), works(URL, renamed(BLOG, "Journal"))))
                        .verdict()
                        .reason())
                .isEqualTo(Reason.OK);
    }

    @Test
    void aRefusalOutweighsWhatTheSecondUserAgentGets() {
        assertThat(judge(evidence(Past.NONE, answers(URL, 403), answers(URL, 404)))
                        .verdict()
                        .reason())
                .isEqualTo(Reason.BLOCKED);
    }

    @Test
    void triesThatDisagreeDropNothingAtOnce() {
        assertThat(judge(evidence(Past.NONE, answers(URL, 500), answers(URL, 404)))
                        .verdict()
                        .action())
                .isEqualTo(Action.KEEP);
    }

    @Test
    void aScrapedPageIsJudgedByItsStatus() {
        Subscription scraped = new Subscription(URL, "", List.of(), "", true, ReaderSettings.NONE);
        assertThat(judge(evidence(scraped, Past.NONE, answers(URL, 200)))
                        .verdict()
                        .reason())
                .isEqualTo(Reason.OK);
    }

    @Test
    void anOutageDropsNothingForFourteenDaysOfDailyRuns() {
        Past past = Past.NONE;
        for (int day = 0; day <= 14; day++) {
            Judgement judged = Classifier.judge(
                    day == 0 ? Facts.inOutage(evidence(past, answers(URL, 404))) : evidence(past, answers(URL, 404)),
                    Policy.DEFAULT,
                    NOW.plus(Duration.ofDays(day)));
            assertThat(judged.verdict().action()).as("day %d", day).isEqualTo(day < 14 ? Action.KEEP : Action.DROP);
            past = judged.next();
        }
    }

    @Test
    void aGoneFeedNeedsNoGrace() {
        Past inGrace =
                judge(Facts.inOutage(evidence(Past.NONE, answers(URL, 404)))).next();

        assertThat(judge(evidence(inGrace, answers(URL, 404))).verdict().notes())
                .containsExactly(Note.Sign.OUTAGE);
        assertThat(judge(evidence(inGrace, answers(URL, 410))).verdict().action())
                .isEqualTo(Action.DROP);
    }

    @Test
    void afterAnOutageOnlyStrikesDrop() {
        Past once =
                judge(Facts.inOutage(evidence(Past.NONE, answers(URL, 404)))).next();

        assertThat(Classifier.judge(evidence(once, answers(URL, 404)), Policy.DEFAULT, NOW.plus(Duration.ofDays(15)))
                        .verdict()
                        .dropsAt())
                .isEqualTo(NOW.plus(Duration.ofDays(21)));
    }

    @ParameterizedTest
    @CsvSource({"143, 1", "144, 2", "-9000, 1"})
    void runsCloseTogetherAreOneStrike(int hoursLater, int strikes) {
        Instant then = NOW.plus(Duration.ofHours(hoursLater));
        Past once = judge(evidence(Past.NONE, answers(URL, 500))).next();

        assertThat(Classifier.judge(evidence(once, answers(URL, 500)), Policy.DEFAULT, then)
                        .next()
                        .streak())
                .isEqualTo(new Past.Streak(
                        strikes, hoursLater < 0 ? then : NOW, hoursLater == 143 ? NOW : then, null, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # history     | today                                 | outcome         | mark
            Ann Lee       | Cheap Tyres                           | keep taken_over | t
            Ann Lee       | Lee at Work                           | keep ok         | o
            Ann Lee       | Lee Casino site=https://casino.test   | keep taken_over | t
            Ann Lee       | Lee at Work site=http://www.BLOG.test | keep ok         | o
            Ann Lee       | ann lee's blog site=https://new.test  | keep ok         | o
            Blog [a]      | Blog [b] site=https://new.test        | keep ok         | o
            Ann Lee [b a] | Cheap Tyres [c b]                     | keep ok         | o
            [a]           | Cheap Tyres                           | keep ok         | o
            Ann           | Ann ended=                            | keep ok complete   | o
            Ann           | Ann age=365                           | keep ok         | o
            Ann           | Ann [] cut=                           | keep ok         | o
            """)
    void aFeedAtItsOwnAddress(String known, String today, String expected, String mark) {
        Judgement judged = judge(evidence(Sketch.past(known), works(URL, Sketch.feed(today))));

        assertThat(Sketch.outcome(judged)).isEqualTo(expected);
        assertThat(judged.next().marks()).isEqualTo("o" + mark);
        assertThat(judged.next().feed()).isEqualTo(Sketch.feed(mark.equals("t") ? known : today));
    }

    @ParameterizedTest
    @CsvSource({"true, 3, keep ok disabled_in_reader", "false, 3, keep ok reader_gave_up", "false, 2, keep ok"})
    void aFeedThatWorksThoughTheReaderHasStopped(boolean disabled, int errors, String expected) {
        Subscription subscription =
                Subscription.of(URL).withReader(new ReaderSettings("", "", "", false, disabled, errors, false, false));

        assertThat(Sketch.outcome(judge(evidence(subscription, Past.NONE, works(URL, BLOG)))))
                .isEqualTo(expected);
    }

    @Test
    void aRedirectToAnAddressThatTheReaderCannotTakeIsNoMove() {
        String alias = URL + "/";
        Subscription listed = Subscription.of(URL).withReader(ReaderSettings.NONE.withAlias(alias));

        assertThat(Sketch.outcome(judge(evidence(listed, Past.NONE, seen(URL + " 301 " + alias + " 200", BLOG)))))
                .isEqualTo("keep ok");
    }

    @ParameterizedTest
    @CsvSource({"feed, replace moved", "403, keep temporary_redirect"})
    void aRedirectThatSetsACookieIsAMoveOnlyIfItsEndWorksWithout(String without, String expected) {
        String end = "https://blog.test/new";
        Evidence evidence =
                evidence(Past.NONE, Sketch.changed(seen(URL + " 301 " + end + " 200", BLOG), false, 5, true));

        assertThat(Sketch.outcome(judge(
                        evidence.with(List.of(new Lead(Lead.Source.REDIRECTED, null, Sketch.seen(end, without)))))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # https | http | outcome
            REFUSED | feed | keep ok
            REFUSED | 404  | drop not_found
            TLS     | 404  | drop not_found
            BROKEN  | 404  | drop not_found
            TIMEOUT | 404  | keep timeout
            404     | 403  | keep blocked
            TIMEOUT | DATA | keep not_a_feed unknown_answer
            DEAD    | DATA | keep not_a_feed unknown_answer
            DATA    | 503  | keep not_a_feed unknown_answer
            """)
    void withoutASchemeTheMilderOutcomeCounts(String secure, String plain, String expected) {
        Evidence evidence = evidence(
                Subscription.of("blog.test/feed"),
                Past.NONE,
                Sketch.seen(URL, secure),
                Sketch.seen("http://blog.test/feed", plain));

        assertThat(Sketch.outcome(judge(evidence))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # attempts           | outcome
            LOOKUP NO_SUCH_HOST  | drop no_such_host
            TIMEOUT NO_SUCH_HOST | keep no_such_host
            REFUSED 404          | drop not_found
            MACHINE 404 404      | drop not_found
            404 403              | keep blocked
            """)
    void attemptsInTurn(String attempts, String expected) {
        assertThat(Sketch.outcome(judge(evidence(Past.NONE, Sketch.tries(URL, attempts)))))
                .isEqualTo(expected);
    }

    @Test
    void onlyTheLatestMarksAreKept() {
        Past past = Facts.past(Past.Streak.NONE, NOW, null, "d" + "o".repeat(CheckLetter.KEPT - 1), 5);

        assertThat(judge(evidence(past, answers(URL, 500))).next().marks())
                .isEqualTo("o".repeat(CheckLetter.KEPT - 1) + "f");
        assertThat(Facts.moved(URL, URL + 2).next().marks()).isEqualTo("r");
    }

    private static int weekOfDrop(Past first, Observation seen) {
        Past past = first;
        for (int week = 1; week <= 52; week++) {
            Judgement judged =
                    Classifier.judge(evidence(past, seen), Policy.DEFAULT, NOW.plus(Duration.ofDays(7L * (week - 1))));
            if (judged.verdict().action() == Action.DROP) {
                return week;
            }
            past = judged.next();
        }
        return 0;
    }

    @ParameterizedTest
    @CsvSource({
        "/feed?timestamp=1772431200, keep temporary_redirect",
        "/feed/?1772431200123, keep temporary_redirect",
        "/feed?t=2026-03-02T06:00:00, keep temporary_redirect",
        "/feed?format=2, replace moved",
        "/rss?id=1772431200, replace moved"
    })
    void aRedirectThatAddsTheTimeIsTemporary(String target, String expected) {
        assertThat(Sketch.outcome(
                        judge(evidence(Past.NONE, seen(URL + " 308 https://blog.test" + target + " 200", BLOG)))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"59, keep ok", "61, keep ok off_rhythm", ", keep ok"})
    void aFeedThatHasBrokenItsRhythmIsNoted(Integer silentDays, String expected) {
        Feed plain = feed("Blog", 9, silentDays == null ? null : Sketch.daysAgo(silentDays), "");
        Rhythm daily = Rhythm.of(new ArrayList<>(
                IntStream.range(0, 9).mapToObj(n -> Sketch.daysAgo(61 + n)).toList()));
        Feed feed = new Feed(
                "RSS 2.0",
                "UTF-8",
                "Blog",
                "",
                9,
                plain.ids(),
                plain.newestPost(),
                "",
                "",
                true,
                1,
                NOW,
                List.of(),
                FeedMetadata.NONE,
                new EntryTraits(false, EntryTraits.Notice.NONE, 1, daily, List.of()));

        assertThat(Sketch.outcome(judge(evidence(Past.NONE, works(URL, feed))))).isEqualTo(expected);
    }
}
