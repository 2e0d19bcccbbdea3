package io.feedaudit.apply.reader;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.apply.reader.api.ReaderKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rows are in the words of {@link Scenario}: the reader, its feeds, the findings, the steps, and part of a remark. */
class ReaderPlannerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # drops
    MINIFLUX            | a, b              | drop a gone, keep b ok                          | SET_ASIDE a |
    OTHER_GOOGLE_READER | a                 | drop a gone                                     | SET_ASIDE a |
    MINIFLUX            | a aside           | drop a gone                                     | |
    MINIFLUX            | b                 | drop a gone                                     | |
    # moves
    MINIFLUX            | a                 | replace a moved to=b 301=b                      | CHANGE_ADDRESS a b |
    MINIFLUX            | b                 | replace a moved to=b 301=b                      | |
    OTHER_GOOGLE_READER | a                 | replace a moved to=b 301=b                      | SUBSCRIBE a b, SET_ASIDE a | stars stay with the old one
    OTHER_GOOGLE_READER | a aside for=b, b  | replace a moved to=b 301=b, keep b ok           | |
    MINIFLUX            | a, b              | replace a moved to=b 301=b, keep b ok           | SET_ASIDE a |
    MINIFLUX            | a, c              | replace a moved to=b, replace c moved to=b      | CHANGE_ADDRESS a b, SET_ASIDE c |
    OTHER_GOOGLE_READER | a, c              | replace a moved to=b, replace c moved to=b      | SUBSCRIBE a b, SET_ASIDE a, SET_ASIDE c | unread
    # the feed would be lost with its new address out of use
    MINIFLUX            | a, b off          | replace a moved to=b, keep b ok                 | | in the reader, but set aside
    MINIFLUX            | a, b              | replace a moved to=b, drop b gone               | SET_ASIDE b |
    MINIFLUX            | a, b aside        | replace a moved to=b, keep b ok                 | BRING_BACK b, SET_ASIDE a |
    MINIFLUX            | a cookie=id       | replace a moved to=b                            | | cookie to another host
    # FreshRSS follows a permanent redirect by itself, and nothing else
    FRESHRSS            | a stars=2         | replace a moved to=b 301=b                      | | left to FreshRSS, which moves it to http://b.test/feed
    FRESHRSS            | a                 | replace a moved to=b 308=b                      | | left to FreshRSS
    FRESHRSS            | a                 | replace a doubtful_move to=b 301=b decided      | | left to FreshRSS
    FRESHRSS            | a type=JSONFeed   | replace a moved to=b 301=b                      | | enter http://b.test/feed in its settings
    FRESHRSS            | a aside           | replace a moved to=b 301=b                      | BRING_BACK a | left to FreshRSS
    FRESHRSS            | a                 | replace a moved to=b 302=b                      | SUBSCRIBE a b, SET_ASIDE a | lacks mute
    FRESHRSS            | a                 | replace a announced to=b                        | SUBSCRIBE a b, SET_ASIDE a | lacks mute
    FRESHRSS            | a                 | replace a taken_over to=c 301=b decided         | SUBSCRIBE a c, SET_ASIDE a | lacks mute
    FRESHRSS            | a                 | keep a ok                                       | | archived feeds
    # a feed that was set aside comes back
    MINIFLUX            | a aside           | keep a ok                                       | BRING_BACK a |
    OTHER_GOOGLE_READER | a aside           | keep a stale                                    | BRING_BACK a |
    MINIFLUX            | a aside           | keep a blocked                                  | |
    MINIFLUX            | a aside           | keep a gone decided                             | BRING_BACK a |
    MINIFLUX            | a aside           | replace a rediscovered to=b                     | BRING_BACK a, CHANGE_ADDRESS a b |
    OTHER_GOOGLE_READER | a aside           | replace a rediscovered to=b                     | SUBSCRIBE a b | unread
    OTHER_GOOGLE_READER | a aside for=b, b  | keep a ok, keep b ok                            | |
    OTHER_GOOGLE_READER | a aside for=b, b  | keep a ok, drop b gone                          | BRING_BACK a, SET_ASIDE b |
    # what the user did is left alone
    MINIFLUX            | a off             | keep a ok                                       | |
    MINIFLUX            | a off             | replace a moved to=b                            | | not apply that disabled it
    MINIFLUX            | a off             | replace a moved to=b decided                    | CHANGE_ADDRESS a b |
    OTHER_GOOGLE_READER | a off             | keep a ok                                       | | apply did not set it aside
    OTHER_GOOGLE_READER | a aside for=b     | replace a moved to=b                            | | subscribe to that yourself
    """)
    void plans(ReaderKind kind, String feeds, String findings, @Nullable String steps, @Nullable String remark) {
        check(Scenario.plan(kind, feeds, findings, DeletionPolicy.NONE), steps, remark);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    UNSTARRED | MINIFLUX            | a               | drop a gone                | DELETE a | cannot bring back
    UNSTARRED | MINIFLUX            | a aside         | drop a gone                | DELETE a | cannot bring back
    UNSTARRED | MINIFLUX            | a stars=2       | drop a gone                | SET_ASIDE a | not deleted (2 stars); --delete-starred
    UNSTARRED | MINIFLUX            | a stars=?       | drop a gone                | SET_ASIDE a | not deleted (stars unknown)
    UNSTARRED | MINIFLUX            | a aside stars=1 | drop a gone                | | not deleted (1 star)
    UNSTARRED | OTHER_GOOGLE_READER | a stars=8       | replace a moved to=b       | SUBSCRIBE a b, SET_ASIDE a | not deleted (8 stars)
    UNSTARRED | OTHER_GOOGLE_READER | a               | replace a moved to=b       | SUBSCRIBE a b, DELETE a | unread
    ALL       | MINIFLUX            | a stars=2       | drop a gone                | DELETE a | cannot bring back
    ALL       | MINIFLUX            | a stars=2       | replace a moved to=b       | CHANGE_ADDRESS a b |
    ALL       | FRESHRSS            | a stars=2       | replace a moved to=b 301=b | | left to FreshRSS
    ALL       | MINIFLUX            | a off           | drop a gone                | | not apply that disabled it
    ALL       | MINIFLUX            | a off           | drop a gone decided        | DELETE a | cannot bring back
    """)
    void deletes(
            DeletionPolicy deletion,
            ReaderKind kind,
            String feeds,
            String findings,
            @Nullable String steps,
            @Nullable String remark) {
        check(Scenario.plan(kind, feeds, findings, deletion), steps, remark);
    }

    @Test
    void aStepShowsTheTitleTheReasonAndTheStars() {
        ReaderKind kind = ReaderKind.FRESHRSS;
        ReaderPlan plan = Scenario.plan(kind, "a stars=2, b aside", "drop a gone, keep b ok", DeletionPolicy.NONE);
        assertThat(plan.steps())
                .map(step -> step.words(kind))
                .containsExactly(
                        "\"Blog\": move back to \"Tech\" http://b.test/feed (Works again, 0 stars)",
                        "\"Blog\": move to \"Dead feeds\" http://a.test/feed (Removed for good, 2 stars)");
    }

    static void check(ReaderPlan plan, @Nullable String steps, @Nullable String remark) {
        assertThat(Scenario.steps(plan)).isEqualTo(Objects.toString(steps, ""));
        if (remark == null) {
            assertThat(plan.remarks()).isEmpty();
        } else {
            assertThat(String.join("\n", plan.remarks())).contains(remark);
        }
    }
}
