package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NoticesTest extends CommandTest {
    private static final String DEAD = "http://dead.test/feed";
    private static final String PAID = "http://paid.test/feed";
    private static final String SOLD = "http://sold.test/feed";
    private static final String MOVING = "http://moving.test/feed";

    @BeforeEach
    void subscribeToFourFeeds() {
        subscribe(opml(
                outline("Dead", web.serve(DEAD, status(410))),
                outline("Paid", feedAt(PAID, "Paid")),
                outline("Field Notes", feedAt(SOLD, "Field Notes")),
                outline("Moving", feedAt(MOVING, "Moving"))));
    }

    @Test
    void eightWeeksOfNoticesPutTheNewsFirstAndLoseNone() throws IOException {
        assertThat(week())
                .startsWith(
                        "feed-audit: 1 to drop",
                        "4 feeds: 1 to drop, 3 fine.",
                        "",
                        "Drop (1). These are dead or unwanted, and still in your list.",
                        "* Dead  " + DEAD);

        assertThat(week()).isEmpty();

        web.serve(PAID, status(401));
        verdicts("--no-discover");
        assertThat(week())
                .as("a run by hand saw it first")
                .startsWith("feed-audit: nothing new to do (still 1 to drop)")
                .contains("* Paid  " + PAID, "To go through them in your browser: feed-audit review --out " + out())
                .noneMatch(line -> line.contains(DEAD));

        runHere("decide", "keep", DEAD);
        runHere("decide", "drop", PAID);
        web.serve(PAID, status(410));
        assertThat(week()).as("decided feeds do not nag").isEmpty();

        web.serve(MOVING, redirect(301, feedAt("http://moving.test/new", "Moving")));
        clock.advanceDays(7);
        assertThat(notify("exit 1").exit()).isEqualTo(4);

        feedAt(SOLD, "Casino");
        assertThat(week())
                .as("last week's delivery failed")
                .startsWith("feed-audit: 1 needs you, 1 to drop, 1 to replace (2 new)")
                .containsSubsequence(
                        "* Field Notes  " + SOLD,
                        "  To drop it: feed-audit decide drop " + SOLD + " --out " + out(),
                        "* Moving  " + MOVING,
                        "  -> http://moving.test/new");

        runHere("decide", "keep", SOLD);
        feedAt(DEAD, "Dead");
        assertThat(week()).containsSequence("Fine (1 recovered)", "* Dead  " + DEAD);

        assertThat(week()).isEmpty();
    }

    @Test
    void aKeptFeedIsMentionedOnlyWhenItsReasonChanges() throws IOException {
        verdicts("--no-discover");
        runHere("decide", "keep", DEAD, PAID);
        assertThat(week()).isEmpty();
        web.serve(PAID, status(410));
        assertThat(notify("exit 1").exit()).isEqualTo(4);
        assertThat(week()).startsWith("feed-audit: nothing to do (1 newly failing)");
        assertThat(week()).isEmpty();
    }

    @Test
    void byDefaultDeadFeedsAreWorthANoticeThatFitsAFewLines() throws IOException {
        verdicts("--no-discover", "--notify-command", recording());
        clock.advanceDays(7);
        verdicts("--no-discover", "--notify-command", recording());
        assertThat(told())
                .containsExactly(
                        "feed-audit: nothing new to do (still 1 to drop)",
                        "4 feeds: 1 to drop, 3 fine.",
                        "Nothing is new since 2026-03-02.",
                        "",
                        "To go through them in your browser: feed-audit review --out " + out(),
                        "In your reader, remove the feed in " + out().resolve("to_remove.csv"),
                        "The whole report: " + out().resolve("report.html"));
        verdicts("--no-discover", "--notify-command", recording(), "--mail-threshold", "2");
        assertThat(told()).isEmpty();
    }

    @Test
    void aNotifierThatFailsStopsNoOtherAndCatchesUpAlone() throws IOException {
        Result failed = notify("echo no such topic >&2; exit 7", "--notify-command", recording());
        assertThat(failed.exit()).isEqualTo(4);
        assertThat(failed.err()).contains("exit code 7: no such topic");
        assertThat(told()).contains("* Dead  " + DEAD);
        assertThat(notify(recording(), "--notify-command", "exit 1").exit()).isZero();
        assertThat(told()).contains("* Dead  " + DEAD);
    }

    @Test
    void aCommandThatHangsIsStoppedWithItsChildren() throws Exception {
        Path pid = folder.resolve("pid");
        Result result = notify("sleep 600 & echo $! > " + pid + "; wait", "--notify-timeout", "2");
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("stopped after 2 s");
        // A child that nobody has reaped yet has no command any more.
        long child = Long.parseLong(Files.readString(pid).strip());
        for (int wait = 0;
                wait < 100
                        && ProcessHandle.of(child)
                                .flatMap(one -> one.info().command())
                                .isPresent();
                wait++) {
            Thread.sleep(100);
        }
        assertThat(ProcessHandle.of(child).flatMap(one -> one.info().command())).isEmpty();
    }

    @Test
    void aFeedsTextReachesNoShellAndNoTokenLeaves() throws IOException {
        String title = "$(touch " + folder.resolve("ran") + ")";
        String url = web.serve(DEAD + "?auth=letmein", status(410));
        subscribe(opml(outline(title, url), outline(url + "2", url + "2"), outline("Paid", PAID)));
        assertThat(String.join("\n", week())).contains("$(touch", "?auth=***").doesNotContain("letmein");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aLongNoticeFitsAScreenAndStillNamesEachFeed() throws IOException {
        List<String> names =
                IntStream.range(100, 170).mapToObj(n -> "file:list" + n).toList();
        subscribe(names.toArray(String[]::new));
        List<String> lines = week();
        assertThat(lines).hasSizeLessThan(15);
        assertThat(String.join("\n", lines)).contains(names);
    }

    @Test
    void aVeryLongNoticeIsShortenedForACommand() throws IOException {
        subscribe(IntStream.range(0, 600).mapToObj(n -> "file:list" + n).toArray(String[]::new));
        String text = String.join("\n", week());
        int named = text.split("file:list", -1).length - 1;
        assertThat(text)
                .contains("and " + (600 - named) + " more", "feed-audit review")
                .hasSizeBetween(2500, 4096);
    }

    @Test
    void manyWaitingFeedsAreOneLineThatTellsThemApart() throws IOException {
        subscribe(opml(Stream.of("A", "B", "C", "D", "Twin", "twin")
                .map(name -> outline(name.replace('t', 'T'), web.serve("http://dead.test/" + name, status(400))))
                .toArray(String[]::new)));
        assertThat(week())
                .startsWith("feed-audit: nothing to do (6 newly failing)")
                .contains("  A; B; C; D; Twin  http://dead.test/Twin; Twin  http://dead.test/twin");
    }

    @Test
    void theFirstNoticeNamesADuplicate() throws IOException {
        subscribe(DEAD, PAID, feedAt("http://www.paid.test/feed", "Paid"));
        assertThat(week()).startsWith("feed-audit: 1 needs you, 1 to drop").contains("* http://www.paid.test/feed");
    }

    @Test
    void anInconclusiveRunIsToldAndChangesNoMemory() throws IOException {
        week();
        String list = input;
        subscribe(IntStream.range(0, 5)
                .mapToObj(n -> "http://gone" + n + ".test/")
                .toArray(String[]::new));
        assertThat(notify(recording()).exit()).isEqualTo(3);
        assertThat(told()).startsWith("feed-audit: the run was inconclusive");
        input = list;
        assertThat(week()).isEmpty();
    }

    @Test
    void aDamagedMemoryRepeatsRatherThanLoses() throws IOException {
        week();
        Files.writeString(out().resolve("state/told-command-1.json"), "[\"cut");
        assertThat(notify(recording()).err()).contains("may repeat");
        assertThat(told()).contains("* Dead  " + DEAD);
    }

    @Test
    void aRunOfNewAddressesForgetsNothing() throws IOException {
        week();
        notify(
                recording(),
                "--only-new",
                Files.writeString(folder.resolve("old.txt"), DEAD).toString());
        assertThat(week()).isEmpty();
    }

    /** The subject and the text of this week's notice. */
    private List<String> week() throws IOException {
        clock.advanceDays(7);
        Result result = notify(recording());
        assertThat(result.exit()).as(result.err()).isZero();
        return told();
    }

    private Result notify(String command, String... more) {
        return audit(Stream.concat(
                        Stream.of("--no-discover", "--notify-on", "change", "--notify-command", command),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    private String recording() {
        return "{ echo \"$FEED_AUDIT_SUBJECT\"; cat; } > " + folder.resolve("told");
    }

    private List<String> told() throws IOException {
        Path file = folder.resolve("told");
        List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
        Files.deleteIfExists(file);
        return lines;
    }
}
