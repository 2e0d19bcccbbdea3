package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Bodies.rss;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.store.HeldFolder;
import io.feedaudit.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportsTest extends CommandTest {
    private static final String URL = "http://a.test/feed";
    private static final String HEADER =
            "url,status,final_url,checked_at,action,reason,new_url,detail,title,folder,redirects,last_post,strikes,suggestion,elapsed_ms,decision,duplicate_of,source,last_worked,group,feed_title,posts_per_month\r\n";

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
        assertThat(row()).containsEntry("title", "'=1+1 <script>alert(1)</script> 2J");
        assertThat(report("report.html")).doesNotContain("<script>alert");
        input = report("dead_feeds.csv");
        assertThat(run("list", "-").out())
                .isEqualTo("url,title,folder,site_url\n" + URL + ",'=1+1 <script>alert(1)</script> 2J,,\n");
    }

    @Test
    void onlyTheListsHoldAPasswordAndOnlyTheirOwnerReadsThem() throws IOException {
        web.serve(URL, redirect(301, "/new"));
        web.serveIf(
                "http://a.test/new",
                "Authorization",
                HopRequest.basic("ann:hunter2"),
                ok(rss("Blog")).withHeader("ETag", "1"));
        subscribe("http://ann:hunter2@a.test/feed");
        assertThat(audit().out()).contains("ann:***@a.test/new").doesNotContain("hunter2");
        Map<String, String> files = files();
        for (String list : List.of("cleaned.opml", "to_import.opml")) {
            assertThat(files.remove(list)).contains("http://ann:hunter2@a.test/new");
            assertThat(Files.getPosixFilePermissions(out().resolve(list)))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
        assertThat(files)
                .containsKey("history.db")
                .allSatisfy((name, text) -> assertThat(text).doesNotContain("hunter2"));
    }

    @Test
    void aTerminalGetsProgressAndColourUnlessToldOtherwise() {
        subscribe(IntStream.range(0, 20).mapToObj(n -> "file:list" + n).toArray(String[]::new));
        terminal = true;
        assertThat(audit().out()).contains("20/20", "\u001B[1;33mNeeds you (20)", "and 10 more");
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

    @Test
    void aSpreadsheetThatSplitsAtSemicolonsOrTabsFindsNoFormula() {
        web.serve("http://a.test/x;=2", status(410));
        subscribe(opml(
                "<outline text=' -top'>",
                outline("x;=4+4", "http://a.test/x;=2"),
                outline("y&#9;@SUM(1);; \"+1", web.serve(URL, status(410))).replace("&amp;#9;", "&#9;"),
                "</outline>"));
        audit("--no-discover");
        for (String file : List.of("feed_check_result.csv", "dead_feeds.csv", "to_remove.csv")) {
            assertThat(report(file))
                    .contains("x;'=4+4", "/x;%3D2", "y @SUM")
                    .doesNotContainPattern("(?m)(^|[,;\t])[ \"]*[=+@-]");
        }
    }

    @Test
    void theSummaryMasksATokenAndItsCommandStillFindsTheFeed() throws IOException {
        String url = web.serve(URL + "?auth=letmein", status(403));
        subscribe(opml(
                outline("A long title ".repeat(4) + url, url),
                outline("Gone", web.serve(URL + "?key=letmein", status(410)))));
        String masked = URL + "?auth=***";
        assertThat(audit("--no-discover").out())
                .contains("decide keep '" + masked + "' --out")
                .doesNotContain("letm");
        assertThat(Files.getPosixFilePermissions(out().resolve("to_remove.csv")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));

        assertThat(runHere("history", masked).out()).contains("blocked");
        assertThat(runHere("inspect", masked, "--host-interval", "0").out()).contains("keep (blocked)");
        assertThat(runHere("decide", "drop", masked).exit()).isZero();
        assertThat(row()).containsEntry("action", "drop");
        assertThat(web.asked()).noneMatch(asked -> asked.contains("*"));
    }

    @Test
    void whatNeedsTheUserComesFirstAndWhatSettlesItselfIsALine() {
        subscribe(opml(
                outline("Flaky", web.serve("http://f.test/feed", status(500))),
                outline(
                        "Quiet",
                        web.serve("http://q.test/feed", ok(rss("Quiet", Instant.parse("2020-01-01T00:00:00Z"), "")))),
                outline("Dead", web.serve(URL, status(410))),
                outline("Walled", web.serve("http://w.test/feed", status(401)))));
        String counts = "4 feeds: 1 needs you, 1 to drop, 1 waiting, 1 silent";
        assertThat(audit("--no-discover").out())
                .startsWith("Needs you (1)")
                .containsSubsequence("Walled", "Drop (1)", "Dead", "Waiting (1)", "2026-03-14", "Silent (1)", counts)
                .doesNotContain("Flaky", "Quiet");
        assertThat(report("summary.md"))
                .containsSubsequence(
                        counts,
                        "### Needs you (1)",
                        "### Drop (1)",
                        "<details>",
                        "Waiting (1)",
                        "Flaky",
                        "<details>",
                        "Silent (1)",
                        "Quiet");
    }

    @Test
    void theDemoIsShortAndItsPlanIsGroupedWithoutCodes() {
        assertThat(runHere("demo").out().lines()).hasSizeBetween(40, 70);
        assertThat(run("apply", "--out", out().resolve("demo").toString()).out())
                .containsSubsequence(
                        "To add or put back (1)",
                        "(Came back)",
                        "To give another address (3)",
                        "(Moved, line",
                        "To take out (5)",
                        "(Site no longer exists, line")
                .doesNotContainPattern("\\([a-z]+_[a-z]+");
    }

    @Test
    void theDemoSaysEachFindingInTwoPlainSentences() {
        assertThat(runHere("demo", "--all").out())
                .doesNotContainPattern("(?i)unread(?!-for)|gone quiet|last look|strike")
                .contains(
                        "It holds only a notice that it has moved.",
                        "Its entries have been the same since 2025-01-26",
                        "(403); it last worked on 2025-01-26.",
                        "decide drop --unread-for 60d",
                        "It was removed as dead, and works again.",
                        "it may go on at another address");
        assertThat(rows("demo/feed_check_result.csv"))
                .map(row -> row.get("detail"))
                .filteredOn(detail -> !detail.isEmpty())
                .hasSizeGreaterThan(25)
                .allSatisfy(detail -> {
                    assertThat(detail).hasSizeLessThan(180).doesNotContainPattern("strike|witness|succession");
                    assertThat(detail.split("\\. ", -1)).hasSize(2);
                });
    }

    @Test
    void aWaitingFeedIsNamedOnRequestAndWhereItClosesAGate() {
        subscribe(opml(outline("Flaky", web.serve(URL, status(400)))));
        assertThat(audit("--no-discover", "--no-history", "--all").out())
                .contains("Flaky", "still fails on 2026-03-14");
        Result gated = audit("--no-discover", "--no-history", "--fail-on", "waiting");
        assertThat(gated.exit()).isEqualTo(1);
        assertThat(gated.out()).contains("Flaky", "Failing because of 1 feed (--fail-on waiting).");
    }

    @Test
    void aGateClosesOnADuplicateAndOnABrokenList() {
        String sound = opml(outline("A and B", feedAt(URL, "Blog")));
        subscribe(sound);
        assertThat(audit("--fail-on", "duplicate,broken_list,needs_you").exit()).isZero();
        subscribe(sound.replace(" and ", " & "));
        assertThat(audit("--fail-on", "duplicate").exit()).isZero();
        Result broken = audit("--fail-on", "broken_list");
        assertThat(broken.exit()).isEqualTo(1);
        assertThat(broken.out()).contains("a list that is not well-formed");
        subscribe(URL, feedAt("http://www.a.test/feed", "Blog"));
        assertThat(audit("--fail-on", "duplicate").exit()).isEqualTo(1);
    }

    @Test
    void onceTheOriginalIsDroppedOneCopyIsNoDuplicateAnyMore() {
        subscribe(feedAt(URL, "Blog"), feedAt("http://www.a.test/feed", "Blog"), feedAt(URL + "/", "Blog"));
        audit();
        assertThat(rows()).map(row -> row.get("group")).containsExactly("fine", "needs_you", "needs_you");
        runHere("decide", "drop", URL);
        assertThat(rows()).map(row -> row.get("group")).containsExactly("drop", "fine", "needs_you");
    }
}
