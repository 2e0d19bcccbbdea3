package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.cli.MockReader.Program;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A feed that works stays in a reader, or returns to it. */
class ReaderDropsTest extends MockReaderTest {
    private static final String C = "http://c.test/feed";

    @ParameterizedTest
    @MethodSource("everyWay")
    void aFeedThatRecoversBeforeApplyStaysAndADeadOneGoes(Program program, boolean deleting) throws IOException {
        start(program);
        reader.add(web.serve(A, status(404)), "Mine", "Tech");
        reader.add(web.serve(B, status(410)), "Dead", "Tech");
        auditReader();
        assertThat(verdictOn(A)).startsWith("drop");
        clock.advanceDays(120);
        feedAt(A, "Mine");

        assertThat(apply(deleting).out()).contains("skip " + A);

        assertThat(reader.inUse()).containsExactly(STEADY, A);
    }

    @ParameterizedTest
    @EnumSource
    void aFeedThatTheReaderHasGotSinceTheAuditStays(Program program) throws IOException {
        start(program);
        MockReader.Feed feed = reader.add(web.serve(A, status(404)), "Mine", "Tech");
        reader.add(web.serve(B, status(404)), "Dead", "Tech");
        IntStream.range(0, 10).forEach(n -> reader.add("query:Unread " + n, "Query", "Tech"));
        auditReader();
        reader.receive(feed, clock.instant(), clock.instant());
        reader.calls.clear();

        apply(true);

        assertThat(reader.inUse()).contains(A).doesNotContain(B);
        assertThat(reader.calls)
                .filteredOn(path -> path.matches(".*(counters|unread-count|ids)"))
                .hasSizeLessThanOrEqualTo(3);
    }

    @Test
    void aFeedIsNotReplacedByAFindWhenTheReaderGetsItAgain() throws IOException {
        start(Program.MINIFLUX);
        MockReader.Feed feed = reader.add(feedAt(A, "Mine"), "Mine", "Tech");
        auditReader();
        web.serve(A, status(404));
        web.serve("http://a.test/", ok(Bodies.pageLinking(feedAt("http://a.test/new", "Mine"))));
        for (int week = 0; week < 8 && !verdictOn(A).startsWith("replace"); week++) {
            clock.advanceDays(7);
            auditReader();
        }
        reader.receive(feed, clock.instant(), clock.instant());

        assertThat(apply(false).out()).contains("the reader gets it again");
        assertThat(reader.inUse()).containsExactly(STEADY, A);
    }

    /** The entry is older by its date than a page of others, and newer by its id. */
    @Test
    void commaFeedsOrderHidesNoRecentEntry() throws IOException {
        start(Program.COMMAFEED);
        Instant longAgo = clock.instant().minus(Duration.ofDays(100));
        MockReader.Feed feed = reader.add(web.serve(A, status(404)), "Mine", "Tech");
        MockReader.Feed dead = reader.add(web.serve(B, status(404)), "Dead", "Tech");
        IntStream.range(0, 30).forEach(n -> reader.add("query:Unread " + n, "Query", "Tech"));
        reader.receive(dead, longAgo.minusSeconds(9), longAgo);
        reader.receive(dead, longAgo.minusSeconds(8), longAgo);
        reader.receive(feed, longAgo, longAgo);
        IntStream.range(1, 1001).forEach(n -> reader.receive(reader.feeds.get(0), longAgo.plusSeconds(n), longAgo));
        reader.receive(feed, longAgo.minusSeconds(1), clock.instant());

        auditReader();

        assertThat(verdictOn(A)).isEqualTo("keep not_found waiting");
        assertThat(verdictOn(B)).isEqualTo("drop not_found drop");
    }

    @ParameterizedTest
    @EnumSource(names = "MINIFLUX", mode = EnumSource.Mode.EXCLUDE)
    void aFailingFeedIsFineOnlyByAnEntryThatArrivedSinceItsFirstFailure(Program program) throws IOException {
        start(program);
        MockReader.Feed delivered = reader.add(web.serve(A, status(404)), "Mine", "Tech");
        MockReader.Feed broken = reader.add(web.serve(B, status(404)), "Dead", "Tech");
        Instant yesterday = clock.instant().minus(Duration.ofDays(1));
        reader.receive(delivered, yesterday, yesterday);
        reader.receive(broken, yesterday, yesterday);
        auditReader();
        assertThat(List.of(verdictOn(A), verdictOn(B))).containsOnly("keep not_found waiting");

        clock.advanceDays(7);
        reader.receive(
                delivered, clock.instant().minusSeconds(60), clock.instant().minusSeconds(60));
        auditReader();
        assertThat(List.of(verdictOn(A), verdictOn(B)))
                .containsExactly("keep not_found fine", "keep not_found waiting");
    }

    @ParameterizedTest
    @CsvSource({"MINIFLUX, Pushover", "FRESHRSS, mute", "COMMAFEED, any setting"})
    void thePlanOfADeletionSaysWhatIsLostForGood(Program program, String lost) throws IOException {
        start(program);
        reader.add(web.serve(A, status(410)), "Mine", "Tech");
        auditReader();

        assertThat(runHere("apply", "--delete").out()).contains("cannot bring back its entries, its stars", lost);
        assertThat(runHere("apply").out()).doesNotContain("cannot bring back");
    }

