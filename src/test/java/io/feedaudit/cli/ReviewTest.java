package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The review's server, without a browser. */
class ReviewTest extends CommandTest {
    private static final String WORKS = "http://a.test/works";
    private static final String GONE = "http://a.test/gone";

    private RunningReview review;
    private URI home;

    @AfterEach
    void endReview() throws InterruptedException {
        if (review != null) {
            review.close();
        }
    }

    @Test
    void onlyTheTokenUnderItsOwnHostAndOriginGetsIn() throws Exception {
        start();
        String own = "Host: " + home.getAuthority();
        assertThat(ask("GET " + home.getPath(), own, ""))
                .startsWith("HTTP/1.1 200")
                .contains(GONE)
                .containsIgnoringCase("Referrer-Policy: no-referrer")
                .containsIgnoringCase("Cache-Control: no-store")
                .contains("frame-ancestors 'none'");
        String drop = choice("drop", WORKS);
        assertThat(List.of(
                        ask("GET /", own, ""),
                        ask("GET /cleaned", own, ""),
                        ask("GET /" + "0".repeat(32) + "/", own, ""),
                        ask("GET " + home.getPath(), "Host: other.test:" + home.getPort(), ""),
                        ask("POST /decide", own, drop),
                        ask("POST " + home.getPath() + "decide", own + "\r\nOrigin: http://other.test", drop)))
                .allSatisfy(answer ->
                        assertThat(answer).startsWith("HTTP/1.1 403").doesNotContain("a.test", home.getPath()));
        assertThat(actions()).containsExactly("keep", "drop");
    }

