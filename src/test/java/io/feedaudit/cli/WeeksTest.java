package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A feed's life over months, on a clock that the test moves. */
class WeeksTest extends CommandTest {
    private static final String URL = "http://a.test/feed";

    @BeforeEach
    void subscribeToOneFeed() {
        subscribe(URL + " \"~Blog\"");
    }

    @Test
    void onlyThreeFailingWeeksInARowDropAFeed() {
        // + works, - fails, ? is blocked
        String weeks = "++--+-+--+++-?-??---+";
        StringBuilder strikes = new StringBuilder();
        StringBuilder actions = new StringBuilder();
        for (int week : weeks.chars().toArray()) {
            web.serve(
                    URL,
                    week == '+'
                            ? ok(Bodies.rss("Blog"))
                            : week == '-' ? ok(Bodies.page("This account has been suspended.")) : status(401));
            actions.append(verdicts("--no-discover").get(0).charAt(0));
            strikes.append(row().get("strikes"));
            clock.advanceDays(7);
        }
        assertThat(strikes).hasToString("001201012000101001230");
        assertThat(actions).hasToString("kkkkkkkkkkkkkkkkkkkdk");
        assertThat(runHere("history", URL).out().lines())
                .hasSize(weeks.length())
                .element(19)
                .asString()
                .contains("2026-07-13", "drop", "not_a_feed", "failure 3 in a row");
        assertThat(runHere("history").out().lines()).hasSize(weeks.length());
    }

    @Test
    void theSummarySaysWhatChangedAndTheDetailSaysSinceWhen() {
        feedAt(URL, "Blog");
        audit();
        web.serve(URL, status(400));
        assertThat(nextWeek())
                .containsSubsequence("Waiting (1)", "2026-04-01", "Since the audit of", "1 newly failing: Blog");
        assertThat(nextWeek()).contains("nothing has changed");
        assertThat(row().get("detail"))
                .isEqualTo("The server answers with an error (400); it last worked on 2026-03-02."
                        + " Wait: if it still fails on 2026-04-01, it will be one to drop.");
        assertThat(List.of(nextWeek(), nextWeek())).allMatch(out -> out.contains("nothing has changed"));
        assertThat(nextWeek()).contains("1 found dead: Blog");
        feedAt(URL, "Blog");
        assertThat(nextWeek()).contains("1 recovered, so subscribe again if you have unsubscribed: Blog");
    }

    @Test
    void historyIsAlsoJson() throws IOException {
        assertThat(runHere("history", "--json").json().path("runs").isArray()).isTrue();
        feedAt(URL, "Blog");
        audit();
        web.serve(URL, status(400));
        nextWeek();
        assertThat(runHere("history", "--json").json().at("/runs/1"))
                .hasToString("{\"at\":\"2026-03-09T06:00:00+00:00\",\"drop\":0,\"replace\":0,\"keep\":1}");
        assertThat(runHere("history", URL, "--json").json().at("/checks/1"))
                .hasToString(
                        "{\"at\":\"2026-03-09T06:00:00+00:00\",\"action\":\"keep\",\"reason\":\"server_error\",\"status\":\"400\",\"strikes\":1}");
    }

    @Test
    void runsCloseTogetherAreOneStrike() {
        web.serve(URL, status(400));
        List<String> strikes = new ArrayList<>();
        for (int run = 0; run < 5; run++) {
            audit("--no-discover");
            strikes.add(row().get("strikes"));
            clock.advance(Duration.ofHours(36));
        }
        assertThat(strikes).containsExactly("1", "1", "1", "1", "2");
    }

    @Test
    void aTakeoverHoldsUntilItIsForgotten() {
        feedAt(URL, "Blog");
        audit();
        feedAt(URL, "Casino");
        for (int month = 0; month < 3; month++) {
            clock.advanceDays(30);
            assertThat(verdicts()).containsExactly("keep taken_over");
        }
        assertThat(runHere("history", URL, "--forget").exit()).isZero();
        assertThat(verdicts()).containsExactly("keep ok");
    }

    @Test
    void aServerThatSays304ForEverIsReadInFullEveryThirtyDays() {
        serveConditionally(Facts.NOW);
        List<String> statuses = new ArrayList<>();
        for (int week = 0; week < 7; week++) {
            nextWeek();
            statuses.add(row().get("status"));
            assertThat(row()).containsEntry("reason", "ok").containsEntry("last_post", "2026-03-02");
        }
        assertThat(statuses).containsExactly("200", "304", "304", "304", "304", "200", "304");
        assertThat(web.requests().get(1).getHeader("If-Modified-Since")).isEqualTo("Mon, 02 Mar 2026 06:00:00 GMT");
    }

    @Test
    void aFeedIsReadInFullBeforeItFirstTurnsStale() {
        serveConditionally(Facts.NOW.minus(Duration.ofDays(355)));
        List<String> seen = new ArrayList<>();
        for (int week = 0; week < 3; week++) {
            nextWeek();
            seen.add(row().get("status") + " " + row().get("reason"));
        }
        assertThat(seen).containsExactly("200 ok", "200 stale", "304 stale");
    }

    @Test
    void aLongRetryAfterIsRememberedUntilItsTimeIsUp() {
        web.serve(URL, status(429).withHeader("Retry-After", "864000"), ok(Bodies.rss("Blog")));
        audit();
        nextWeek();
        assertThat(row()).containsEntry("reason", "rate_limited").containsEntry("status", "NOT_CHECKED");
        assertThat(web.asked()).hasSize(1);
        nextWeek();
        assertThat(row()).containsEntry("reason", "ok");
    }

    @Test
    void noHistoryNeitherReadsNorWrites() throws IOException {
        feedAt(URL, "Blog");
        audit();
        String before = files().get("history.db");
        feedAt(URL, "Casino");
        assertThat(verdicts("--no-history")).containsExactly("keep ok");
        assertThat(files()).containsEntry("history.db", before);
    }

    private void serveConditionally(Instant newest) {
        web.serve(
                URL,
                ok(Bodies.rss("Blog", newest, ""))
                        .withHeader("ETag", "\"v1\"")
                        .withHeader("Last-Modified", "Mon, 02 Mar 2026 06:00:00 GMT"));
        web.serveIf(URL, "If-None-Match", "\"v1\"", status(304));
    }

    private String nextWeek() {
        clock.advanceDays(7);
        return audit("--no-discover").out();
    }
}
