package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.result.Need;
import io.feedaudit.store.HeldFolder;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecideTest extends CommandTest {
    private static final String FINE = "http://fine.test/feed";
    private static final String DEAD = "http://dead.test/feed";
    private static final String QUIET = "http://quiet.test/feed";
    private static final String ANCIENT = "http://ancient.test/feed";

    @BeforeEach
    void subscribeToFourFeeds() {
        subscribe(opml(
                outline("Fine", feedAt(FINE, "Fine")),
                outline("Dead", web.serve(DEAD, status(410))),
                "<outline text='Old'>",
                outline("Quiet", silent(QUIET, "Quiet", 500)),
                "<outline text='Older'>",
                outline("Ancient", silent(ANCIENT, "Ancient", 1500)),
                "</outline></outline>"));
    }

    @Test
    void aDecisionRewritesEveryReportWithoutARequestAndOutlivesTheRun() throws IOException {
        check();
        int asked = web.asked().size();
        assertThat(decide("keep", DEAD))
                .contains("Decided to keep 1 feed", "To take it back: feed-audit decide clear " + DEAD + " --out ");
        decide("drop", FINE);
        assertThat(web.asked()).hasSize(asked);
        for (int run = 0; run < 2; run++) {
            assertThat(rows())
                    .map(row -> row.get("action") + " " + row.get("reason") + " " + row.get("decision"))
                    .containsExactly("drop ok drop", "keep gone keep", "keep stale ", "keep stale ");
            assertThat(rows("dead_feeds.csv")).isEmpty();
            assertThat(report("cleaned.opml")).contains(DEAD).doesNotContain(FINE);
            assertThat(report("summary.md")).contains(FINE).doesNotContain(DEAD);
            assertThat(audit("--no-discover", "--no-history", "--fail-on-dead").exit())
                    .isZero();
        }
        assertThat(decide().lines())
                .containsExactly(
                        "keep     " + DEAD,
                        "drop     " + FINE,
                        "2 decisions in " + out().resolve("decisions.csv") + ".");
        assertThat(Files.getPosixFilePermissions(out().resolve("state")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void clearingGivesBackTheReportsOfTheRunByteForByte() throws IOException {
        audit("--no-discover", "--excel");
        Map<String, String> before = files();
        decide("drop", FINE, QUIET);
        decide("clear", FINE, QUIET);
        assertThat(files()).containsAllEntriesOf(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    --reason stale                      | Quiet Ancient
    --reason gone,ok                    | Fine Dead
    --folder old                        | Quiet Ancient
    --folder Old/Older                  | Ancient
    --no-post-for 1095d                 | Ancient
    --no-post-for 400d --reason ok      | ''
    HTTP://QUIET.test:80/feed           | Quiet
    http://fine.test/feed --folder Old  | ''
    """)
    void optionsNarrowEachOther(String options, String titles) {
        check();
        decide(("drop " + options).split(" ", -1));
        assertThat(decided()).isEqualTo(titles);
    }

    @Test
    void aFeedIsNamedByItsWholeTitleInAnyCase() {
        subscribe(opml(
                outline("Ann’s  Straße", FINE), outline("", QUIET), outline("Renamed", ANCIENT), outline("Ann", DEAD)));
        check();
        decide("keep", "ann's STRASSE", "quiet", "ANCIENT");
        assertThat(rows()).map(row -> row.get("decision")).containsExactly("keep", "keep", "keep", "");
        assertThat(runHere("decide", "drop", "Straße").exit()).isEqualTo(2);
        assertThat(runHere("decide", "drop", " ").exit()).isEqualTo(2);
    }

    @Test
    void aTitleThatFitsSeveralFeedsIsRefusedAndTheListsTitleComesBeforeAFeedsOwn() {
        subscribe(opml(
                outline("Notes", FINE),
                outline("NOTES", QUIET),
                outline("Fine", DEAD),
                outline("site.test", ANCIENT),
                outline("Site", "https://site.test/")));
        check();
        Result twice = runHere("decide", "drop", "notes");
        assertThat(twice.exit()).isEqualTo(2);
        assertThat(twice.err()).contains("fits 2 feeds", FINE, QUIET);
        assertThat(runHere("decide", "drop", "site.test").err()).contains(ANCIENT, "https://site.test/");
        decide("drop", "fine");
        assertThat(rows()).map(row -> row.get("decision")).containsExactly("", "", "drop", "", "");
    }

    @Test
    void everyLabelIsAReasonInAnyCase() {
        check();
        Stream.concat(
                        Stream.of(Reason.values()).map(Reason::label),
                        Stream.of(Need.values()).map(Need::label))
                .filter(label -> !label.isEmpty())
                .forEach(label -> assertThat(decide("--reason", label.toUpperCase(Locale.ROOT) + ",removed for good"))
                        .contains("Removed for good", DEAD)
                        .doesNotContain("gone ", "stale"));
        assertThat(decide("--reason", "works, with errors")).contains("selects 0 feeds");
        assertThat(decide("--reason", "works")).contains("selects 1 feed", FINE);
    }

    @Test
    void aNeedSelectsItsFeedsAlsoOnceTheyAreDecided() {
        subscribe(
                FINE,
                IntStream.range(0, 4)
                        .mapToObj(n -> web.serve("http://walled.test/" + n, status(403)))
                        .collect(Collectors.joining("\n")));
        check();
        String label = Need.NEVER_READ.label();
        String receipt = decide("drop", "--reason", label);
        assertThat(receipt)
                .contains("drop 4 feeds", "  " + label + "  http://walled.test/0", "clear --reason '" + label);
        takeBack(receipt);
        assertThat(rows()).map(row -> row.get("decision")).containsOnly("");
    }

    @Test
    void aSweepThatItsLabelWouldNotFindAgainIsTakenBackByAddresses() throws IOException {
        subscribe(
                FINE,
                IntStream.range(0, 4)
                        .mapToObj(n -> web.serve(
                                "http://old.test/" + n, redirect(301, feedAt("http://old.test/new" + n, "Blog " + n))))
                        .collect(Collectors.joining("\n")));
        check();
        String given = IntStream.range(0, 4)
                .mapToObj(n -> "http://old.test/new" + n + ",drop\n")
                .collect(Collectors.joining());
        Files.writeString(out().resolve("decisions.csv"), "url,decision\n" + given);
        String receipt = decide("drop", "--reason", Need.MOVED_TO_A_DROP.label());
        assertThat(receipt).contains("drop 4 feeds");
        takeBack(receipt);
        assertThat(rows()).map(row -> row.get("decision")).containsOnly("");
    }

    @Test
    void droppingWhatIsLabelledDuplicateLeavesOneCopyAndDroppingAllCopiesSaysSo() {
        String twin = feedAt("http://twin.test/feed", "Fine");
        subscribe(opml(
                outline("Fine", FINE),
                outline("Twin", twin),
                outline("Quiet", QUIET),
                outline("Quiet", QUIET),
                outline("Dead", DEAD)));
        check();
        assertThat(decide("drop", "--reason", "duplicate,gone"))
                .contains("drop 3 feeds")
                .doesNotContain("No copy");
        assertThat(report("cleaned.opml"))
                .contains(FINE)
                .containsOnlyOnce(QUIET)
                .doesNotContain(twin, DEAD);
        assertThat(decide("drop", "fine", "twin")).contains("No copy will be left of Twin");
    }

    @Test
    void aFeedNamedTwiceCountsOnce() {
        check();
        assertThat(decide("drop", QUIET, "HTTP://QUIET.test:80/feed")).contains("Decided to drop 1 feed");
    }

    @Test
    void optionsAloneOnlyShow() {
        check();
        assertThat(decide("--reason", "stale"))
                .contains(QUIET, ANCIENT, "Nothing was decided")
                .doesNotContain(FINE);
        assertThat(out().resolve("decisions.csv")).doesNotExist();
    }

    @Test
    void aSweepSparesAFavouriteAndItsUndoRestoresWhatWasThere() {
        check();
        decide("keep", QUIET);
        assertThat(decide("drop", "--folder", "Old")).contains("Left alone: 1 feed that you decided otherwise");
        assertThat(report("cleaned.opml")).contains(QUIET).doesNotContain(ANCIENT);
        String before = report("decisions.csv");
        takeBack(decide("drop", QUIET, FINE, ANCIENT));
        assertThat(report("decisions.csv")).isEqualTo(before);
    }

    @Test
    void aLongSweepIsTakenBackByItsOptions() {
        check();
        String receipt = decide("drop", "--reason", "ok,gone,stale");
        assertThat(receipt).contains("decide clear --reason Works --reason 'Removed for good' --reason ");
        takeBack(receipt);
        assertThat(decided()).isEmpty();
    }

    @Test
    void aFeedThatCannotBeReadFromHereIsNotTakenForSilent() {
        check();
        Stream.of(FINE, ANCIENT).forEach(url -> web.serve(url, status(401)));
        clock.advanceDays(500);
        check();
        decide("drop", "--no-post-for", "400d");
        assertThat(decided()).isEqualTo("Quiet Ancient");
    }

    @Test
    void unreadFeedsAreSettledInOneChoiceWhichLeavesTheDeadToTheAudit() {
        List<String> walled = IntStream.range(0, 4)
                .mapToObj(n -> web.serve("http://walled.test/" + n, status(403)))
                .toList();
        subscribe(FINE, DEAD, QUIET, String.join("\n", walled));
        check();
        clock.advanceDays(53);
        check();
        web.serve(QUIET, status(403));
        clock.advanceDays(7);
        check();
        assertThat(decide("--unread-for", "61d")).contains("selects 0 feeds");
        assertThat(decide("--unread-for", "7d")).contains("selects 5 feeds", QUIET);
        String receipt = decide("drop", "--unread-for", "60d");
        assertThat(receipt)
                .contains("Decided to drop 4 feeds", walled.get(0) + "  (not working since 2026-03-02)")
                .contains("decide clear --unread-for 60d")
                .doesNotContain(DEAD, QUIET);
        assertThat(rows("dead_feeds.csv")).map(row -> row.get("url")).containsExactly(DEAD);
        takeBack(receipt);
        assertThat(rows("dead_feeds.csv")).hasSize(5);
    }

    @Test
    void aReceiptSaysWhichCopyStaysAndItsUndoLosesNoFeed() {
        String twin = feedAt("http://twin.test/feed", "Fine");
        subscribe(FINE, twin);
        check();
        decide("drop", "--duplicates");
        assertThat(decide("drop", FINE)).contains("Kept after all, with no other copy left: " + twin);
        assertThat(decide("drop", "--duplicates")).contains("Left alone: 1 feed with no other copy left");
        assertThat(decide("clear", twin)).contains("Cleared the decision on 1 feed");
        assertThat(report("decisions.csv")).doesNotContain(twin);
        decide("clear", FINE);
        decide("drop", twin);
        String asDuplicate = report("decisions.csv");
        takeBack(decide("keep", twin));
        assertThat(report("decisions.csv")).isEqualTo(asDuplicate);
        decide("drop", FINE);
        takeBack(decide("keep", twin));
        assertThat(report("cleaned.opml")).contains(twin);
    }

    @Test
    void aFolderWithASlashInItsNameIsNotInsideAnother() {
        subscribe(opml(
                "<outline text='A/B'>" + outline("Fine", FINE) + "</outline>",
                "<outline text='A'>" + outline("Quiet", QUIET) + "</outline>"));
        check();
        assertThat(row()).containsEntry("folder", "A/B");
        assertThat(decide("--folder", "A")).contains(QUIET).doesNotContain(FINE);
        assertThat(decide("--folder", "a/b")).contains(FINE).doesNotContain(QUIET);
    }

    @Test
    void nothingIsDecidedIfTheReportsCannotFollow() throws IOException {
        check();
        Files.createDirectories(out().resolve(".report.html.part/in the way"));

        assertThat(runHere("decide", "keep", DEAD).exit()).isEqualTo(4);
        assertThat(out().resolve("decisions.csv")).doesNotExist();
    }

    @Test
    void anAddressTypedByHandMustGiveAFeed() {
        check();
        String there = feedAt("http://there.test/feed", "There");
        decide("replace", DEAD, "--to", there);
        assertThat(web.requests(there)).hasSize(1);
        Result page = runHere("decide", "replace", DEAD, "--to", web.serve("http://there.test/", ok(Bodies.page(""))));
        assertThat(page.exit()).isEqualTo(2);
        assertThat(page.err()).contains("is not a feed");
        takeBack(decide("keep", DEAD));
        assertThat(rows().get(1)).containsEntry("action", "replace").containsEntry("new_url", there);
        assertThat(report("cleaned.opml")).contains(there).doesNotContain(DEAD);
    }

    @Test
    void replaceAcceptsTheSuggestionAndWritesNoPasswordDown() {
        web.serve("http://maybe.test/", ok(Bodies.pageLinking("/new.xml")));
        feedAt("http://maybe.test/new.xml", "Something Else");
        subscribe(opml(outline("Maybe", "http://ann:hunter2@maybe.test/feed"), outline("Fine", FINE)));
        audit();
        assertThat(decide("replace", "--reason", "not_found,ok"))
                .contains("Left alone: 1 feed without a suggestion")
                .doesNotContain("hunter2");
        assertThat(report("decisions.csv")).contains("maybe.test/new.xml").doesNotContain("hunter2");
        assertThat(report("cleaned.opml")).contains("http://ann:hunter2@maybe.test/new.xml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    keep https://quite.test/feed                      | not in the last run; the nearest is http://quiet.test/feed
    keep http://fine.test/feed ancient.test           | the nearest is http://ancient.test/feed
    keep Quite                                        | Quite is not in the last run; the nearest is
    drop --folder Oldd                                | the nearest is 'Old'
    drop --reason stael                               | is not a reason
    drop                                              | say which feeds
    kepp http://fine.test/feed                        | is not a decision
    replace http://fine.test/feed                     | no suggestion
    keep http://fine.test/feed --to http://a.test/    | --to goes with replace
    replace http://fine.test/feed --to http://fine.test/feed | the address that it has
    """)
    void badUsageNamesItsCauseAndChangesNothing(String words, String cause) throws IOException {
        check();
        Map<String, String> before = files();
        Result result = runHere(("decide " + words).split(" ", -1));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void anAddressCanBeGivenAsANoticeShowsIt() {
        subscribe(DEAD + "?auth=one", DEAD + "?auth=two", feedAt(FINE + "?auth=three", "Fine"));
        check();
        assertThat(decide("keep", FINE + "?auth=***")).doesNotContain("three");
        assertThat(report("decisions.csv")).contains("auth=three,keep");
        assertThat(runHere("decide", "drop", DEAD + "?auth=***").err()).contains("fits 2 feeds");
    }

    @Test
    void aDecisionStaysWhenItsFeedLeavesTheListAndCanStillBeCleared() {
        check();
        decide("keep", DEAD);
        subscribe(FINE);
        check();
        decide("keep", FINE);
        assertThat(report("decisions.csv")).contains(DEAD);
        decide("clear", DEAD);
        assertThat(report("decisions.csv")).contains(FINE).doesNotContain(DEAD);
    }

    @Test
    void aRunOfAnOlderVersionHasToBeRepeated() throws IOException {
        assertThat(runHere("decide", "keep", DEAD).err()).contains("there is no audit in");
        assertThat(out()).doesNotExist();
        check();
        Files.writeString(
                out().resolve("result.json"),
                "{\"format\": 1, \"started_at\": \"2026-04-01T06:00:00+00:00\", \"feeds\": []}");
        assertThat(runHere("decide", "keep", DEAD).err()).contains("audit again");
        Files.delete(out().resolve("state/run.json"));
        assertThat(runHere("decide", "keep", DEAD).err()).contains("audit again");
    }

    @Test
    void laterCommandsUseTheRunsFileAndApplySeesEditsByHand() throws IOException {
        Path mine = folder.resolve("mine.csv");
        assertThat(audit("--no-discover", "--decisions", mine.toString()).err()).contains("mine.csv does not exist");
        decide("drop", FINE);
        assertThat(mine).content().contains(FINE + ",drop");
        Files.writeString(mine, "url,decision\n" + DEAD + ",keep\n");
        assertThat(runHere(
                                "apply",
                                "--list",
                                Files.writeString(folder.resolve("urls"), input).toString())
                        .out())
                .contains("Nothing to change");
    }

    @Test
    void aSpoiltFileStopsARunBeforeAnyRequestAndANearMissIsPointedOut() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.csv"), "url,decision\n" + DEAD + ",kepp\n");
        assertThat(audit("--decisions", mine.toString()).exit()).isEqualTo(2);
        assertThat(web.asked()).isEmpty();
        Files.writeString(mine, "url,decision\nhttps://www.dead.test/feed/,keep\n");
        assertThat(audit("--no-discover", "--decisions", mine.toString()).err()).contains("but the list has " + DEAD);
    }

    @Test
    void decisionsMadeAtOnceAndBesideARunAreAllKept() {
        check();
        try (HeldFolder running = HeldFolder.open(out())) {
            List<CompletableFuture<String>> all = Stream.of(FINE, DEAD, QUIET, ANCIENT)
                    .map(url ->
                            CompletableFuture.supplyAsync(() -> decide("keep", url), work -> new Thread(work).start()))
                    .toList();
            all.forEach(CompletableFuture::join);
        }
        assertThat(decided()).isEqualTo("Fine Dead Quiet Ancient");
    }

    @Test
    void aDecisionMadeDuringARunCountsInIt() throws InterruptedException {
        check();
        web.serve(FINE, ok(Bodies.rss("Fine")).withFixedDelay(1500));
        int asked = web.requests(QUIET).size();
        CompletableFuture<Void> running = CompletableFuture.runAsync(this::check, work -> new Thread(work).start());
        while (web.requests(QUIET).size() == asked && !running.isDone()) {
            Thread.sleep(10);
        }
        decide("keep", DEAD);
        running.join();
        assertThat(decided()).isEqualTo("Dead");
    }

    @Test
    void keepingAcceptsATakeoverButOnlyAfterItWasReported() {
        check();
        decide("keep", FINE);
        feedAt(FINE, "Casino");
        List<String> reasons = new ArrayList<>();
        for (int week = 0; week < 3; week++) {
            clock.advanceDays(7);
            check();
            reasons.add(row().get("reason"));
        }
        assertThat(reasons).containsExactly("taken_over", "ok", "ok");
    }

    private void check() {
        verdicts("--no-discover");
    }

    private String silent(String url, String title, int days) {
        return web.serve(url, ok(Bodies.rss(title, Facts.NOW.minus(Duration.ofDays(days)), "")));
    }

    private String decide(String... words) {
        Result result =
                runHere(Stream.concat(Stream.of("decide"), Stream.of(words)).toArray(String[]::new));
        assertThat(result.exit()).as(result.err()).isZero();
        return result.out();
    }

    private void takeBack(String receipt) {
        String opening = "To take it back: feed-audit ";
        assertThat(receipt.lines().filter(line -> line.startsWith(opening)).toList())
                .isNotEmpty()
                .allSatisfy(line -> assertThat(run(shellWords(line.substring(opening.length())))
                                .exit())
                        .isZero());
    }

    private static String[] shellWords(String command) {
        return Pattern.compile("'([^']*)'|\\S+")
                .matcher(command)
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group())
                .toArray(String[]::new);
    }

    private String decided() {
        return rows().stream()
                .filter(row -> !row.get("decision").isEmpty())
                .map(row -> row.get("title"))
                .collect(Collectors.joining(" "));
    }
}
