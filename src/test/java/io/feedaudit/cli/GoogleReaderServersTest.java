package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static io.feedaudit.testing.Web.redirect;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Bodies;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The FreshRSS stubs repeat what a real 1.25 answered. Those of the other servers follow their source. */
class GoogleReaderServersTest extends CommandTest {
    private static final String HOST = "reader.test";
    private static final String API = "/reader/api/0/";
    private static final String OLD = "http://a.test/feed.xml";
    private static final String NEW = "http://a.test/new.xml";
    private static final String TITLE = "Bob & Ann <3";

    @BeforeEach
    void server() {
        environment.putAll(Map.of("FEED_AUDIT_READER_USER", "ann", "FEED_AUDIT_READER_PASSWORD", "hunter2"));
        web.stub(HOST, post("/accounts/ClientLogin").willReturn(ok("SID=ann/1\nLSID=null\nAuth=ann/1\n")));
        web.stub(HOST, post(API + "subscription/edit").willReturn(ok("OK")));
        answer("token", "T1");
        answer("stream/items/ids", "{\"itemRefs\":[]}");
        answer("subscription/list", list(listed(1, OLD, "Tech")));
        newestEntryArrived(90);
        feedAt(NEW, TITLE);
    }

    @Test
    void freshRssGivesTrueTitlesAndSettingsOnlyInItsExport() {
        freshRss();
        feedAt(OLD, TITLE);

        Result result = auditReader();

        assertThat(result.err()).contains("archived feeds");
        assertThat(row()).containsEntry("title", TITLE);
        assertThat(report("cleaned.opml"))
                .contains("xmlns:frss=", "frss:cssFullContent=\"article\"", "Bob &amp; Ann &lt;3");
    }

    @ParameterizedTest
    @CsvSource({"29, keep", "31, drop"})
    void aFeedFromWhichFreshRssGetsEntriesIsKept(int days, String action) {
        freshRss();
        newestEntryArrived(days);
        web.serve(OLD, status(404));

        auditReader();

        assertThat(row()).containsEntry("action", action);
    }

    @Test
    void aPermanentRedirectIsLeftToFreshRss() {
        freshRss();
        web.serve(OLD, redirect(301, NEW));
        auditReader();

        assertThat(apply("--delete").out()).contains(TITLE, "left to FreshRSS");
        assertThat(changes()).isEmpty();
    }

    @Test
    void anotherMoveIsImportedWithItsSettingsAndItsStarsAreNotDeleted() {
        freshRss();
        answer("stream/items/ids", "{\"itemRefs\":[{\"id\":\"1790440566123456\"}]}");
        web.stub(
                HOST,
                post(urlPathEqualTo(API + "stream/items/contents"))
                        .willReturn(okJson("{\"items\":[{\"origin\":{\"streamId\":\"feed/1\"}}]}")));
        web.stub(
                HOST,
                post(API + "subscription/import")
                        .inScenario("import")
                        .willSetStateTo("done")
                        .willReturn(ok("OK")));
        web.stub(
                HOST,
                get(urlPathEqualTo(API + "subscription/list"))
                        .inScenario("import")
                        .whenScenarioStateIs("done")
                        .willReturn(okJson(list(listed(1, OLD, "Tech"), listed(2, NEW, "Tech")))));
        announceTheMove();
        auditReader();

        assertThat(apply("--delete").out()).contains("1 star", "--delete-starred");
        assertThat(changes()).hasSize(2).endsWith("ac=edit&s=feed/1&a=user/-/label/Dead feeds");
        assertThat(changes().get(0))
                .contains(
                        "xmlUrl=\"" + NEW, "frss:filtersActionRead=\"intitle:ads\"", "Bob &amp; Ann &lt;3", "\"Tech\"");
    }

    @Test
    void aFeedThatWasSetAsideForItsSuccessorIsNoLongerReported() {
        freshRss();
        answer("subscription/list", list(listed(1, OLD, "Dead feeds"), listed(2, NEW, "Tech")));
        announceTheMove();

        assertThat(auditReader().out()).doesNotContain(OLD, "duplicate").contains("1 set aside in your reader");
    }

