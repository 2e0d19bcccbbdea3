package io.feedaudit.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Page;
import io.feedaudit.testing.Facts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoginPagesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # way                                          | page     | reason
            a.test/feed 200                                | WALL     | blocked
            a.test/feed 404                                | WALL     | not_found
            a.test/feed 410                                | WALL     | gone
            a.test/feed 500                                | WALL     | server_error
            a.test/feed 302 a.test/wp-login.php 200        | ORDINARY | blocked
            a.test/feed 302 login.corp.test/ 200           | ORDINARY | blocked
            a.test/feed 302 a.test/door?next=%2Ffeed 200   | ORDINARY | blocked
            a.test/ 302 b.test/door?to=https://a.test/ 200 | ORDINARY | blocked
            a.test/ 302 b.test/door?to=/ 200               | ORDINARY | not_a_feed
            a.test/feed 302 a.test/door?next=%2Ffeed 200   | PARKED   | parked
            a.test/feed 302 a.test/door?next=%2Ffeed 404   | ORDINARY | not_found
            a.test/feed 302 a.test/404?path=%2Ffeed 200    | ORDINARY | not_a_feed
            a.test/feed 302 a.test/?utm_source=%2Ffeed 200 | ORDINARY | not_a_feed
            a.test/feed 302 a.test/?lang=en 200            | ORDINARY | not_a_feed
            a.test/feed?x=/feed 302 a.test/new?x=/feed 200 | ORDINARY | not_a_feed
            a.test/login/feed 301 a.test/login/ 200        | ORDINARY | not_a_feed
            """)
    void aWallIsKnownByItsPageOrByTheWayThere(String way, Page.Kind page, String reason) {
        assertThat(Symptoms.of(Facts.seen(way, Page.of(page)), false).word()).isEqualTo(reason);
    }

    @ParameterizedTest
    @CsvSource({"a.test/signin, blocked", "a.test/other, bad_redirect"})
    void aCircleThroughALoginIsAWall(String stop, String reason) {
        assertThat(Symptoms.of(
                                Facts.seen(
                                        "a.test/feed 302 " + stop + " 302",
                                        new Failure(Failure.Fault.BAD_REDIRECT, "a circle")),
                                false)
                        .word())
                .isEqualTo(reason);
    }
}
