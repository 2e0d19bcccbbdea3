package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.delete;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.put;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Web.redirect;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import io.feedaudit.fetch.http.HopRequest;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The stubs have the shape of a real Miniflux's answers, on both of its APIs. */
class ReadersTest extends CommandTest {
    private static final String READER = "http://reader.test";
    private static final String MOVED = "http://a.test/old";
    private static final String NEW = "http://a.test/new";
    private static final String GONE = "http://b.test/gone";
    private static final String EDIT = "/reader/api/0/subscription/edit";

    @BeforeEach
    void sites() {
        web.serve(MOVED, redirect(301, NEW));
        feedAt(NEW, "Blog");
        web.serve(GONE, status(410));
        environment.putAll(Map.of("FEED_AUDIT_READER_USER", "ann", "FEED_AUDIT_READER_PASSWORD", "hunter2"));
        web.stub("reader.test", put(anyUrl()).willReturn(status(201).withBody("{}")));
        web.stub("reader.test", delete(anyUrl()).willReturn(status(204)));
    }

    @Test
    void minifluxGetsAPlanThenABackupAndTheChangesAndThenNothing() throws IOException {
        miniflux(feed(1, MOVED, ""), feed(2, GONE, ""));
        auditFrom("--miniflux");
        assertThat(apply("--miniflux").out()).contains("change " + MOVED + " to " + NEW, "disable " + GONE, "--yes");
        assertThat(changes()).isEmpty();

        assertThat(apply("--miniflux", "--yes").exit()).isZero();
        assertThat(changes())
                .containsExactly(
                        "PUT /v1/feeds/1 {\"feed_url\":\"" + NEW + "\"}", "PUT /v1/feeds/2 {\"disabled\":true}");
        Path backup = out().resolve("backup-20260302T060000Z.opml");
        assertThat(backup).content().contains(MOVED, GONE);
        assertThat(Files.getPosixFilePermissions(backup)).isEqualTo(PosixFilePermissions.fromString("rw-------"));

        miniflux(feed(1, NEW, ""), feed(2, GONE, ", \"disabled\": true"));
        assertThat(apply("--miniflux", "--yes").out()).contains("Nothing to change");
        assertThat(changes()).hasSize(2);
    }

    @Test
    void aFailedCallNeitherStopsNorHidesTheOthers() {
        miniflux(feed(1, MOVED, ""), feed(2, GONE, ""));
        web.stub(
                "reader.test",
                put("/v1/feeds/1")
                        .willReturn(status(400).withBody("{\"error_message\": \"This feed already exists.\"}")));
        web.serve(READER + "/v1/feeds/2/entries?starred=true&limit=1", okJson("{\"total\": 0}"));
        auditFrom("--miniflux");
        Result result = apply("--miniflux", "--yes", "--delete");
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains(MOVED, "already exists");
        assertThat(changes()).hasSize(2).endsWith("DELETE /v1/feeds/2 ");
    }

    @Test
    void aSubscriptionThatChangedSinceTheAuditIsSkipped() {
        miniflux(feed(2, GONE, ""));
        auditFrom("--miniflux");
        miniflux(feed(2, "http://b.test/mended", ""));
        assertThat(apply("--miniflux", "--yes").out()).contains("skip " + GONE);
        assertThat(changes()).isEmpty();
    }

    @Test
    void aResultOfFormatOneStillApplies() throws IOException {
        miniflux(feed(1, MOVED, ""), feed(2, GONE, ""));
        try (InputStream stored = getClass().getResourceAsStream("result-format-1.json")) {
            Files.copy(stored, Files.createDirectories(out()).resolve("result.json"));
        }
        assertThat(apply("--miniflux").out()).contains("change " + MOVED + " to " + NEW, "disable " + GONE);
    }

    @Test
    void aFeedIsAskedAsTheReaderAsksAndItsSecretsAreNotStored() throws IOException {
        miniflux(
                feed(
                        1,
                        NEW,
                        ", \"username\": \"bob\", \"password\": \"s3cret\", \"cookie\": \"id=s3cret\", \"user_agent\": \"Mine/1\", \"parsing_error_count\": 3"));
        auditFrom("--miniflux");
        assertThat(web.requests(NEW))
                .map(
                        request -> request.getHeader("Authorization"),
                        request -> request.getHeader("Cookie"),
                        request -> request.getHeader("User-Agent"))
                .containsExactly(tuple(HopRequest.basic("bob:s3cret"), "id=s3cret", "Mine/1"));
        assertThat(row())
                .containsEntry("folder", "Tech")
                .hasEntrySatisfying("detail", detail -> assertThat(detail).contains("given up"));
        assertThat(files().values()).noneMatch(text -> text.contains("s3cret"));
    }

