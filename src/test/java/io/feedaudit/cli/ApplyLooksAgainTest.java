package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Bodies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the audit to the list, when time passes in between. */
class ApplyLooksAgainTest extends CommandTest {
    private static final String STEADY = "http://steady.test/feed";
    private static final String A = "http://a.test/a";
    private static final String B = "http://a.test/b";

    private Path list;

    @BeforeEach
    void aFeedThatAlwaysWorks() {
        list = folder.resolve("urls");
        feedAt(STEADY, "Steady");
    }

    @Test
    void aDropThatNoLongerHoldsIsSkippedAndNamedHoweverLate() throws IOException {
        auditOf(web.serve(A, status(404)), web.serve(B, status(404)));
        feedAt(A, "Back");
        clock.advanceDays(120);
        assertThat(apply().out()).contains("skip " + A, "remove " + B);
        assertThat(listed()).containsExactly(A);
    }

    @ParameterizedTest
    @CsvSource({
        "301, 200, true",
        "404, 200, true",
        "200, 200, false",
        "301, 404, false",
        "404, 403, false",
        "404, 0, false"
    })
    void aReplacementNeedsBothAddressesToBearItOut(int old, int successor, boolean replaced) throws IOException {
        feedAt(B, "Blog");
        auditOf(web.serve(A, redirect(301, B)));
        web.serve(A, old == 301 ? redirect(301, B) : old == 200 ? ok(Bodies.rss("Blog")) : status(old));
        web.serve(
                B,
                successor == 200
                        ? ok(Bodies.rss("Blog"))
                        : successor == 0 ? ok(Bodies.rss("Casino")) : status(successor));
        apply();
        assertThat(listed()).containsExactly(replaced ? B : A);
    }

    @Test
    void withoutItsWitnessesItChangesNothing() throws IOException {
        auditOf(web.serve(A, status(404)));
        web.unplug("steady.test");
        assertThat(runHere("apply", "--yes").exit()).isEqualTo(3);
        assertThat(listed()).containsExactly(A);
    }

    @Test
    void itAsksWithTheAuditsOptions() throws IOException {
        write(web.serve(A, status(410)));
        auditList("--user-agent", "Mine/1");
        runHere("decide", "replace", STEADY, "--to", feedAt(B, "Steady"));
        apply();
        assertThat(web.requests())
                .map(request -> request.getHeader("User-Agent"))
                .containsOnly("Mine/1");
        assertThat(web.requests(A)).hasSize(4);
    }

    @Test
    void manyDeadFeedsOfOnePlatformAreNoOutage() throws IOException {
        auditOf(IntStream.range(0, 12)
                .mapToObj(n -> n < 5 ? web.serve(A + n, status(404)) : feedAt(A + n, "Blog " + n))
                .toArray(String[]::new));
        apply();
        assertThat(listed()).hasSize(7);
    }

    @Test
    void aFeedThatComesBackIsPutBackAsItWasAndThatCanBeUndone() throws IOException {
        auditOf(web.serve(A, status(404)) + " tech", web.serve(B, status(404)));
        runHere("decide", "drop", B);
        apply();
        clock.advanceDays(7);
        assertThat(auditList()).containsExactly("ok");

        feedAt(A, "Back");
        feedAt(B, "Unwanted");
        clock.advanceDays(82);
        assertThat(auditList()).containsExactly("ok", "came_back");
        clock.advanceDays(7);
        assertThat(auditList()).containsExactly("ok", "came_back");
        assertThat(apply().out()).contains("put back " + A);
        assertThat(listed()).containsExactly(A + " tech");
        assertThat(apply().out()).contains("Nothing to change");
        runHere("apply", "--undo", "--yes");
        assertThat(listed()).isEmpty();
    }

    @Test
    void theWatchEndsAfterNinetyDays() throws IOException {
        auditOf(web.serve(A, status(404)));
        apply();
        feedAt(A, "Back");
        clock.advanceDays(91);
        assertThat(auditList()).containsExactly("ok");
    }

    @ParameterizedTest
    @CsvSource({STEADY + ", true", "http://other.test/feed, false"})
    void aFeedThatWasRemovedByHandIsWatchedInAFreshExportButInNoOtherList(String content, boolean watched)
            throws IOException {
        auditOf(web.serve(A, status(404)));
        feedAt(A, "Back");
        feedAt(content, "Steady");
        list = Files.writeString(folder.resolve("another.txt"), content + "\n");
        assertThat(auditList().contains("came_back")).isEqualTo(watched);
    }

