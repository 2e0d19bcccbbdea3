package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.report.Subgroup;
import io.feedaudit.result.Group;
import io.feedaudit.store.Store;
import io.feedaudit.testing.Bodies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the web answers in place of a feed, from the request to the report. */
class OddAnswersTest extends CommandTest {
    private static final String A = "http://a.test/feed";
    private static final String B = "http://b.test/feed?token=k8Zq1vTnB4xLw7Rd";
    private static final String C = "http://c.test/feed";
    private static final String NOTICE = "<title>Tiedote</title><p>Ei käytettävissä: /feed?token=k8Zq1vTnB4xLw7Rd";

    @Test
    void unknownPagesAreShownAndOneCommandDropsJustThose() throws IOException {
        subscribe(web.serve(A, ok("<title>Stop</title>")), web.serve(B, ok(NOTICE)), feedAt(C, "Mine"));
        audit();
        assertThat(rows().get(0).get("detail"))
                .startsWith("The answer is a web page, not a feed, and says \"Stop\".")
                .endsWith("you will be asked.");
        clock.advanceDays(7);
        audit();
        clock.advanceDays(7);
        web.serve(C, ok("<title>Stop</title>"));

        Path notice = folder.resolve("notice");
        String said = audit("--notify-command", "cat >'" + notice + "'").out();

        assertThat(rows()).map(row -> row.get("group")).containsExactly("needs_you", "needs_you", "waiting");
        assertThat(rows("dead_feeds.csv")).hasSize(2);
        assertThat(List.of(said, Files.readString(notice)))
                .allSatisfy(text -> assertThat(text)
                        .contains("Tiedote: Ei käytettävissä: /feed?token=***")
                        .doesNotContain("k8Zq1v"));
        assertThat(said).contains("2 left to you:");
        assertThat(report("report.html")).contains("Tiedote");
        Subgroup unknown =
                Subgroup.of(new Store(out()).lastRun().in(Group.NEEDS_YOU)).get(0);
        assertThat(unknown.offer(Path.of("reports")).orElseThrow().command())
                .endsWith(" decide drop --reason 'Unknown answer'");
        assertThat(runHere("decide", "drop", "--reason", "Unknown answer").exit())
                .isZero();
        assertThat(rows()).map(row -> row.get("action")).containsExactly("drop", "drop", "keep");
    }

    @ParameterizedTest
    @ValueSource(strings = {"200", "403", "503"})
    void aFirewallIsAskedAgainWithALanguage(int status) {
        subscribe(web.serve(A, status(status).withBody("<title>Access denied</title>")));
        web.serveIf(A, "Accept-Language", "en-US,en;q=0.9,*;q=0.8", ok(Bodies.rss("Blog")));
        assertThat(verdicts()).containsExactly("keep ok");
        clock.advanceDays(7);

        assertThat(verdicts()).containsExactly("keep ok");
        assertThat(web.asked()).hasSize(3);
    }

    @Test
    void anEmptyAnswerIsAskedAgainWithALanguageAlsoUnderTheUsersOwnAgent() {
        subscribe(web.serve(A, ok()));
        web.serveIf(A, "Accept-Language", "en-US,en;q=0.9,*;q=0.8", ok(Bodies.rss("Blog")));
        assertThat(verdicts("--user-agent", "Mine")).containsExactly("keep ok");
    }

    @Test
    void aChallengeUnderAnErrorStatusIsReadBeyondItsPictures() {
        subscribe(web.serve(
                A, status(503).withBody("<style>" + "a{}".repeat(100_000) + "</style><p>Verify you are human")));
        assertThat(verdicts("--no-discover")).containsExactly("keep blocked");
    }

    @Test
    void aProvenMoveOutlastsItsRedirectAndItsEntries() {
        subscribe(web.serve(A, status(301).withHeader("Location", feedAt(C, "Mine"))));
        assertThat(verdicts()).containsExactly("replace moved");
        web.serve(A, status(404));
        web.serve(C, ok(Bodies.rss("Mine").replace("Post", "Another").replace("<guid>", "<guid>new-")));
        for (int week = 0; week < 2; week++) {
            clock.advanceDays(7);
            assertThat(verdicts("--no-discover")).containsExactly("replace rediscovered");
            assertThat(row()).containsEntry("new_url", C);
        }
    }

    @Test
    void aFarewellIsFollowedAfterA304Too() {
        String farewell = Bodies.rss("Mine", clock.instant().minus(Duration.ofDays(900)), "")
                .replaceFirst(
                        "<item>",
                        "<item><title>Farewell</title><description>This blog is moving here: " + feedAt(C, "Rambles")
                                + "</description>");
        subscribe(web.serve(A, ok(farewell).withHeader("ETag", "v1")));
        web.serveIf(A, "If-None-Match", "v1", status(304));
        audit();
        clock.advanceDays(7);
        audit();

        assertThat(row()).containsEntry("status", "304").containsEntry("suggestion", C);
    }
}
