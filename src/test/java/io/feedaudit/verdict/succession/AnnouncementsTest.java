package io.feedaudit.verdict.succession;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.address;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Facts.works;
import static io.feedaudit.testing.Sketch.feed;
import static io.feedaudit.testing.Sketch.outcome;
import static io.feedaudit.testing.Sketch.past;
import static io.feedaudit.testing.Sketch.struck;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.testing.Facts;
import io.feedaudit.verdict.Judgement;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnnouncementsTest {
    private static final String NEW = "https://blog.test/new";
    private static final String NEWER = "https://blog.test/newer";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # way                                             | announces              | named
            https://blog.test/feed 200                        | /new                   | https://blog.test/new
            https://blog.test/feed 200                        | /feed                  |
            https://blog.test/feed 200                        |                        |
            https://blog.test/feed 302 https://cdn.test/x 200 | https://blog.test/feed |
            https://blog.test/feed 302 https://cdn.test/x 200 | /x                     |
            """)
    void aFeedThatNamesItselfAnnouncesNothing(String way, String announced, String named) {
        assertThat(Announcements.in(Facts.seen(way, feed("Ann announces=" + Objects.toString(announced, "")))))
                .isEqualTo(Optional.ofNullable(named).map(Facts::address));
    }

    @Test
    void onlyAPageThatSucceedsCanStateAMove() {
        assertThat(Announcements.in(refresh(URL + " 200"))).contains(address(NEW));
        assertThat(Announcements.in(refresh(URL + " 404"))).isEmpty();
    }

    @Test
    void announcementsAreFollowedToTheirEnd() {
        assertThat(announcing(NEW, NEWER).verdict().newAddress()).hasToString(NEWER);
        assertThat(announcing(NEW, NEW).verdict().newAddress()).hasToString(NEW);
    }

    @Test
    void aCircleLeadsNowhere() {
        assertThat(outcome(announcing(NEW, NEWER, NEW))).isEqualTo("keep ok");
        assertThat(outcome(announcing(NEW, URL))).isEqualTo("keep ok");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # way                                             | the feed there | outcome                   | strikes
            https://blog.test/feed 200                        | Ann [b a]      | replace announced entries | 0
            https://blog.test/feed 200                        | Ann []         | keep doubtful_move empty  | 0
            https://blog.test/feed 302 https://blog.test/ 200 | Rambles        | keep not_a_feed unproven  | 2
            """)
    void aPageInPlaceOfTheFeedMayStateTheMove(String way, String there, String expected, int strikes) {
        Judgement judged = judge(evidence(struck(past("Ann [b a]"), 1), refresh(way))
                .with(List.of(new Lead(Lead.Source.ANNOUNCED, null, works(NEW, feed(there))))));

        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(judged.next().streak().strikes()).isEqualTo(strikes);
    }

    @Test
    void aBorrowedFeedCannotAnnounceForTheSubscription() {
        Observation detour = Facts.seen(URL + " 302 https://blog.test/comments/feed 200", feed("Ann [y x]"));
        Judgement judged = judge(evidence(past("Ann [b a]"), detour)
                .with(List.of(new Lead(Lead.Source.ANNOUNCED, null, works(NEW, feed("Ann [y x]"))))));

        assertThat(outcome(judged)).isEqualTo("keep temporary_redirect");
        assertThat(judged.next().feed()).isEqualTo(feed("Ann [b a]"));
    }

    private static Observation refresh(String way) {
        return Facts.seen(way, new Page(Page.Kind.ORDINARY, List.of(), List.of(), address(NEW), 0, "", ""));
    }

    private static Judgement announcing(String... chain) {
        return judge(evidence(Past.NONE, works(URL, feed("Ann")))
                .with(Stream.of(chain)
                        .map(url -> new Lead(Lead.Source.ANNOUNCED, null, works(url, feed("Ann"))))
                        .toList()));
    }
}
