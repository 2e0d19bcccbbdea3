package io.feedaudit.verdict;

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

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import java.time.Duration;
import java.time.Instant;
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
                Arguments.of(answers(URL, 404), "not_found", "404", 1, 3),
                Arguments.of(fails(URL, Failure.Fault.NO_SUCH_HOST), "no_such_host", "CONNECTION_ERROR", 1, 3),
                Arguments.of(fails(URL, Failure.Fault.UNREACHABLE), "unreachable", "CONNECTION_ERROR", 1, 3),
                Arguments.of(seen(URL + " 200", Page.of(Page.Kind.PARKED)), "parked", "200", 1, 3),
                Arguments.of(fails(URL, Failure.Fault.TIMEOUT), "timeout", "TIMEOUT", 3, 3),
                Arguments.of(answers(URL, 500), "server_error", "500", 3, 3),
                Arguments.of(answers(URL, 503), "server_error", "503", 3, 3),
                Arguments.of(answers(URL, 400), "server_error", "400", 3, 3),
                Arguments.of(fails(URL, Failure.Fault.BROKEN), "server_error", "CONNECTION_ERROR", 3, 3),
                Arguments.of(fails(URL, Failure.Fault.TLS), "tls_error", "CONNECTION_ERROR", 3, 3),
                Arguments.of(answers(URL, 200), "not_a_feed", "200", 3, 3),
                Arguments.of(seen(URL + " 204", Page.of(Page.Kind.EMPTY)), "not_a_feed", "204", 3, 3),
                Arguments.of(
                        seen(URL + " 302", new Failure(Failure.Fault.BAD_REDIRECT, "loop")),
                        "bad_redirect",
                        "302",
                        3,
                        3),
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
        Verdict verdict = judge(evidence(Past.NONE, seen));
        assertThat(verdict.reason().word()).isEqualTo(reason);
        assertThat(verdict.status()).isEqualTo(status);
        assertThat(verdict.next().streak().strikes()).isEqualTo(weekIfNew == 0 ? 0 : 1);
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
        Verdict verdict = judge(evidence(worked(BLOG), seen));
        assertThat(verdict.reason().word()).isEqualTo(reason);
        assertThat(verdict.action()).isEqualTo(newUrl == null ? Action.KEEP : Action.REPLACE);
        assertThat(Objects.toString(verdict.newAddress(), null)).isEqualTo(newUrl);
    }

    @Test
    void aPermanentRedirectToAPageReplacesNothing() {
        Verdict verdict =
                judge(evidence(Past.NONE, seen(URL + " 301 https://blog.test/ 200", Page.of(Page.Kind.ORDINARY))));
        assertThat(verdict.reason()).isEqualTo(Reason.NOT_A_FEED);
        assertThat(verdict.newAddress()).isNull();
    }

    @Test
    void temporaryRedirectsReplaceOnlyOnRequest() {
        Policy eager = new Policy(Duration.ofDays(365), 3, Duration.ZERO, true);
        assertThat(Classifier.judge(evidence(Past.NONE, seen(URL + " 307 https://new.test/ 200", BLOG)), eager, NOW)
                        .newAddress())
                .hasToString("https://new.test/");
    }

    @Test
    void aRenamedFeedIsNotTakenOver() {
        assertThat(judge(evidence(worked(BLOG), works(URL, renamed(BLOG, "Journal"))))
                        .reason())
                .isEqualTo(Reason.OK);
    }

    @Test
    void aRefusalOutweighsWhatTheSecondUserAgentGets() {
        assertThat(judge(evidence(Past.NONE, answers(URL, 403), answers(URL, 404)))
                        .reason())
                .isEqualTo(Reason.BLOCKED);
    }

    @Test
    void triesThatDisagreeDropNothingAtOnce() {
        assertThat(judge(evidence(Past.NONE, answers(URL, 500), answers(URL, 404)))
                        .action())
                .isEqualTo(Action.KEEP);
    }

    @Test
    void aScrapedPageIsJudgedByItsStatus() {
        Subscription scraped = new Subscription(URL, "", List.of(), "", true, ReaderSettings.NONE);
        assertThat(judge(new Evidence(scraped, Past.NONE, List.of(answers(URL, 200)), false, List.of()))
                        .reason())
                .isEqualTo(Reason.OK);
    }

    @Test
    void deadMeansALostConnectionAMissingFeedOrADrop() {
        assertThat(judge(evidence(worked(BLOG), answers(URL, 404))).isDead()).isTrue();
        assertThat(judge(evidence(Past.NONE, fails(URL, Failure.Fault.TIMEOUT))).isDead())
                .isTrue();
        assertThat(judge(evidence(Past.NONE, seen(URL + " 200", Page.of(Page.Kind.PARKED))))
                        .isDead())
                .isTrue();
        assertThat(judge(evidence(Past.NONE, answers(URL, 500))).isDead()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"5, 0, true", "5, 5, true", "5, 6, false", "4, 0, false"})
    void anOutageIsFiveFeedsAndHalfOfAHost(int failing, int working, boolean outage) {
        List<Evidence> host = IntStream.range(0, failing + working)
                .mapToObj(n -> evidence(Past.NONE, n < failing ? answers(URL + n, 404) : works(URL + n, BLOG)))
                .toList();
        assertThat(judge(Outages.mark(host).get(0)).action()).isEqualTo(outage ? Action.KEEP : Action.DROP);
    }

    @Test
    void anOutageDropsNothingForFourteenDaysOfDailyRuns() {
        Past past = Past.NONE;
        for (int day = 0; day <= 14; day++) {
            Verdict verdict = Classifier.judge(
                    evidence(past, answers(URL, 404)).inOutage(), Policy.DEFAULT, NOW.plus(Duration.ofDays(day)));
            assertThat(verdict.action()).as("day %d", day).isEqualTo(day < 14 ? Action.KEEP : Action.DROP);
            past = verdict.next();
        }
    }

    private static int weekOfDrop(Past first, Observation seen) {
        Past past = first;
        for (int week = 1; week <= 52; week++) {
            Verdict verdict =
                    Classifier.judge(evidence(past, seen), Policy.DEFAULT, NOW.plus(Duration.ofDays(7L * (week - 1))));
            if (verdict.action() == Action.DROP) {
                return week;
            }
            past = verdict.next();
        }
        return 0;
    }
}