    /** Together they have more JSON than may be held at once, as 10,000 real feeds do. */
    @Test
    void aLongListIsReadOneFeedAtATime() {
        String padding = ", \"other\": [" + "0,".repeat(300_000) + "0]";
        miniflux(IntStream.range(0, 4)
                .mapToObj(n -> feed(n, "query:Unread " + n, padding))
                .toArray(String[]::new));
        auditFrom("--miniflux");
        assertThat(rows()).hasSize(4);
    }

    @Test
    void aRefusedLoginIsExitFour() {
        web.serve(READER + "/v1/feeds", status(401).withBody("{\"error_message\": \"access unauthorized\"}"));
        Result result = runHere("--miniflux", READER);
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("401", "access unauthorized");
    }

    private static String feed(int id, String url, String more) {
        return "{\"id\": %d, \"user_id\": 1, \"feed_url\": \"%s\", \"site_url\": \"\", \"title\": \"Blog\", \"category\": {\"id\": 2, \"title\": \"Tech\"}%s}"
                .formatted(id, url, more);
    }

    private void miniflux(String... feeds) {
        web.serveIf(
                READER + "/v1/feeds", "Authorization", HopRequest.basic("ann:hunter2"), okJson(Arrays.toString(feeds)));
    }

    @Test
    void googleReaderSubscribesInTheSameFolderAndSetsTheOldOneAside() {
        String auth = "GoogleLogin auth=ann/token";
        String list = "/reader/api/0/subscription/list?output=json";
        String listed =
                "{\"id\": \"feed/%d\", \"title\": \"Blog\", \"url\": \"%s\", \"categories\": [{\"id\": \"user/1/label/Tech\", \"label\": \"Tech\", \"type\": \"folder\"}]}";
        web.stub(
                "reader.test",
                post("/accounts/ClientLogin")
                        .withRequestBody(equalTo("Email=ann&Passwd=hunter2"))
                        .willReturn(ok("SID=ann/token\nLSID=ann/token\nAuth=ann/token\n")));
        web.serveIf(READER + "/reader/api/0/token", "Authorization", auth, ok("ann/token"));
        web.serve(READER + "/reader/api/0/subscription/export", okJson("[]"));
        web.serve(READER + list, okJson("{\"subscriptions\": [" + listed.formatted(1, MOVED) + "]}"));
        web.stub(
                "reader.test",
                post(EDIT)
                        .withHeader("Authorization", equalTo(auth))
                        .inScenario("move")
                        .willSetStateTo("added")
                        .willReturn(ok("OK")));
        web.stub(
                "reader.test",
                get(list)
                        .inScenario("move")
                        .whenScenarioStateIs("added")
                        .willReturn(okJson("{\"subscriptions\": "
                                + List.of(listed.formatted(1, MOVED), listed.formatted(2, NEW)) + "}")));
        auditFrom("--greader");

        assertThat(apply("--greader", "--yes").exit()).isZero();
        assertThat(changes())
                .map(change -> change.replace("POST " + EDIT + " T=ann/token&", ""))
                .containsExactly(
                        "ac=subscribe&s=feed/" + NEW + "&t=Blog&a=user/-/label/Tech",
                        "ac=edit&s=feed/1&a=user/-/label/Dead feeds");
    }

    private void auditFrom(String api) {
        Result result = runHere(api, READER, "--host-interval", "0", "--no-discover");
        assertThat(result.exit()).as(result.err()).isZero();
    }

    private Result apply(String api, String... options) {
        return runHere(Stream.concat(Stream.of("apply", api, READER), Stream.of(options))
                .toArray(String[]::new));
    }

    private List<String> changes() {
        return web.requests().stream()
                .filter(request -> !request.getMethod().getName().equals("GET")
                        && !request.getUrl().endsWith("ClientLogin"))
                .map(ReadersTest::words)
                .toList();
    }

    private static String words(LoggedRequest request) {
        return request.getMethod() + " " + request.getUrl() + " " + URLDecoder.decode(request.getBodyAsString(), UTF_8);
    }
}
