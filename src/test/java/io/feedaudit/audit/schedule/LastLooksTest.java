package io.feedaudit.audit.schedule;

import static io.feedaudit.testing.Facts.NOW;
import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Sketch.attempt;
import static io.feedaudit.testing.Sketch.by;
import static io.feedaudit.testing.Sketch.struck;
import static io.feedaudit.testing.Sketch.tries;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Span;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.Trace;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Policy;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LastLooksTest {
    private static final Observation SILENCE = during(100, 200, Route.IPV4, "TIMEOUT");
    private static final Evidence ANSWERED = evidence(Past.NONE, during(140, 150, Route.IPV4, "feed"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # attempts                               | route    | deferred | due
            REFUSED                                  | IPV4     | true     | LAST_LOOK
            REFUSED REFUSED                          | IPV4     | true     |
            LOOKUP NO_SUCH_HOST                      | RESOLVER | true     |
            NO_ROUTE REFUSED                         | IPV4     | true     | LAST_LOOK
            NO_ROUTE REFUSED NO_ROUTE REFUSED        | IPV4     | true     | LAST_LOOK
            NO_ROUTE REFUSED NO_ROUTE REFUSED BROKEN | IPV4     | true     |
            500 REFUSED                              | IPV4     | true     | LAST_LOOK
            500 REFUSED REFUSED                      | IPV4     | true     |
            500 TIMEOUT                              | IPV4     | true     | LAST_LOOK
            500 TIMEOUT TIMEOUT                      | IPV4     | true     |
            MACHINE                                  | IPV4     | true     | LAST_LOOK
            502                                      | PROXY    | true     | LAST_LOOK
            502                                      | IPV4     | false    |
            ROBOTS                                   | NONE     | false    |
            """)
    void failuresThatMayBeTheNetworksWait(String attempts, Route route, boolean deferred, Attempt.Kind due) {
        Evidence evidence = evidence(
                Past.NONE,
                Stream.of(tries("http://blog.test/feed", attempts))
                        .map(seen -> by(route, seen))
                        .toArray(Observation[]::new));

        assertThat(LastLooks.isDeferred(evidence)).isEqualTo(deferred);
        assertThat(deferred ? due(evidence, false) : null).isEqualTo(due);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # strikes before | attempt      | failure | witnesses    | due
            0                | LAST_LOOK    | REFUSED | NETWORK_DOWN | LAST_LOOK
            0                | LAST_LOOK    | TIMEOUT | NETWORK_DOWN | LAST_LOOK
            0                | LAST_LOOK    | TIMEOUT | NETWORK_UP   |
            2                | FIRST        | TIMEOUT | NOT_HEARD    | PATIENT_LOOK
            2                | LAST_LOOK    | TIMEOUT | NETWORK_UP   | PATIENT_LOOK
            2                | PATIENT_LOOK | TIMEOUT | NETWORK_UP   |
            2                | PATIENT_LOOK | TIMEOUT | NETWORK_DOWN | PATIENT_LOOK
            2                | LAST_LOOK    | TIMEOUT | NO_WITNESS   |
            """)
    void aLookInVainIsRepeatedAndADropGetsPatience(
            int strikes, Attempt.Kind kind, String failure, Attempt.Testimony heard, Attempt.Kind due) {
        Evidence evidence = new Evidence(
                Subscription.of(URL),
                struck(Past.NONE, strikes),
                List.of(attempt(kind, Sketch.seen(URL, failure), heard)));

        assertThat(due(evidence, true)).isEqualTo(due);
    }

    @Test
    void aTimeoutIsLookedAtOnlyIfTheSilenceMayHaveBeenOurs() {
        Evidence silent = evidence(Past.NONE, SILENCE);

        assertThat(due(silent, false, ANSWERED)).isNull();
        assertThat(due(silent, true, ANSWERED)).isEqualTo(Attempt.Kind.LAST_LOOK);
        assertThat(due(silent, false, evidence(Past.NONE, during(0, 50, Route.IPV4, "feed"))))
                .isEqualTo(Attempt.Kind.LAST_LOOK);
    }

    @ParameterizedTest
    @CsvSource({"11900,", "12100, LAST_LOOK", "8100,", "7900, LAST_LOOK"})
    void aRequestSentIntoASilenceIsLookedAtThoughHostsAnswerLater(long nearestAnswerMillis, Attempt.Kind due) {
        long milli = 1_000_000;
        Evidence silent = evidence(Past.NONE, during(10_000 * milli, 20_000 * milli, Route.IPV4, "TIMEOUT"));
        Evidence nearest = evidence(Past.NONE, during(0, nearestAnswerMillis * milli, Route.IPV4, "feed"));
        Evidence later = evidence(Past.NONE, during(0, 19_000 * milli, Route.IPV4, "feed"));

        assertThat(due(silent, false, nearest, later)).isEqualTo(due);
    }

    @Test
    void aLocalAnswerSpeaksOnlyForLocalHosts() {
        Evidence local = evidence(Past.NONE, during(140, 150, Route.LAN, "feed"));

        assertThat(due(evidence(Past.NONE, SILENCE), false, local)).isEqualTo(Attempt.Kind.LAST_LOOK);
        assertThat(due(evidence(Past.NONE, during(100, 200, Route.NONE, "TIMEOUT")), false, local))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # another feed's first attempt | from | its second | due
            TIMEOUT                        | 180  | feed       | LAST_LOOK
            NO_ROUTE                       | 180  | feed       | LAST_LOOK
            MACHINE                        | 180  | feed       | LAST_LOOK
            BROKEN                         | 180  | feed       |
            TIMEOUT                        | 201  | feed       |
            TIMEOUT                        | 180  | TIMEOUT    |
            """)
    void aFeedThatWasSilentMeanwhileAndWorksShowsAGap(String first, long from, String second, Attempt.Kind due) {
        Evidence other =
                evidence(Past.NONE, during(from, 300, Route.IPV4, first), during(400, 410, Route.IPV4, second));

        assertThat(due(evidence(Past.NONE, SILENCE), false, ANSWERED, other)).isEqualTo(due);
    }

    private static Attempt.Kind due(Evidence evidence, boolean witnessFailed, Evidence... others) {
        return new LastLooks(List.of(others), witnessFailed, Policy.DEFAULT, NOW)
                .due(evidence)
                .orElse(null);
    }

    private static Observation during(long from, long to, Route route, String what) {
        return Sketch.ending(Sketch.seen(URL, what), new Trace.LastRequest(route, new Span(from, to), "", ""));
    }
}