    @Test
    void aGetChangesNothing() throws Exception {
        start();
        Map<String, String> before = files();
        assertThat(get("cleaned")).contains("filename=\"cleaned.opml\"", WORKS).doesNotContain(GONE);
        assertThat(get("")).startsWith("HTTP/1.1 200");
        assertThat(ask("GET " + home.getPath() + "decide", "Host: " + home.getAuthority(), choice("drop", WORKS)))
                .startsWith("HTTP/1.1 404");
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void undoPutsBackEachEarlierDecisionWithItsNote() throws Exception {
        start();
        Files.writeString(
                out().resolve("decisions.csv"), "url,decision,new_url,note\n" + GONE + ",keep,,a favourite\n");
        post("decide", choice("drop", WORKS, GONE));
        assertThat(actions()).containsExactly("drop", "drop");
        post("decide", choice("clear", GONE));
        assertThat(post("undo", undoing(2))).contains("Undone: " + GONE);
        assertThat(post("undo", undoing(1))).contains("Undone: 2 feeds");
        assertThat(post("undo", undoing(1))).contains("Nothing was undone");
        assertThat(report("decisions.csv"))
                .contains(GONE + ",keep,,a favourite")
                .doesNotContain(",drop");
        assertThat(actions()).containsExactly("keep", "keep");
    }

    @Test
    void undoSeesAndPutsBackTheDropOfALastCopyThatDoesNotHold() throws Exception {
        String twin = feedAt("http://a.test/twin", "Blog");
        subscribe(feedAt(WORKS, "Blog"), twin);
        audit();
        open("--no-open");
        post("decide", choice("drop", twin));
        runHere("decide", "drop", WORKS);
        String dormant = report("decisions.csv");
        post("decide", choice("keep", twin));
        post("undo", undoing(2));
        assertThat(report("decisions.csv")).isEqualTo(dormant);
        assertThat(post("undo", undoing(1))).contains("Undone: " + twin);
        assertThat(report("decisions.csv")).doesNotContain(twin);
    }

    @Test
    void aSweepThatKeepsSparesAnAddressThatWasEntered() throws Exception {
        start();
        runHere("decide", "replace", GONE, "--to", feedAt("http://b.test/feed", "Other"));
        String sweep = choice("keep", WORKS, GONE).replace("}", ",\"sweep\":true}");
        assertThat(post("consider", sweep)).contains("[\"" + WORKS + "\"]");
        assertThat(row()).containsEntry("decision", "");
        post("decide", sweep);
        assertThat(rows()).map(row -> row.get("decision")).containsExactly("keep", "replace");
    }

    @Test
    void aChoiceOnAnOlderAuditOrOneThatMakesNoSenseIsRefused() throws Exception {
        start();
        String onTheOldPage = choice("drop", WORKS);
        assertThat(post("decide", "{")).contains("400", "not JSON");
        assertThat(post("decide", choice("burn", WORKS))).contains("400", "keep, drop, replace or clear");
        assertThat(post("decide", choice("replace", WORKS, GONE).replace("}", ",\"to\":\"http://b.test/\"}")))
                .contains("400", "only one feed");
        assertThat(post("decide", choice("replace", GONE).replace("}", ",\"to\":\"ftp://b.test/\"}")))
                .contains("400", "is not a web address");
        clock.advanceDays(7);
        audit("--no-discover");
        assertThat(post("decide", onTheOldPage)).contains("400", "a newer audit has finished");
        assertThat(actions()).containsExactly("keep", "drop");
    }

    @Test
    void ticksHoldForTheSameExportButNotForAFreshOneThatStillHasTheFeed() throws Exception {
        start();
        post("tick", choice("", GONE).replace("}", ",\"ticked\":true}"));
        clock.advanceDays(7);
        audit("--no-discover");
        assertThat(post("finish", choice(""))).contains("\"ticked\":true");
        subscribe(GONE, WORKS, feedAt("http://a.test/new", "New"));
        audit("--no-discover");
        assertThat(post("finish", choice(""))).contains("\"ticked\":false");
    }

    @Test
    void thePageEndsInTheCommandThatAppliesIt() throws Exception {
        Path list = Files.writeString(folder.resolve("my list.txt"), feedAt(WORKS, "Blog"));
        runHere(list.toString());
        open("--no-open");
        String command = "feed-audit apply --list '" + list + "' --out " + out();
        assertThat(Jsoup.parse(get("")).select("#finish code").eachText()).containsExactly(command, command + " --yes");
        assertThat(Jsoup.parse(get("")).select("#by-hand")).isEmpty();
    }

    @Test
    void theBrowserIsStartedWithAnAddressThatWorksOnce() throws Exception {
        Path opened = folder.resolve("opened");
        Path browser = Files.writeString(folder.resolve("browser"), "echo \"$1\" >'" + opened + "'\n");
        environment.put("BROWSER", "sh " + browser);
        subscribe(feedAt(WORKS, "Blog"));
        audit();
        open();
        eventually(() -> assertThat(opened).content().endsWith("/\n"));
        String ticket = URI.create(Files.readString(opened).strip()).getPath();
        assertThat(ticket).isNotEqualTo(home.getPath());
        assertThat(ask("GET " + ticket, "Host: " + home.getAuthority(), "")).contains("303", review.address);
        assertThat(ask("GET " + ticket, "Host: " + home.getAuthority(), "")).startsWith("HTTP/1.1 403");
    }

    @Test
    void whatKeepsItFromStartingIsNamed() throws IOException {
        assertThat(runHere("review").err()).contains("there is no audit in " + out());
        subscribe(feedAt(WORKS, "Blog"));
        audit();
        assertThat(runHere("review", "--port", "70000").err()).contains("--port must be from 0 to 65535");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Result result = runHere("review", "--port", Integer.toString(taken.getLocalPort()));
            assertThat(result.exit()).isEqualTo(4);
            assertThat(result.err()).contains("cannot listen on port " + taken.getLocalPort());
        }
    }

    private void start() throws InterruptedException {
        subscribe(feedAt(WORKS, "Blog"), web.serve(GONE, status(410)));
        audit("--no-discover");
        open("--no-open");
    }

    private void open(String... options) throws InterruptedException {
        review = new RunningReview(this, options);
        home = URI.create(review.address);
    }

    private List<String> actions() {
        return rows().stream().map(row -> row.get("action")).toList();
    }

    private String choice(String decision, String... urls) throws IOException {
        return new ObjectMapper()
                .writeValueAsString(
                        Map.of("startedAt", clock.instant().getEpochSecond(), "decision", decision, "urls", urls));
    }

    private String undoing(int step) throws IOException {
        return choice("").replace("}", ",\"step\":" + step + "}");
    }

    private String get(String route) throws IOException {
        return ask("GET " + home.getPath() + route, "Host: " + home.getAuthority(), "");
    }

    private String post(String route, String body) throws IOException {
        return ask("POST " + home.getPath() + route, "Host: " + home.getAuthority(), body);
    }

    /** By hand, since HTTP clients choose the Host themselves. */
    private String ask(String line, String headers, String body) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), home.getPort())) {
            String request = "%s HTTP/1.1\r\n%s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
                    .formatted(line, headers, body.length(), body);
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
