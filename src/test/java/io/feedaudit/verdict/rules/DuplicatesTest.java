package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Facts.works;
import static io.feedaudit.testing.Sketch.feed;
import static io.feedaudit.testing.Sketch.past;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuplicatesTest {
    private static final String FIRST = "https://a.test/feed";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # the first gives | the second's way                           | it gives         | duplicate
            Ann [c b a]       | http://www.a.test/feed/ 200                | Ann [c b a]      | true
            Ann [c b a]       | a.test/atom 200                            | Ann's Blog [c b] | true
            Blog [c b a]      | a.test/atom 200                            | Blog [c b a]     | true
            Ann []            | a.test/old 301 a.test/feed 200             | Ann []           | true
            Ann []            | b.test/feed 200                            | Ann []           | false
            Ann [c b a]       | b.test/feed 200                            | Ann [z y x]      | false
            Ann [c b a]       | b.test/feed 200                            | Ann [c y x]      | false
            Ann [c b a]       | a.test/other 200                           | Planet [c b a]   | false
            Ann [c b a]       | a.test/other 200                           | Ann [c a]        | false
            Ann [c a]         | a.test/other 200                           | Ann [c b a]      | false
            Ann [c b a]       | a.test/tag/go/feed 200                     | Ann [c b a]      | false
            Ann [c b a]       | a.test/feed?token=T 200                    | Ann [c b a]      | false
            Ann [c b a]       | me:pw@a.test/feed 200                      | Ann [c b a]      | false
            Ann [c b a]       | a.test/other 500                           | Ann [c b a]      | false
            Ann [c b a]       | a.test/comments 301 http://a.test/feed 200 | Ann [c b a]      | false
            """)
    void byWhatTheyGive(String one, String way, String other, boolean duplicate) {
        List<Judgement> marked = Duplicates.mark(List.of(
                judge(evidence(Past.NONE, works(FIRST, feed(one)))),
                judge(evidence(Past.NONE, Facts.seen(way, feed(other))))));

        assertThat(marked)
                .extracting(copy -> copy.verdict().duplicateOf())
                .containsExactly(null, duplicate ? new FeedKey(FIRST) : null);
        assertThat(marked).extracting(copy -> copy.verdict().action()).doesNotContain(Action.DROP);
    }

    @Test
    void everyCopyNamesTheFirst() {
        List<Judgement> marked = Duplicates.mark(Stream.of(FIRST, FIRST + "/", FIRST + ".xml")
                .map(url -> judge(evidence(Past.NONE, works(url, feed("Ann")))))
                .toList());

        assertThat(marked)
                .extracting(copy -> copy.verdict().duplicateOf())
                .containsExactly(null, new FeedKey(FIRST), new FeedKey(FIRST));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFeedThatIsOutOfUseIsNoOriginal(boolean disabled) {
        Subscription old = Subscription.of(FIRST)
                .withReader(
                        disabled
                                ? new ReaderSettings("", "", "", false, true, 0, false, false)
                                : ReaderSettings.NONE.withSetAside(true));

        assertThat(Duplicates.mark(List.of(
                        judge(evidence(old, Past.NONE, works(FIRST, feed("Ann")))),
                        judge(evidence(Past.NONE, works(URL, feed("Ann")))))))
                .extracting(copy -> copy.verdict().duplicateOf())
                .containsExactly(new FeedKey(URL), null);
    }

    @Test
    void neitherAPaidFeedNorOneTakenOverIsACopy() {
        Subscription paid = Subscription.of(FIRST + "/paid")
                .withReader(new ReaderSettings("me:pw", "", "", false, false, 0, false, false));

        assertThat(Duplicates.mark(List.of(
                        judge(evidence(Past.NONE, works(FIRST, feed("Ann")))),
                        judge(evidence(paid, Past.NONE, works(paid.url(), feed("Ann")))),
                        judge(evidence(past("Bob"), works(URL, feed("Ann")))))))
                .extracting(copy -> copy.verdict().duplicateOf())
                .containsOnlyNulls();
    }

    @Test
    void anEntryWithAnOldPasswordDoesNotTakeTheWorkingOneWithIt() {
        assertThat(Duplicates.mark(List.of(
                        Facts.dropped("https://me:old@a.test/"),
                        Facts.kept("https://me:new@a.test/"),
                        Facts.dropped(URL))))
                .map(Sketch::outcome)
                .containsExactly("keep gone shares_its_address", "keep ok", "drop gone");
    }
}
