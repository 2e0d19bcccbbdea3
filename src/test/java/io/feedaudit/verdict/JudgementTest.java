package io.feedaudit.verdict;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.address;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Sketch.outcome;
import static io.feedaudit.testing.Sketch.past;
import static io.feedaudit.testing.Sketch.tries;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgementTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    # answer | set aside | dead
    feed     | false     | false
    404      | false     | true
    404      | true      | false
    TIMEOUT  | false     | true
    TLS      | false     | true
    500      | false     | false
    410      | false     | true
    """)
    void whereItIsListed(String answer, boolean setAside, boolean dead) {
        Judgement judged = judge(evidence(
                Subscription.of(URL).withReader(ReaderSettings.NONE.withSetAside(setAside)),
                past("Ann"),
                tries(URL, answer)));

        assertThat(judged.isDead()).isEqualTo(dead);
    }

    @Test
    void everyDropIsDead() {
        assertThat(judge(evidence(Past.NONE, tries(URL, "PARKED"))).isDead()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"htp://blog.test", "query:Unread", "exec:script"})
    void whatIsNoWebAddressIsKeptUnchecked(String url) {
        Judgement judged = judge(new Evidence(Subscription.of(url), Past.NONE, List.of()));

        assertThat(outcome(judged)).isEqualTo("keep invalid_url");
        assertThat(judged.status()).isEqualTo("NOT_CHECKED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # stored                      | restored
            https://me:***@blog.test/new  | https://me:pw@blog.test/new
            https://me:***@other.test/new | https://other.test/new
            https://you:own@blog.test/new | https://you:own@blog.test/new
            """)
    void aMaskedPasswordIsRestoredOnItsOwnHost(String stored, String restored) {
        Subscription old = Subscription.of("https://me:pw@blog.test/feed");

        assertThat(old.withOwnPassword(address(stored))).isEqualTo(address(restored));
    }

    @Test
    void aRunSortsItsVerdicts() {
        Judgement gone = Facts.dropped(URL);

        assertThat(Facts.run(Facts.kept(URL + 2), gone).with(Action.DROP)).containsExactly(gone);
        assertThat(new Run.Inconclusive("no host answered").explanation())
                .contains("no host answered", "--assume-online");
    }

    @Test
    void aReasonStatesItsRule() {
        assertThat(Reason.GONE.rule())
                .isEqualTo(Reason.GONE.meaning() + "; dropped at once")
                .contains("410");
    }

    @ParameterizedTest
    @ValueSource(strings = {"keep ok", "keep blocked unread", "keep not_found suggested", "keep not_a_feed unknown"})
    void aGistIsStoredInTheWordsThatItIsReadFrom(String words) {
        assertThat(Gist.parse(words)).hasToString(words);
    }

    @Test
    void aStoredNoteIsKnownByItsName() {
        assertThat(Note.named("EARLIER_RUN")).isEqualTo(Proof.EARLIER_RUN);
    }

    @Test
    void theFeedAtAnOfferIsTheOneThatItGave() {
        Lead other = new Lead(Lead.Source.DECLARED, null, Facts.works(URL + "/shop", Sketch.feed("Shop")));
        Lead offered = new Lead(Lead.Source.DECLARED, null, Facts.works(URL + "/new", Sketch.feed("Ann")));
        Evidence searched = evidence(Past.NONE, tries(URL, "404")).afterSearch(List.of(other, offered));

        assertThat(Judgement.feedAt(offered.address(), searched).title()).isEqualTo("Ann");
    }
}
