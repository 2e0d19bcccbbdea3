package io.feedaudit.verdict.succession;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Sketch.feed;
import static io.feedaudit.testing.Sketch.outcome;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.rules.Classifier;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProvenMoveTest {
    private static final String NEW = "https://new.test/feed";
    private static final Subscription ANN = Facts.titled(URL, "Ann Lee");
    private static final Past PROVEN = judge(evidence(ANN, Sketch.past("Ann Lee [b a]"), Facts.answers(URL, 404))
                    .afterSearch(
                            List.of(new Lead(Lead.Source.GUESSED, null, Facts.works(NEW, feed("Rambles [c b a]"))))))
            .next();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # the old address | the way from the new one                        | it gives                   | outcome
    404               | new.test/feed 200                               | Rambles [z y]              | replace rediscovered earlier_run
    403               | new.test/feed 200                               | Rambles [z y]              | replace rediscovered earlier_run
    TIMEOUT           | new.test/feed 200                               | Rambles [z y]              | replace rediscovered earlier_run
    404               | new.test/feed 301 third.test/feed 200           | Rambles [z y]              | replace rediscovered earlier_run
    404               | new.test/feed 301 new.test/comments/feed 200    | Rambles [z y]              | keep not_found suggestion_missed
    404               | new.test/feed 200                               | Cheap Tyres [z y]          | keep not_found suggestion_missed
    404               | new.test/feed 200                               | Rambles []                 | keep not_found suggestion_missed
    404               | new.test/feed 200                               | Rambles [z] notice=MOVED   | keep not_found suggestion_missed
    404               | other.test/feed 200                             | Rambles [z y]              | keep not_found suggestion_missed
    204               | new.test/feed 200                               | Rambles [z y]              | keep empty lost_entries
    """)
    void itHoldsWhileTheNewAddressGivesThatFeed(String old, String way, String gives, String expected) {
        Observation there = Facts.seen(way, feed(gives));
        Judgement judged = judge(
                evidence(ANN, PROVEN, Sketch.seen(URL, old)).with(List.of(new Lead(Lead.Source.PROVEN, null, there))));

        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(judged.next().trouble().successor().address())
                .hasToString(
                        expected.startsWith("replace") ? there.trace().end().toString() : NEW);
    }

    @Test
    void itEndsWhenTheOldAddressWorksAgainAndWaitsWhileTheReaderGetsIt() {
        assertThat(judge(evidence(ANN, PROVEN, Facts.works(URL, feed("Ann Lee [b a]"))))
                        .next()
                        .trouble())
                .isEqualTo(Past.Trouble.NONE);
        Subscription delivered = ANN.withReader(ReaderSettings.NONE.withDelivers(true));
        assertThat(outcome(judge(evidence(delivered, PROVEN, Facts.answers(URL, 404))
                        .with(List.of(stillThere(Lead.Source.PROVEN))))))
                .isEqualTo("keep not_found reader_gets_it");
    }

    @ParameterizedTest
    @CsvSource({"1, replace announced earlier_run", "-9, keep ok older"})
    void anAnnouncedMoveOutlastsTheSharedEntriesButNotTheOldFeedsRevival(int age, String expected) {
        Observation old = Facts.works(URL, feed("Ann Lee [d b a] age=" + age + " announces=" + NEW));
        assertThat(outcome(judge(evidence(ANN, PROVEN, old).with(List.of(stillThere(Lead.Source.ANNOUNCED))))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {404, 410})
    void aBadMonthAtTheNewAddressDropsNothing(int status) {
        Past past = Classifier.judge(
                        evidence(ANN, Past.NONE, Facts.answers(URL, status))
                                .afterSearch(List.of(
                                        new Lead(Lead.Source.GUESSED, null, Facts.works(NEW, feed("Ann Lee"))))),
                        Policy.DEFAULT,
                        Facts.NOW)
                .next();
        StringBuilder actions = new StringBuilder();
        for (int week = 1; week <= 5; week++) {
            Judgement judged = Classifier.judge(
                    evidence(ANN, past, Facts.answers(URL, status)), Policy.DEFAULT, Sketch.daysAgo(-7 * week));
            actions.append(judged.verdict().action().word().charAt(0));
            past = judged.next();
        }
        assertThat(actions).hasToString("kkkkd");
    }

    @Test
    void aTemporaryRedirectProvesNothingAndNorDoesAFeedThatHistoryHasForgotten() {
        Policy eager = new Policy(Duration.ofDays(365), 3, Duration.ZERO, Duration.ZERO, true);
        Judgement replaced = Classifier.judge(
                evidence(ANN, Past.NONE, Facts.seen(URL + " 302 " + NEW + " 200", feed("Ann Lee"))), eager, Facts.NOW);
        assertThat(replaced.verdict().newAddress()).hasToString(NEW);
        assertThat(replaced.next().trouble().successor()).isNull();

        assertThat(ProvenMove.holding(evidence(ANN, PROVEN.knowingItsSuccessor(Map.of()), Facts.answers(URL, 404))
                        .with(List.of(stillThere(Lead.Source.PROVEN)))))
                .isEmpty();
    }

    private static Lead stillThere(Lead.Source source) {
        return new Lead(source, null, Facts.works(NEW, feed("Rambles [z y]")));
    }
}