    @Test
    void oneCopyOfADuplicateAlwaysStays() throws IOException {
        auditOf(web.serve(A, redirect(301, B)), feedAt(B, "Blog"));
        runHere("decide", "drop", "--duplicates");
        for (int round = 0; round < 2; round++) {
            apply();
            apply();
            assertThat(listed()).containsExactly(B);
            auditList();
        }
    }

    @Test
    void aPlainDropOfTheAddressThatAnotherRedirectsToTakesOnlyThatOne() throws IOException {
        auditOf(web.serve(A, redirect(301, B)), feedAt(B, "Blog"));
        Files.writeString(out().resolve("decisions.csv"), "url,decision\n" + B + ",drop\n");
        runHere("decide", "drop", "--duplicates");
        apply();
        apply();
        assertThat(listed()).containsExactly(A);
    }

    @Test
    void aDuplicateStaysIfItsTwinDiesBeforeTheApply() throws IOException {
        auditOf(feedAt(A, "Blog"), feedAt(B, "Blog"));
        runHere("decide", "drop", B);
        web.serve(A, status(404));
        assertThat(apply().out()).contains("no other copy");
        assertThat(listed()).containsExactly(A, B);
    }

    @Test
    void droppingEveryCopyByNameDropsTheFeed() throws IOException {
        auditOf(feedAt(A, "Blog"), feedAt(B, "Blog"));
        runHere("decide", "drop", A, B);
        apply();
        assertThat(listed()).isEmpty();
    }

    @Test
    void anAddressThatWasDecidedOnSurvivesOneBadAnswer() throws IOException {
        auditOf(web.serve(A, status(404)));
        runHere("decide", "replace", A, "--to", feedAt(B, "Blog"));
        write(web.serve(B, status(404)));
        auditList();
        assertThat(rows().get(1)).containsEntry("action", "keep").containsEntry("last_worked", "2026-03-02");
    }

    @Test
    void theDecisionsFileIsRememberedAndItsLossIsAnError() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.csv"), "url,decision\n" + A + ",keep\n");
        write(web.serve(A, status(410)));
        auditList("--decisions", mine.toString());
        auditList();
        apply();
        assertThat(listed()).containsExactly(A);
        assertThat(runHere("apply", "--yes", "--decisions", mine + "x").exit()).isEqualTo(2);

        Files.delete(mine);
        assertThat(List.of(runHere(list.toString()), runHere("apply", "--yes")))
                .allMatch(result -> result.exit() == 2 && result.err().contains("mine.csv"));
        assertThat(auditList("--decisions", mine.toString())).containsExactly("ok", "gone");
        assertThat(auditList()).containsExactly("ok", "gone");
    }

    @Test
    void theDemoKeepsItsDecisionsAndCanBeApplied() {
        String demo = out().resolve("demo").toString();
        runHere("demo");
        run("decide", "keep", "http://photo.example/feed", "--out", demo);
        runHere("demo");
        assertThat(run("apply", "--yes", "--out", demo).exit()).isZero();
        assertThat(report("demo/subscriptions.opml"))
                .contains("photo.example", "plans.example")
                .doesNotContain("recipes.example");
    }

    private void write(String... lines) throws IOException {
        Files.writeString(list, STEADY + "\n" + String.join("\n", lines) + "\n");
    }

    private void auditOf(String... lines) throws IOException {
        write(lines);
        auditList();
    }

    /** Gives each row's reason. */
    private List<String> auditList(String... options) {
        Result result = runHere(
                Stream.concat(Stream.of(list.toString(), "--host-interval", "0", "--no-discover"), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(result.exit()).as(result.err()).isZero();
        return rows().stream().map(row -> row.get("reason")).toList();
    }

    private Result apply() {
        Result result = runHere("apply", "--yes");
        assertThat(result.exit()).as(result.err()).isZero();
        return result;
    }

    private List<String> listed() throws IOException {
        return Files.readAllLines(list).stream()
                .filter(line -> !line.equals(STEADY))
                .toList();
    }
}
