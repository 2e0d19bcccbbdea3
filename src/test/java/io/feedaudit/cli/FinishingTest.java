package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.lists.ListFiles;
import io.feedaudit.testing.Bodies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every way of finishing ends with the same feeds, and none loses one. In the lists, a feed is {@code title=host}. */
class FinishingTest extends CommandTest {
    private static final List<String> STEADY = List.of("One=one", "Two=two", "Three=three");

    private Path list;

    @BeforeEach
    void feedsThatAlwaysWork() {
        list = folder.resolve("my.opml");
        STEADY.forEach(feed -> works(feed.split("=", -1)[1], feed.split("=", -1)[0]));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMoveToAListedAddressNeedsNobodyAndLeavesOneCopy(boolean oldComesFirst) throws IOException {
        moves("old", works("ann", "Ann"));
        auditOf(oldComesFirst ? "Ann=old" : "Ann=ann", oldComesFirst ? "Ann=ann" : "Ann=old");
        assertThat(rows()).noneMatch(row -> row.get("group").equals("needs_you"));
        assertThat(rowOf("old").get("detail")).contains("has its new address already");
        // What the third release wrote for drop --duplicates.
        Files.writeString(out().resolve("decisions.csv"), "url,decision\n" + url("ann") + ",drop-duplicate\n");
        auditAgain(0);
        assertThat(feedsIn("cleaned.opml")).containsExactly("Ann=ann");
        assertThat(toRemove()).containsExactly(url("old"));
        assertThat(feedsIn("to_import.opml")).isEmpty();
        assertThat(apply()).containsExactly("Ann=ann");
    }

    @ParameterizedTest
    @CsvSource({"arrives, false", "is dropped, false", "waits 90 days, true", "waits 91 days, false"})
    void aMissedImportStaysToDo(String then, boolean stays) throws IOException {
        moves("old", works("ann", "Ann"));
        auditOf("Ann=old");
        assertThat(auditOf()).contains("Missing from your list", url("ann"), "1 of 1 removed, 0 of 1 added");
        assertThat(feedsIn("to_import.opml")).containsExactly("Ann=ann");
        assertThat(feedsIn("cleaned.opml")).containsExactly("Ann=ann");
        switch (then) {
            case "arrives" -> auditOf("Ann=ann");
            case "is dropped" -> decide("drop", url("ann"));
            default -> clock.advanceDays(Integer.parseInt(then.split(" ", -1)[1]));
        }
        auditOf();
        assertThat(feedsIn("to_import.opml")).hasSize(stays ? 1 : 0);
        assertThat(apply()).hasSize(stays ? 1 : 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFeedThatRecoversBeforeTheNextExportIsNotLost(boolean unsubscribed) throws IOException {
        auditOf("Ann=" + dies("ann"));
        works("ann", "Ann");
        assertThat(auditAgain(7)).contains("subscribe again if you have unsubscribed");
        auditAgain(120);
        if (!unsubscribed) {
            // This export shows that the advice was not followed, so a later removal is the user's own.
            auditOf("Ann=ann", "New=" + works("new", "New"));
        }
        auditOf();
        assertThat(feedsIn("to_import.opml")).hasSize(unsubscribed ? 1 : 0);
    }

    @Test
    void applyDoesNotSendTheUserToRemoveWhatItHasSpared() throws IOException {
        auditOf("Ann=" + dies("ann"), "Dead=" + dies("dead"));
        works("ann", "Ann");
        assertThat(succeeding("apply", "--yes")).contains("export it again").doesNotContain("to_remove.csv");
    }

    @Test
    void anAddressThatTheUserChoseIsAwaitedToo() throws IOException {
        auditOf("Ann=" + works("old", "Ann"));
        decide("replace", url("old"), "--to", url(works("ann", "Annals")));
        auditOf();
        assertThat(feedsIn("to_import.opml")).containsExactly("Ann=ann");
    }

    @Test
    void aLineThatTheUserDeletesFromTheListItselfIsUnwanted() throws IOException {
        moves("old", works("ann", "Ann"));
        list = Files.writeString(folder.resolve("urls"), url("one") + "\n" + url("old"));
        auditAgain(0);
        Files.writeString(list, url("one"));
        auditAgain(1);
        assertThat(rows()).hasSize(1);
    }

    @Test
    void anEditByApplyIsNoProgressInTheReaderAndShowsWhatTheFileIs() throws IOException {
        assertThat(auditOf("Dead=" + dies("dead"))).contains("is the list itself", "If it is an export");
        assertThat(runHere("apply", "--yes").out()).contains("your reader is unchanged");
        assertThat(auditAgain(1)).contains("your reader is unchanged").doesNotContain("1 of 1");
        assertThat(auditOf("Later=" + dies("later")))
                .contains("To see the changes")
                .doesNotContain("export");
    }

    @Test
    void workByHandShowsThatTheFileIsAnExport() throws IOException {
        auditOf("Dead=" + dies("dead"), "Too=" + dies("too"));
        assertThat(auditOf("Too=too")).contains("In your reader, remove").doesNotContain("apply");
    }

    @Test
    void aFreshExportInPlaceOfTheEditedFileStillOwesItsImports() throws IOException {
        moves("a", works("ann", "Ann"));
        moves("b", works("bob", "Bob"));
        auditOf("Ann=a", "Bob=b");
        apply();
        auditOf();
        assertThat(feedsIn("to_import.opml")).containsExactly("Ann=ann", "Bob=bob");
    }

    @Test
    void ofARepeatedEntryOneStays() throws IOException {
        auditOf("Ann=" + works("ann", "Ann"), "Ann=ann", "Other=" + works("bob", "Bob"), "Name=bob");
        assertThat(rows())
                .filteredOn(row -> row.get("group").equals("needs_you"))
                .map(row -> row.get("url"))
                .containsExactly(url("ann"));
        decide("drop", "--duplicates");
        assertThat(rowOf("ann")).containsEntry("action", "keep").containsEntry("group", "drop");
        assertThat(toRemove()).containsExactly(url("ann"));
        assertThat(List.of(feedsIn("cleaned.opml"), apply(), apply()))
                .containsOnly(List.of("Ann=ann", "Other=bob", "Name=bob"));
    }

    @Test
    void aMoveToAnAddressThatWasDroppedIsOnlySuggested() throws IOException {
        auditOf("Ann=" + works("old", "Ann"), "Soon=" + works("new", "Soon"));
        decide("drop", url("new"));
        apply();
        moves("old", works("new", "Ann"));
        auditAgain(7);
        assertThat(rowOf("old"))
                .containsEntry("action", "keep")
                .containsEntry("suggestion", url("new"))
                .containsEntry("group", "needs_you");
        assertThat(List.of(apply(), apply())).containsOnly(List.of("Ann=old"));
        assertThat(List.of(
                        runHere("decide", "replace", url("old")),
                        runHere("decide", "replace", url("old"), "--to", url("new"))))
                .allMatch(refused -> refused.exit() == 2 && refused.err().contains("decide clear"));
    }

    @Test
    void aMoveToAnAddressThatMovesEndsAtTheLast() throws IOException {
        moves("via", works("end", "End"));
        auditOf("Ann=" + dies("ann"), "End=via");
        decide("replace", url("ann"), "--to", url("via"));
        assertThat(List.of(feedsIn("cleaned.opml"), apply(), apply())).containsOnly(List.of("Ann=end"));
    }

    @ParameterizedTest
    @CsvSource({"keep, dead, Dead=dead Ann=ann", "keep, old, Ann=old", "drop, old, ''"})
    void aDecisionAfterApplyIsCarriedOut(String decision, String host, String expected) throws IOException {
        moves("old", works("ann", "Ann"));
        auditOf("Dead=" + dies("dead"), "Ann=old");
        apply();
        decide(decision, url(host));
        assertThat(Stream.of(feedsIn("cleaned.opml"), apply(), apply()).map(feeds -> String.join(" ", feeds)))
                .containsOnly(expected);
    }

    @ParameterizedTest
    @CsvSource({"keep, dead, Dead=dead Ann=ann", "drop, old, ''"})
    void aDecisionAfterApplyOutlastsAnAudit(String decision, String host, String expected) throws IOException {
        moves("old", works("ann", "Ann"));
        auditOf("Dead=" + dies("dead"), "Ann=old");
        apply();
        decide(decision, url(host));
        auditAgain(7);
        assertThat(String.join(" ", apply())).isEqualTo(expected);
    }

    @Test
    void aReturnUnderAnotherTitleIsShownWithBothAndWaitsForKeep() throws IOException {
        auditOf("HN=" + dies("hn"));
        apply();
        works("hn", "Hacker News");
        for (int week = 0; week < 2; week++) {
            assertThat(auditAgain(7)).contains("\"HN\"", "\"Hacker News\"");
            assertThat(apply()).isEmpty();
        }
        decide("keep", url("hn"));
        assertThat(apply()).containsExactly("HN=hn");
    }

    @Test
    void aRelaunchBeforeApplySparesTheFeed() throws IOException {
        auditOf("Ann Journal=" + dies("ann"));
        relaunches("ann", "Anything");
        assertThat(runHere("apply", "--yes").out()).contains("its site now has a feed");
        assertThat(feedsIn(list.toString())).containsExactly("Ann Journal=ann");
    }

    @ParameterizedTest
    @CsvSource({"Ann Journal, true", "Cheap Tyres, false"})
    void aRelaunchAfterApplyIsFoundWithinThirtyDays(String title, boolean proven) throws IOException {
        auditOf("Ann Journal=" + dies("ann"));
        apply();
        auditAgain(30);
        relaunches("ann", title);
        auditAgain(29);
        assertThat(rows()).hasSize(STEADY.size());
        auditAgain(1);
        assertThat(rowOf("ann")).containsEntry("reason", "came_back").containsEntry("group", "needs_you");
        if (!proven) {
            assertThat(apply()).isEmpty();
            decide("replace", url("ann"));
        }
        assertThat(apply()).containsExactly("Ann Journal=ann.test/rss.xml");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFeedIsPutBackOnce(boolean auditsAgain) throws IOException {
        auditOf("Ann=" + dies("ann"));
        apply();
        works("ann", "Ann");
        auditAgain(7);
        apply();
        runHere("apply", "--undo", "--yes");
        assertThat(apply()).containsExactly("Ann=ann");
        write();
        if (auditsAgain) {
            auditAgain(7);
        }
        assertThat(apply()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachListHasItsOwnWatch(boolean byAddress) throws IOException {
        Function<String, Result> audit = name -> runHere(
                byAddress
                        ? web.serve("http://lists.test/" + name, ok(report("../" + name)))
                        : folder.resolve(name).toString(),
                "--host-interval",
                "0",
                "--no-discover");
        Files.createDirectories(out());
        write("Ann=" + dies("ann"));
        assertThat(audit.apply("my.opml").exit()).isZero();
        write();
        Files.writeString(
                folder.resolve("phone.opml"),
                Bodies.opml(Stream.of("one", "two", "a", "b", "c")
                        .map(host -> Bodies.outline(host, url(works(host, host))))
                        .toArray(String[]::new)));
        works("ann", "Ann");
        assertThat(audit.apply("phone.opml").out()).doesNotContain("Came back");
        assertThat(audit.apply("my.opml").out()).contains("Came back");
    }

    @Test
    void aRenamedListIsUndoneEvenBeforeItsAudit() throws IOException {
        auditOf("Ann=" + dies("ann"));
        apply();
        list = Files.move(list, folder.resolve("renamed.opml"));
        runHere("apply", "--list", list.toString(), "--undo", "--yes");
        assertThat(feedsIn(list.toString())).containsExactly("Ann=ann");
        assertThat(runHere("apply", "--list", list.toString(), "--undo").out()).contains("nothing to undo");
    }

    @Test
    void undoTakesBackOneApplyInAllItsFilesAndNoOthers() throws IOException {
        Path other =
                Files.writeString(folder.resolve("urls"), url(works("bob", "Bob")) + "\n" + url(dies("cy")) + "\n");
        write("Ann=" + dies("ann"));
        runHere(list.toString(), other.toString(), "--no-discover", "--host-interval", "0");
        apply();
        web.serve(url("bob"), status(410));
        runHere(list.toString(), other.toString(), "--no-discover", "--host-interval", "0");
        apply();

        runHere("apply", "--undo", "--yes");
        assertThat(feedsIn(list.toString())).isEmpty();
        assertThat(Files.readAllLines(other)).containsExactly(url("bob"));
        auditAgain(0);
        runHere("apply", "--undo", "--yes");
        assertThat(feedsIn(list.toString())).containsExactly("Ann=ann");
        assertThat(Files.readAllLines(other)).containsExactly(url("bob"), url("cy"));
    }

    @Test
    void aKillBetweenTheRunAndItsReportsLeavesUndoWorking() throws IOException {
        auditOf("Ann=" + dies("ann"));
        apply();
        String earlier = report("result.json");
        auditAgain(1);
        Files.writeString(out().resolve("result.json"), earlier);
        assertThat(runHere("apply", "--undo", "--yes").exit()).isZero();
        assertThat(feedsIn(list.toString())).containsExactly("Ann=ann");
    }

    private static String url(String host) {
        return "http://" + host + ".test/feed";
    }

    private String works(String host, String title) {
        feedAt(url(host), title);
        return host;
    }

    private String dies(String host) {
        web.serve(url(host), status(404));
        return host;
    }

    private void moves(String host, String to) {
        web.serve(url(host), redirect(301, url(to)));
    }

    private void relaunches(String host, String title) {
        web.serve(
                "http://" + host + ".test/", ok(Bodies.pageLinking(feedAt("http://" + host + ".test/rss.xml", title))));
    }

    private void write(String... feeds) throws IOException {
        Files.writeString(
                list,
                Bodies.opml(Stream.concat(STEADY.stream(), Stream.of(feeds))
                        .map(feed -> Bodies.outline(feed.split("=", -1)[0], url(feed.split("=", -1)[1])))
                        .toArray(String[]::new)));
    }

    private String auditOf(String... feeds) throws IOException {
        write(feeds);
        return auditAgain(0);
    }

    private String auditAgain(int daysLater) {
        clock.advanceDays(daysLater);
        return succeeding(list.toString(), "--host-interval", "0");
    }

    private void decide(String... words) {
        succeeding(Stream.concat(Stream.of("decide"), Stream.of(words)).toArray(String[]::new));
    }

    private List<String> apply() throws IOException {
        succeeding("apply", "--yes");
        return feedsIn(list.toString());
    }

    private String succeeding(String... arguments) {
        Result result = runHere(arguments);
        assertThat(result.exit()).as(result.err()).isZero();
        return result.out();
    }

    private Map<String, String> rowOf(String host) {
        return rows().stream()
                .filter(row -> row.get("url").equals(url(host)))
                .findFirst()
                .orElseThrow();
    }

    private List<String> toRemove() {
        return rows("to_remove.csv").stream().map(row -> row.get("url")).toList();
    }

    /** Without the steady ones. */
    private List<String> feedsIn(String file) throws IOException {
        return ListFiles.inOpml(Files.readAllBytes(out().resolve(file))).stream()
                .map(feed -> feed.title() + "=" + feed.url().replaceAll("http://|\\.test/feed", ""))
                .filter(feed -> !STEADY.contains(feed))
                .toList();
    }
}
