package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.NOW;
import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Policy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One feed through runs in turn, under the default policy. */
class WeeksOfAFeedTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # days apart | answers                                       | k: kept, d: dropped | strikes at the end
    1            | 500 500 500 500 500 500 500 500 500 500 500 500 500 | kkkkkkkkkkkkd | 3
    7            | feed 509 509 509 509 509                      | kkkkkd              | 5
    6            | feed 404 404 404 404 404                      | kkkkkd              | 5
    30           | feed 404 404 404                              | kkkd                | 3
    7            | feed 410                                      | kd                  | 1
    7            | 502 CHALLENGE 502 429 502 502 502             | kkkkkkd             | 3
    7            | 403 404 404 404                               | kkkd                | 3
    7            | 429 500 404                                   | kkk                 | 2
    7            | ROBOTS PARKED                                 | kk                  | 1
    7            | 500 404                                       | kd                  | 2
    7            | TLS TLS TLS                                   | kkk                 | 3
    7            | TLS TLS TLS 502                               | kkkk                | 1
    7            | TLS NO_SUCH_HOST                              | kk                  | 1
    7            | 502 502 TLS 502                               | kkkk                | 1
    7            | 204 404                                       | kk                  | 1
    """)
    void aDropTakesTime(int gap, String answers, String actions, int strikes) {
        List<Judgement> runs = live(Subscription.of(URL), gap, Sketch.tries(URL, answers));
        assertThat(runs.stream()
                        .map(run -> run.verdict().action().word().substring(0, 1))
                        .collect(Collectors.joining()))
                .isEqualTo(actions);
        assertThat(last(runs).next().streak().strikes()).isEqualTo(strikes);
    }

    @ParameterizedTest
    @CsvSource({"500, 12", "500 500, 13", "feed 404, 30", "feed 404 404 404 404, 30"})
    void aWaitingFeedKnowsTheDayOfItsDrop(String answers, int day) {
        assertThat(last(live(Subscription.of(URL), 7, Sketch.tries(URL, answers)))
                        .verdict()
                        .dropsAt())
                .isEqualTo(Sketch.daysAgo(-day));
    }

    @Test
    void strikesThatWereCountedDailyStillHaveToSpanTheTime() {
        Past daily = Facts.past(
                new Past.Streak(5, Sketch.daysAgo(5), Sketch.daysAgo(1), null, false), null, null, "fffff", 5);
        assertThat(judge(evidence(daily, answers(URL, 500))).verdict().dropsAt())
                .isEqualTo(Sketch.daysAgo(-7));
    }

    @Test
    void aTimeInTheFutureDoesNotPutOffADropForEver() {
        Past ahead = last(live(Subscription.of(URL), 4000, Sketch.tries(URL, "feed feed")))
                .next();
        Judgement failing = judge(evidence(ahead, answers(URL, 404)));
        assertThat(failing.next().lastWorked()).isEqualTo(NOW);
        assertThat(failing.verdict().dropsAt()).isEqualTo(Sketch.daysAgo(-30));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # days apart | at first   | then                        | outcome                        | dead
    59           | Ann        | 403                         | keep blocked                   | false
    60           | Ann        | 403                         | keep blocked unread            | true
    60           | 403        | 403                         | keep blocked unread            | true
    60           | Ann        | 500                         | keep server_error unread       | true
    60           | Ann        | 410                         | drop gone                      | true
    60           | Ann        | Cheap Tyres                 | keep taken_over unread         | true
    60           | Ann        | Ann []                      | keep empty lost_entries unread | true
    60           | Ann        | 204                         | keep empty lost_entries unread | true
    60           | Ann []     | Ann []                      | keep empty                     | false
    60           | 204        | 204                         | keep empty                     | false
    7            | Ann        | Bridge [x] notice=BRIDGE_ERROR | keep ended                  | false
    60           | Ann        | Ann [x] notice=MOVED        | keep ended unread              | true
    366          | Ann [a] age= | Ann [a] age=              | keep stale frozen              | false
    365          | Ann [a] age= | Ann [a] age=              | keep ok                        | false
    366          | Ann [a]    | Ann [a] age=-365            | keep stale frozen              | false
    366          | Ann [a]    | Ann [a]                     | keep stale                     | false
    366          | Ann [a] age= | Ann [b a] age=            | keep ok                        | false
    366          | Ann [a] age= cut= | Ann [a] age= cut=    | keep ok                        | false
    366          | Ann [a] age= unhashed= | Ann [a] age= unhashed= | keep ok                 | false
    366          | Ann [] age= | Ann [] age=                | keep empty                     | false
    """)
    void theDeadThatAreKeptComeForward(int gap, String first, String then, String outcome, boolean dead) {
        Judgement judged = last(live(Subscription.of(URL), gap, answer(first), answer(then)));
        assertThat(Sketch.outcome(judged)).isEqualTo(outcome);
        assertThat(judged.isDead()).isEqualTo(dead);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ann []", "Ann [x] notice=MOVED"})
    void whatHasLostItsEntriesIsStillKnownByThem(String today) {
        assertThat(last(live(Subscription.of(URL), 7, answer("Ann [b a]"), answer(today)))
                        .next()
                        .feed())
                .isEqualTo(Sketch.feed("Ann [b a]"));
    }

    @Test
    void aNoticeUnderAnErrorStatusIsANotice() {
        Judgement judged =
                judge(evidence(Past.NONE, Facts.seen(URL + " 500", Sketch.feed("Ann [x] notice=BRIDGE_ERROR"))));
        assertThat(Sketch.outcome(judged)).isEqualTo("keep ended");
        assertThat(judged.next().lastWorked()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"403, keep blocked reader_gets_it", "404, keep not_found reader_gets_it"})
    void aFeedThatTheReaderGetsWorks(String answer, String outcome) {
        Judgement judged = last(live(
                Subscription.of(URL).withReader(ReaderSettings.NONE.withDelivers(true)),
                70,
                answer(answer),
                answer(answer)));
        assertThat(Sketch.outcome(judged)).isEqualTo(outcome);
        assertThat(judged.next().lastWorked()).isEqualTo(Sketch.daysAgo(-70));
    }

    @ParameterizedTest
    @CsvSource({"htp://blog.test, keep invalid_url unread", "query:Unread, keep invalid_url"})
    void whatIsNotOursToCheckIsNeverUnread(String url, String outcome) {
        Past first =
                judge(new Evidence(Subscription.of(url), Past.NONE, List.of())).next();
        Judgement later = Classifier.judge(
                new Evidence(Subscription.of(url), first, List.of()), Policy.DEFAULT, Sketch.daysAgo(-60));
        assertThat(Sketch.outcome(later)).isEqualTo(outcome);
        assertThat(later.next().lastWorked()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # way                             | outcome                            | suggestion
    a.test/feed 410                   | keep gone spelling_guessed         |
    a.test/feed 500                   | keep server_error spelling_guessed |
    a.test/feed 403                   | keep blocked                       |
    a.test/feed 301 a.test/new 200    | keep moved spelling_guessed        | https://a.test/new
    """)
    void anAddressThatMayHaveBeenMisreadIsLeftAlone(String way, String outcome, String suggestion) {
        Observation seen = Facts.seen(way, way.endsWith("200") ? Sketch.feed("Ann") : Page.of(Page.Kind.ORDINARY));
        Judgement judged =
                judge(evidence(Subscription.of("https://a.test/feed").withSpellingGuessed(), Past.NONE, seen));
        assertThat(Sketch.outcome(judged)).isEqualTo(outcome);
        assertThat(Objects.toString(judged.verdict().suggestion(), null)).isEqualTo(suggestion);
    }

    @Test
    void aSuggestionKeepsAFeedInTheListAndInDeadFeedsAlsoThroughOneSearchThatMissesIt() {
        Lead find = new Lead(Lead.Source.GUESSED, null, Facts.works(URL + ".xml", Sketch.feed("Rambles")));
        Judgement found = judge(evidence(Past.NONE, answer("PARKED")).afterSearch(List.of(find)));
        Judgement again = judge(evidence(found.next(), answer("PARKED")).afterSearch(List.of(find)));
        Judgement missed = judge(evidence(again.next(), answer("PARKED")).afterSearch(List.of()));

        assertThat(Sketch.outcome(again)).isEqualTo("keep parked unproven");
        assertThat(again.isDead()).isTrue();
        assertThat(again.suggestedFeed()).isEqualTo(Sketch.feed("Rambles"));
        assertThat(Sketch.outcome(missed)).isEqualTo("keep parked suggestion_missed");
        assertThat(Sketch.outcome(judge(evidence(missed.next(), answer("PARKED")))))
                .isEqualTo("drop parked");
    }

    @ParameterizedTest
    @CsvSource({"8, keep not_found search_cut_off", "9, drop not_found"})
    void aSearchThatIsCutOffPutsOffADropForTwoMonthsAtMost(int weeks, String outcome) {
        Lead cut = new Lead(Lead.Source.CUT_OFF, null, Facts.fails(URL + ".xml", Failure.Fault.BROKEN));
        Judgement judged = judge(
                evidence(Sketch.struck(Past.NONE, weeks), answers(URL, 404)).afterSearch(List.of(cut)));
        assertThat(Sketch.outcome(judged)).isEqualTo(outcome);
        assertThat(judged.next().trouble().searchedInVain()).isNull();
    }

    private static Observation answer(String what) {
        return what.matches("\\d+|[A-Z_]+") ? Sketch.seen(URL, what) : Facts.works(URL, Sketch.feed(what));
    }

    private static List<Judgement> live(Subscription subscription, int daysApart, Observation... answers) {
        List<Judgement> runs = new ArrayList<>();
        for (Observation seen : answers) {
            Past past = runs.isEmpty() ? Past.NONE : last(runs).next();
            runs.add(Classifier.judge(
                    evidence(subscription, past, seen), Policy.DEFAULT, Sketch.daysAgo(-daysApart * runs.size())));
        }
        return runs;
    }

    private static Judgement last(List<Judgement> runs) {
        return runs.get(runs.size() - 1);
    }
}