    @Test
    void whereLabelsAddUpTheOldOneIsRemovedInACallOfItsOwn() {
        web.stub(
                HOST,
                post(API + "subscription/edit")
                        .inScenario("labels")
                        .willSetStateTo("two")
                        .willReturn(ok("OK")));
        web.stub(
                HOST,
                get(urlPathEqualTo(API + "subscription/list"))
                        .inScenario("labels")
                        .whenScenarioStateIs("two")
                        .willReturn(okJson(list(listed(1, OLD, "Tech", "Dead feeds")))));
        web.serve(OLD, status(410));
        auditReader();

        apply();

        assertThat(changes())
                .containsExactly("ac=edit&s=feed/1&a=user/-/label/Dead feeds", "ac=edit&s=feed/1&r=user/-/label/Tech");
    }

    @Test
    void commaFeedIsSentNoRemovalWhichWouldLeaveTheFeedInNoFolder() {
        web.serve(OLD, status(410));
        auditReader();

        apply();

        assertThat(changes()).containsExactly("ac=edit&s=feed/1&a=user/-/label/Dead feeds");
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 2", "0, 4, 1"})
    void freshApiAnswersASubscriptionWithJson(int numResults, int exit, int calls) {
        web.stub(
                HOST,
                post(API + "subscription/edit")
                        .withRequestBody(containing("ac=subscribe"))
                        .inScenario("add")
                        .willSetStateTo("results " + numResults)
                        .willReturn(okJson("{\"numResults\":" + numResults + ",\"streamId\":\"feed/2\"}")));
        web.stub(
                HOST,
                get(urlPathEqualTo(API + "subscription/list"))
                        .inScenario("add")
                        .whenScenarioStateIs("results 1")
                        .willReturn(okJson(list(listed(1, OLD, "Tech"), listed(2, NEW, "Tech")))));
        web.serve(OLD, redirect(301, NEW));
        web.serve(NEW, ok(Bodies.rss("Bob ＆ Ann ＜3")));
        auditReader();

        assertThat(runHere("apply", "--greader", "http://" + HOST, "--yes").exit())
                .isEqualTo(exit);
        assertThat(changes()).hasSize(calls);
    }

    private void freshRss() {
        answer("subscription/export", """
        <?xml version="1.0" encoding="UTF-8"?>
        <opml xmlns:frss="https://freshrss.org/opml" version="2.0">
          <head><title>FreshRSS</title></head>
          <body>
            <outline text="Tech">
              <outline text="Bob &amp; Ann &lt;3" type="rss" xmlUrl="%s" frss:filtersActionRead="intitle:ads" frss:cssFullContent="article"/>
            </outline>
          </body>
        </opml>
        """.formatted(OLD));
    }

    private void announceTheMove() {
        web.serve(OLD, ok("<?xml version='1.0'?><redirect><newLocation>" + NEW + "</newLocation></redirect>"));
    }

    private void newestEntryArrived(int daysAgo) {
        long micros = clock.instant().minus(Duration.ofDays(daysAgo)).toEpochMilli() * 1000;
        answer(
                "unread-count",
                "{\"unreadcounts\":[{\"id\":\"feed/1\",\"count\":0,\"newestItemTimestampUsec\":\"" + micros + "\"}]}");
    }

    private static String listed(int id, String url, String... folders) {
        return "{\"id\":\"feed/%d\",\"title\":\"Bob ＆ Ann ＜3\",\"url\":\"%s\",\"categories\":%s}"
                .formatted(
                        id,
                        url,
                        Stream.of(folders)
                                .map(folder -> "{\"id\":\"user/-/label/%1$s\",\"label\":\"%1$s\"}".formatted(folder))
                                .toList());
    }

    private static String list(String... feeds) {
        return "{\"subscriptions\":" + List.of(feeds) + "}";
    }

    private void answer(String path, String body) {
        web.stub(HOST, get(urlPathEqualTo(API + path)).willReturn(ok(body)));
    }

    private Result auditReader() {
        Result result = runHere("--greader", "http://" + HOST, "--host-interval", "0", "--no-discover");
        assertThat(result.exit()).as(result.err()).isZero();
        return result;
    }

    private Result apply(String... options) {
        Result result =
                runHere(Stream.concat(Stream.of("apply", "--greader", "http://" + HOST, "--yes"), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(result.exit()).as(result.err()).isZero();
        return result;
    }

    private List<String> changes() {
        return web.requests().stream()
                .filter(request -> request.getUrl().matches(".*/subscription/(edit|import)"))
                .map(request ->
                        URLDecoder.decode(request.getBodyAsString(), UTF_8).replace("T=T1&", ""))
                .toList();
    }
}