    @ParameterizedTest
    @CsvSource({
        "MINIFLUX, false",
        "MINIFLUX, true",
        "FRESHRSS, false",
        "FRESHRSS, true",
        "COMMAFEED, false",
        "COMMAFEED, true"
    })
    void aDeletedFeedThatComesBackIsPutBackAsItWas(Program program, boolean setAsideFirst) throws IOException {
        start(program);
        reader.add(web.serve(A, status(410)), "Mine", "Tech/Java").setting =
                program == Program.COMMAFEED ? "" : "article";
        List<String> before = reader.state();
        auditReader();
        apply(!setAsideFirst);
        nextWeek(true);
        nextWeek(true);
        assertThat(verdictOn(A)).isEqualTo("no row");
        clock.advanceDays(60);
        feedAt(A, "Mine");

        nextWeek(false);

        assertThat(verdictOn(A)).isEqualTo("keep came_back needs_you");
        assertThat(reader.state()).isEqualTo(before);
        assertThat(apply(false).out()).contains("Nothing to change");
        undo();
        assertThat(reader.state()).containsExactly(STEADY + " Steady News");
        apply(false);
        assertThat(nextWeek(true).out()).contains("Nothing to change");
        assertThat(verdictOn(A)).isEqualTo("keep ok fine");
        assertThat(reader.state()).isEqualTo(before);
    }

    @Test
    void aFeedThatMinifluxImportsWithoutAnsweringGetsItsSettings() throws IOException {
        start(Program.MINIFLUX);
        reader.add(web.serve(A, status(410)), "Mine", "Tech").setting = "article";
        List<String> before = reader.state();
        auditReader();
        apply(true);
        reader.statusAfterAdding = 504;

        undo();

        assertThat(reader.state()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource
    void aFeedThatIsOnlySetAsideReturnsWithNoLimitOfTime(Program program) throws IOException {
        start(program);
        reader.add(web.serve(A, status(410)), "Mine", "Tech");
        List<String> before = reader.state();
        auditReader();
        apply(false);
        clock.advanceDays(120);
        assertThat(nextWeek(false).out()).contains("Nothing to change");
        feedAt(A, "Mine");

        nextWeek(false);

        assertThat(verdictOn(A)).startsWith("keep ok");
        assertThat(reader.state()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDeadFeedThatTheUserHasDisabledInMinifluxIsLeftAlone(boolean afterTheAudit) throws IOException {
        start(Program.MINIFLUX);
        MockReader.Feed feed = reader.add(web.serve(A, status(410)), "Mine", "Tech");
        feed.disabled = !afterTheAudit;
        auditReader();
        feed.disabled = true;
        List<String> before = reader.state();

        apply(true);
        clock.advanceDays(70);
        nextWeek(true);

        assertThat(verdictOn(A)).isEqualTo("keep gone fine");
        assertThat(rows("dead_feeds.csv")).isEmpty();
        feedAt(A, "Mine");
        nextWeek(true);
        assertThat(reader.state()).isEqualTo(before);
    }

    @ParameterizedTest
    @MethodSource("everyWay")
    void ofAFeedAndTheAddressThatItRedirectsToOneStays(Program program, boolean deleting) throws IOException {
        start(program);
        reader.add(web.serve(A, redirect(301, B)), "Mine", "Tech");
        reader.add(feedAt(B, "Mine"), "Mine", "Tech");
        dropDuplicates(deleting);

        assertSettledOn(B, deleting);
    }

    @ParameterizedTest
    @MethodSource("everyWay")
    void aThirdCopyLeavesOneToo(Program program, boolean deleting) throws IOException {
        start(program);
        reader.add(feedAt(C, "Mine"), "Mine", "Tech");
        reader.add(web.serve(A, redirect(301, B)), "Mine", "Tech");
        reader.add(feedAt(B, "Mine"), "Mine", "Tech");
        auditReader();
        apply(deleting);
        dropDuplicates(deleting);

        assertSettledOn(C, deleting);
    }

    @ParameterizedTest
    @MethodSource("everyWay")
    void aDuplicateTakesOverFromATwinThatDies(Program program, boolean deleting) throws IOException {
        twins(program, deleting);
        web.serve(A, status(410));

        nextWeek(deleting);

        assertSettledOn(B, deleting);
        twinAt(A);
        nextWeek(deleting);
        assertSettledOn(B, deleting);
    }

    @ParameterizedTest
    @EnumSource
    void aDuplicateTakesOverFromATwinThatMovesToIt(Program program) throws IOException {
        twins(program, false);
        web.serve(A, redirect(301, B));

        nextWeek(false);

        assertSettledOn(B, false);
    }

    private void twins(Program program, boolean deleting) throws IOException {
        start(program);
        reader.add(twinAt(A), "Mine", "Tech");
        reader.add(twinAt(B), "Mine", "Tech");
        dropDuplicates(deleting);
        assertSettledOn(A, deleting);
    }

    /** With entries enough to prove that both are one feed. */
    private String twinAt(String url) {
        return web.serve(
                url,
                ok(Bodies.rss(
                        "Mine",
                        Facts.NOW,
                        IntStream.range(0, 5)
                                .mapToObj(
                                        "<item><title>Post number %1$d</title><link>http://mine.test/posts/%1$d</link></item>"
                                                ::formatted)
                                .collect(Collectors.joining()))));
    }

    private void dropDuplicates(boolean deleting) {
        auditReader();
        finished(runHere("decide", "drop", "--duplicates"));
        apply(deleting);
    }

    private void assertSettledOn(String url, boolean deleting) {
        assertThat(reader.inUse()).containsExactly(STEADY, url);
        assertThat(apply(deleting).out()).contains("Nothing to change");
        assertThat(nextWeek(deleting).out()).contains("Nothing to change").doesNotContain("skip");
        assertThat(reader.inUse()).containsExactly(STEADY, url);
    }
}
