package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.titled;
import static io.feedaudit.testing.Facts.works;
import static io.feedaudit.testing.Sketch.by;
import static io.feedaudit.testing.Sketch.daysAgo;
import static io.feedaudit.testing.Sketch.feed;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Span;
import io.feedaudit.evidence.Trace;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkGuardTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # most hosts     | how many | one more | its route | doubt
            REFUSED          | 5        |          |           | 5 hosts were tried and not one feed was read
            REFUSED          | 4        |          |           |
            200              | 5        |          |           | 5 hosts were tried and not one feed was read
            BAD_REDIRECT     | 5        |          |           | 5 hosts were tried and not one feed was read
            ROBOTS           | 5        |          |           |
            REFUSED          | 5        | feed     | IPV4      |
            REFUSED          | 5        | feed     | LAN       | 5 hosts were tried and not one feed was read
            REFUSED          | 5        | feed     | NONE      | 5 hosts failed, and none beyond this machine's own network answered
            REFUSED          | 4        | feed     | NONE      |
            404              | 5        | feed     | NONE      |
            feed             | 5        | PROXY    | PROXY     | it fails
            CERTIFICATE_DATE | 3        |          |           | by this machine's clock, no site's certificate is valid
            CERTIFICATE_DATE | 2        |          |           |
            CERTIFICATE_DATE | 3        | feed     | IPV4      |
            """)
    void doubt(String most, int count, String more, Route route, String doubt) {
        List<Evidence> run = new ArrayList<>(hosts(count, url -> Sketch.seen(url, most)));
        if (more != null) {
            run.add(evidence(Past.NONE, by(route, Sketch.seen(URL, more))));
        }

        assertThat(NetworkGuard.doubt(run)).isEqualTo(Optional.ofNullable(doubt));
    }

    @ParameterizedTest
    @CsvSource({"Ann, true", "Rambles, false"})
    void aFeedThatASearchHasProvenCountsAsRead(String there, boolean believed) {
        List<Evidence> run = new ArrayList<>(hosts(5, url -> answers(url, 404)));
        run.add(evidence(titled(URL, "Ann"), Past.NONE, answers(URL, 404))
                .with(List.of(new Lead(Lead.Source.GUESSED, null, works(URL + ".xml", feed(there))))));

        assertThat(NetworkGuard.doubt(run).isEmpty()).isEqualTo(believed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # days that each server's Date lies back | doubt
            400 400 400                              | ahead of
            -400 -400 -400 0 0                       | behind
            400 400                                  |
            400 400 0                                |
            400 400 400 0 0 0                        |
            100 400 900                              |
            3 3 3                                    | ahead of
            2 2 2                                    |
            400 400 never                            |
            """)
    void aClockThatMostServersContradictIsWrong(String days, String doubt) {
        Iterator<String> dates = Stream.of(days.split(" ", -1))
                .map(back -> back.equals("never")
                        ? back
                        : DateTimeFormatter.RFC_1123_DATE_TIME.format(
                                daysAgo(Integer.parseInt(back)).atOffset(ZoneOffset.UTC)))
                .iterator();
        List<Evidence> run = hosts(
                days.split(" ", -1).length,
                url -> Sketch.ending(
                        Sketch.seen(url, "feed"), new Trace.LastRequest(Route.IPV4, new Span(0, 1), "", dates.next())));

        assertThat(NetworkGuard.doubt(run).map(words -> words.replaceAll(".*(ahead of|behind).*", "$1")))
                .isEqualTo(Optional.ofNullable(doubt));
    }

    @ParameterizedTest
    @CsvSource({
        "feed, IPV4, false, true",
        "404, IPV4, false, true",
        "feed, LAN, false, false",
        "429, IPV4, false, false",
        "503, IPV4, true, false",
        "REFUSED, IPV4, false, false",
        "502, PROXY, false, false"
    })
    void whoCanTestify(String answer, Route route, boolean asksForPause, boolean can) {
        assertThat(NetworkGuard.canTestify(
                        Sketch.changed(by(route, Sketch.seen("http://blog.test/", answer)), asksForPause, 5, false)))
                .isEqualTo(can);
    }

    @ParameterizedTest
    @CsvSource({
        "blog.test, IPV4, IPV4, true",
        "blog.test, IPV6, IPV4, false",
        "blog.test, IPV6, RESOLVER, true",
        "blog.test, PROXY, RESOLVER, false",
        "192.0.2.1, IPV4, RESOLVER, false"
    })
    void aWitnessVouchesForItsOwnRoute(String host, Route own, Route route, boolean vouches) {
        assertThat(NetworkGuard.vouchesFor(by(own, Sketch.seen(host, "feed")), route))
                .isEqualTo(vouches);
    }

    @ParameterizedTest
    @CsvSource({
        "feed, feed, true",
        "feed, 500, true",
        "200, 200, true",
        "feed, 200, false",
        "feed, 511, false",
        "feed, TIMEOUT, false"
    })
    void aPortalsPageIsNoAnswer(String before, String now, boolean answers) {
        assertThat(NetworkGuard.stillAnswers(Sketch.seen(URL, before), Sketch.seen(URL, now)))
                .isEqualTo(answers);
    }

    private static List<Evidence> hosts(int count, Function<String, Observation> seen) {
        return IntStream.range(0, count)
                .mapToObj(n -> evidence(Past.NONE, seen.apply("https://host" + n + ".test/feed")))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"PROXY_LOGIN, PROXY, false", "PROXY_LOGIN, IPV4, true", "PROXY, PROXY, true"})
    void aProxyThatWantsALoginOnlyForSomeHostsCanBeUsed(Failure.Fault fault, Route othersRoute, boolean doubted) {
        Observation barred = Sketch.by(Route.PROXY, Facts.fails("https://barred.test/feed", fault));
        Observation served = Sketch.by(othersRoute, Sketch.seen(Facts.URL, "feed"));

        assertThat(NetworkGuard.doubt(List.of(Facts.evidence(Past.NONE, barred), Facts.evidence(Past.NONE, served)))
                        .isPresent())
                .isEqualTo(doubted);
    }
}
