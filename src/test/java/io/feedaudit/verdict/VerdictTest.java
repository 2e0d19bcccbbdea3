package io.feedaudit.verdict;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.address;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Facts.titled;
import static io.feedaudit.testing.Sketch.feed;
import static io.feedaudit.testing.Sketch.outcome;
import static io.feedaudit.testing.Sketch.past;
import static io.feedaudit.testing.Sketch.tries;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # answer | set aside | dead  | to look at
            feed     | false     | false | false
            feed     | true      | false | true
            404      | false     | true  | true
            404      | true      | false | false
            TIMEOUT  | false     | true  | true
            TLS      | false     | true  | true
            500      | false     | false | true
            410      | false     | true  | false
            """)
    void whereItIsListed(String answer, boolean setAside, boolean dead, boolean look) {
        Verdict verdict = judge(evidence(
                Subscription.of(URL).withReader(ReaderSettings.NONE.withSetAside(setAside)),
                past("Ann"),
                tries(URL, answer)));

        assertThat(verdict.isDead()).isEqualTo(dead);
        assertThat(verdict.needsALook()).isEqualTo(look);
    }

    @Test
    void everyDropIsDead() {
        assertThat(judge(evidence(Past.NONE, tries(URL, "PARKED"))).isDead()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"htp://blog.test, true", "query:Unread, false", "exec:script, false"})
    void whatIsNoWebAddressIsKeptUnchecked(String url, boolean look) {
        Verdict verdict = judge(new Evidence(Subscription.of(url), Past.NONE, List.of()));

        assertThat(outcome(verdict)).isEqualTo("keep invalid_url");
        assertThat(verdict.status()).isEqualTo("NOT_CHECKED");
        assertThat(verdict.needsALook()).isEqualTo(look);
        assertThat(verdict.finding().redirects()).isEmpty();
    }

    @Test
    void aFindingHoldsWhatApplyNeeds() {
        Verdict verdict = judge(
                evidence(titled(URL, "Ann"), Past.NONE, Facts.seen(URL + " 301 " + URL + ".xml 200", feed("Ann"))));

        assertThat(verdict.finding())
                .isEqualTo(new Finding(
                        new FeedKey(URL), "Ann", Action.REPLACE, "moved", address(URL + ".xml"), "301", false));
        assertThat(verdict.before()).isEqualTo(Past.NONE);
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

        assertThat(new Finding(old.key(), "", Action.REPLACE, "moved", address(stored), "", false).newAddressFor(old))
                .contains(address(restored));
    }

    @Test
    void aRunSortsItsVerdicts() {
        Verdict gone = Facts.dropped(URL);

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
}
