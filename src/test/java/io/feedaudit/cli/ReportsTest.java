package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Bodies.rss;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.store.HeldFolder;
import io.feedaudit.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportsTest extends CommandTest {
    private static final String URL = "http://a.test/feed";
    private static final String HEADER =
            "url,status,final_url,checked_at,action,reason,new_url,detail,title,folder,redirects,last_post,strikes,suggestion,elapsed_ms,decision,duplicate_of,source,last_worked,group\r\n";

    @Test
    void theCsvAndTheJsonHoldTheSameRow() throws IOException {
        subscribe(opml(
                "<outline text='Tech'>", outline("A \"b\", c\\d", web.serve(URL, redirect(301, "/2"))), "</outline>"));
        web.serve("http://a.test/2", redirect(302, "/3"));
        feedAt("http://a.test/3", "Blog");
        audit();
        assertThat(report("feed_check_result.csv"))
                .startsWith(
                        HEADER + URL + ",200,http://a.test/3,2026-03-02T06:00:00+00:00,replace,moved,http://a.test/2,")
                .contains(",\"A \"\"b\"\", c\\d\",Tech,301>302,2026-03-01,0,,");
        assertThat(report("dead_feeds.csv")).isEqualTo(HEADER);
        assertThat(new ObjectMapper()
                        .readTree(report("result.json"))
                        .at("/feeds/0")
                        .propertyStream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, cell -> cell.getValue().asText())))
                .isEqualTo(row());
        audit("--excel");
        assertThat(report("dead_feeds.csv")).isEqualTo("\uFEFF" + HEADER);
    }

    @Test
    void aStrangersTextStaysText() {
        String title = "=1+1 <script>alert(1)</script>\u009B2J";
        subscribe(opml(outline(title, web.serve(URL, status(410))), outline("Click", "javascript:alert(1)")));
        assertThat(audit("--no-discover").out()).contains("=1+1 <script>").doesNotContain("\u009B", "\u001B");
        assertThat(row()).containsEntry("title", "'" + title);
        assertThat(report("report.html")).doesNotContain("<script>alert");
        input = report("dead_feeds.csv");
        assertThat(run("list", "-").out())
                .isEqualTo("url,title,folder,site_url\n" + URL + ",'=1+1 <script>alert(1)</script> 2J,,\n");
    }

    @Test
    void onlyTheCleanedListHoldsAPasswordAndOnlyItsOwnerReadsIt() throws IOException {
        web.serve(URL, redirect(301, "/new"));
        web.serveIf(
                "http://a.test/new",
                "Authorization",
                FetchRequest.basic("ann:hunter2"),
                ok(rss("Blog")).withHeader("ETag", "1"));
        subscribe("http://ann:hunter2@a.test/feed");
        assertThat(audit().out()).contains("ann:***@a.test/new").doesNotContain("hunter2");
        Map<String, String> files = files();
        assertThat(files.remove("cleaned.opml")).contains("http://ann:hunter2@a.test/new");
        assertThat(files)
                .containsKey("history.db")
                .allSatisfy((name, text) -> assertThat(text).doesNotContain("hunter2"));
        assertThat(Files.getPosixFilePermissions(out().resolve("cleaned.opml")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aTerminalGetsProgressAndColourUnlessToldOtherwise() {
        subscribe(IntStream.range(0, 20).mapToObj(n -> "file:list" + n).toArray(String[]::new));
        terminal = true;
        assertThat(audit().out())
                .contains("20/20", "\u001B[1;33mNeeds you (20)", "and 5 more in feed_check_result.csv");
        environment.put("NO_COLOR", "1");
        assertThat(audit().out()).contains("Needs you (20)").doesNotContainPattern("\u001B\\[[\\d;]+m");
    }

    @Test
    void theInputIsNeverModifiedEvenIfItIsTheCleanedList() {
        subscribe(feedAt(URL, "Blog"));
        audit();
        web.serve(URL, status(410));
        runHere(out().resolve("cleaned.opml").toString(), "--no-discover");
        assertThat(report("cleaned.opml")).contains(URL);
        assertThat(report("cleaned-2.opml")).doesNotContain(URL);
    }

    @Test
    void aReportThatCannotBeWrittenLeavesTheOthersAndTheHistory() throws IOException {
        subscribe(feedAt(URL, "Blog"));
        audit();
        Files.delete(out().resolve("report.html"));
        Files.createDirectory(out().resolve("report.html"));
        Map<String, String> before = files();
        clock.advanceDays(7);
        assertThat(audit())
                .satisfies(
                        result -> assertThat(result.exit()).isEqualTo(4),
                        result -> assertThat(result.err()).contains("report.html"));
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void aDraftThatCannotBeWrittenLeavesTheHistoryAsItWas() throws IOException {
        subscribe(feedAt(URL, "Blog"));
        audit();
        Files.createDirectories(out().resolve(".report.html.part/in the way"));
        Map<String, String> before = files();
        clock.advanceDays(7);

        assertThat(audit().exit()).isEqualTo(4);
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void anUnwritableFolderIsNoticedBeforeAnyRequest() throws IOException {
        subscribe(feedAt(URL, "Blog"));
        Files.createFile(out());
        assertThat(audit().exit()).isEqualTo(4);
        assertThat(web.asked()).isEmpty();
    }

    @Test
    void aSecondRunOnTheSameFolderIsRefused() {
        subscribe(feedAt(URL, "Blog"));
        try (HeldFolder held = new Store(out()).hold()) {
            assertThat(audit().err()).contains("another run is using " + out());
        }
        assertThat(web.asked()).isEmpty();
        assertThat(audit().exit()).isZero();
    }

    @Test
    void aReadersOwnKindOfEntryIsNoNewsButAMistypedAddressIs() {
        subscribe(feedAt("http://a.test/feed", "Ann"));
        audit();
        subscribe("http://a.test/feed", "exec:~/bin/mail-feed", "htp://b.test/feed");

        assertThat(audit().out()).contains("1 not checked: htp://b.test/feed").doesNotContain("exec:");
    }
}
