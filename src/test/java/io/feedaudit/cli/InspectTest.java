package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Web;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InspectTest extends CommandTest {
    private static final String URL = "http://a.test/feed";

    @Test
    void tellsTheWayTheFeedAndTheVerdictAndWritesNothing() {
        web.serve("http://a.test/old", Web.redirect(301, URL));
        web.serve(URL, ok(Bodies.rss("Blog").replace("Post", "Q&A")));
        web.serve("http://a.test/robots.txt", ok("User-agent: *\nDisallow: /old\n"));
        assertThat(runHere("inspect", "http://a.test/old", "--host-interval", "0")
                        .out())
                .containsSubsequence(
                        "301 in",
                        "200 in",
                        "RSS in UTF-8",
                        "2026-03-01",
                        "line 4, column",
                        "forbids",
                        "replace (moved) with " + URL,
                        "a permanent redirect");
        assertThat(out()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"ETag, 304, honoured, 3", "ETag, 200, ignored, 3", "X-Other, 304, not_offered, 1"})
    void asksTwiceMoreToSeeWhetherValidatorsWork(String header, int repeat, String conditional, int requests)
            throws IOException {
        web.serve(URL, ok(Bodies.rss("Blog")).withHeader(header, "\"v1\""));
        web.serveIf(URL, "If-None-Match", "\"v1\"", status(repeat));
        JsonNode json =
                runHere("inspect", URL, "--json", "--host-interval", "0").json();
        assertThat(Stream.of("/conditional", "/action", "/reason", "/hops/0/url", "/hops/0/status")
                        .map(key -> json.at(key).asText()))
                .containsExactly(conditional, "keep", "ok", URL, "200");
        assertThat(web.requests(URL)).hasSize(requests);
    }

    @Test
    void listsTheFeedsThatAPageLinks() throws IOException {
        web.serve("http://a.test/", ok(Bodies.pageLinking("/feed")));
        assertThat(runHere("inspect", "http://a.test/", "--json", "--no-discover")
                        .json()
                        .at("/linked_feeds/0")
                        .asText())
                .isEqualTo(URL);
    }

    @ParameterizedTest
    @CsvSource({"'', 2, ''", "'<!DOCTYPE rss>', 0, DOCTYPE"})
    void romeReadsTheWholeFeed(String prolog, int entries, String complaint) throws IOException {
        String url = web.serve(
                "http://a.test/feed",
                ok(
                        prolog
                                + "<rss version='2.0'><channel><title>Ann</title><item><title>One</title></item><item><title>Two</title></item></channel></rss>"));

        JsonNode told =
                runHere("inspect", url, "--json", "--host-interval", "0").json();

        assertThat(told.path("action").asText()).isEqualTo("keep");
        assertThat(told.at("/rome/entries").asInt(-1)).isEqualTo(entries);
        assertThat(told.at("/rome/complaint").asText()).contains(complaint);
        assertThat(web.requests(url)).hasSize(1);
    }

    @Test
    void explainsTheFindingsOfTheDemo() {
        runHere("demo");
        Map.of(
                        "craft.example/feed",
                        "The notice is headed \"This feed has moved\"",
                        "tides.example/feed",
                        "No entry has been added or retitled",
                        "films.example/feed",
                        "It has not worked for 60 days",
                        "relay.example/walks",
                        "is at http://night-walks.example/index.xml",
                        "bread.example/feed",
                        "A dropped feed is asked for 90 days more",
                        "www.compilers.example/feed",
                        "the same feed as http://compilers.example/feed")
                .forEach((place, evidence) -> assertThat(run(
                                        "inspect",
                                        "http://" + place,
                                        "--out",
                                        out().resolve("demo").toString())
                                .out())
                        .contains(evidence));
    }

    @Test
    void takesATitleOnceItHasBeenToldWhereTheDemoIs() {
        runHere("demo");
        String demo = out().resolve("demo").toString();
        assertThat(runHere("decide", "keep", "old recipes").err()).contains("as in --out " + demo);
        assertThat(run("inspect", "old recipes", "--out", demo).out())
                .contains("http://recipes.example/feed", "drop (not_found)");
    }

    @Test
    void anAddressThatMayBeMisreadIsLeftAloneHereToo() throws IOException {
        Path list = Files.write(
                folder.resolve("list.csv"), "title,url\nCafé crème,http://a.test/café\n".getBytes(ISO_8859_1));
        feedAt(URL, "Blog");
        runHere(list.toString(), "--no-discover", "--host-interval", "0");
        assertThat(row().get("detail")).contains("encoding had to be guessed", "Save the list as UTF-8");
        assertThat(runHere("inspect", row().get("url"), "--no-discover", "--host-interval", "0")
                        .out())
                .contains("keep (not_found)", "a wrong guess would garble");
    }
}
