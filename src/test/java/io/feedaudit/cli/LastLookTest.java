package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.audit.schedule.FollowUps;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.store.History;
import io.feedaudit.store.Store;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LastLookTest extends CommandTest {
    private static final String URL = "http://a.test/feed";

    @ParameterizedTest
    @CsvSource({"User-Agent, " + FollowUps.BROWSER, "Cookie, pass=1"})
    void whatAFeedNeededIsUsedAtOnceNextWeek(String header, String value) {
        subscribe(web.serve(URL, status(404).withHeader("Set-Cookie", "pass=1")));
        web.serveIf(URL, header, value, ok(Bodies.rss("Blog")));
        assertThat(verdicts()).containsExactly("keep ok");
        clock.advanceDays(7);

        assertThat(verdicts()).containsExactly("keep ok");
        assertThat(web.asked()).hasSize(3);
    }

    @Test
    void aServerThatChokesOnValidatorsIsAskedWithout() {
        subscribe(web.serve(URL, ok(Bodies.rss("Blog")).withHeader("ETag", "v1")));
        web.serveIf(URL, "If-None-Match", "v1", status(412));
        audit();

        assertThat(verdicts()).containsExactly("keep ok");
        assertThat(web.requests())
                .map(request -> request.getHeader("If-None-Match"))
                .containsExactly(null, "v1", null);
    }

    @Test
    void aUserAgentThatTheUserChoseStays() {
        subscribe(web.serve(URL, status(404)));

        assertThat(verdicts("--user-agent", "Mine", "--no-discover")).containsExactly("drop not_found");
        assertThat(web.requests())
                .map(request -> request.getHeader("User-Agent"))
                .containsExactly("Mine", "Mine");
    }

    @Test
    void aDropSaysWhatWasTried() {
        subscribe(feedAt("http://b.test/feed", "Witness"), URL);

        assertThat(verdicts()).containsExactly("keep ok", "drop no_such_host");
        assertThat(rows().get(1)).containsEntry("detail", "The name a.test does not exist. Unsubscribe from it.");
        assertThat(new Store(out()).lastRun().rows().get(1).checked().evidence())
                .contains("asked twice", "on a new connection", "while other hosts answered");
    }

    @Test
    void aLocalNameThatDoesNotResolveIsElsewhere() {
        subscribe("http://nas.lan/feed");

        assertThat(verdicts("--assume-online")).containsExactly("keep blocked");
    }

    @Test
    void aSoundFeedThatOurDeadlineCutsIsJudgedByItsBeginning() throws IOException {
        String start = Bodies.rss("Blog").replace("</channel></rss>", "<item><title>");
        try (RawServer server = new RawServer((head, client) -> {
            RawServer.send(client, "HTTP/1.1 200 OK\r\nETag: v1\r\nContent-Length: 99999\r\n\r\n" + start);
            client.getInputStream().readAllBytes();
        })) {
            web.route("a.test", server.port());
            subscribe(URL);

            assertThat(verdicts("--timeout", "5")).containsExactly("keep ok");
            assertThat(new History(out())
                            .recall()
                            .of(Subscription.of(URL))
                            .reading()
                            .validators()
                            .etag())
                    .isEqualTo("v1");
        }
    }

    @Test
    void inspectMakesTheSameAttemptsAndShowsEach() throws IOException {
        web.serve(URL, status(406));
        web.serveIf(URL, "User-Agent", FollowUps.BROWSER, ok(Bodies.rss("Blog")));

        assertThat(runHere("inspect", URL, "--host-interval", "0").out())
                .containsSubsequence("406", "User-Agent", "200", "keep (ok)");
        assertThat(runHere("inspect", URL, "--host-interval", "0", "--json")
                        .json()
                        .path("attempts"))
                .hasSize(2);
    }
}
