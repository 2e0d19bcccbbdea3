package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.result.Group;
import io.feedaudit.result.Need;
import io.feedaudit.verdict.Reason;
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
                        "feed-audit: " + Reason.GONE.label() + " (1 to drop)",
                        "4 feeds: 1 to drop, 3 fine.",
                        "",
                        "Drop (1). " + Group.DROP.meaning(),
                        "* Dead  " + DEAD);

        assertThat(week()).isEmpty();

        web.serve(PAID, status(401));
        clock.advanceDays(1);
        verdicts("--no-discover");
        assertThat(week())
                .as("a run by hand saw it first")
                .startsWith("feed-audit: " + Reason.BLOCKED.label() + " (1 waiting)")
                .contains("* Paid  " + PAID)
                .endsWith("feed-audit review --out " + out())
                .noneMatch(line -> line.contains(DEAD));

        runHere("decide", "keep", DEAD);
        runHere("decide", "drop", PAID);
        web.serve(PAID, status(410));
        assertThat(week()).as("decided feeds do not nag").isEmpty();

        web.serve(MOVING, redirect(301, feedAt("http://moving.test/new", "Moving")));
        clock.advanceDays(7);
        assertThat(notify("exit 1").exit()).isEqualTo(4);

        feedAt(SOLD, "Casino");
        feedAt(DEAD, "Dead");
        assertThat(week())
                .as("last week's delivery failed")
                .startsWith(
                        "feed-audit: " + Need.TAKEN_OVER.label() + " (1), " + Reason.MOVED.label() + " (1 to replace)")
                .containsSubsequence(
                        "* Field Notes  " + SOLD, "* Moving  " + MOVING, "  -> http://moving.test/new", "  Dead")
                .filteredOn(line -> line.contains("feed-audit "))
                .hasSize(1);

        runHere("decide", "keep", SOLD);
        assertThat(week()).isEmpty();
        assertThat(week()).isEmpty();
    }

    @Test
    void aSubjectNamesThreeKindsAndCountsTheRest() throws IOException {
        web.serve(MOVING, redirect(301, feedAt("http://moving.test/new", "Moving")));
        subscribe(MOVING, DEAD, web.serve(SOLD, status(404)), "file:one", "file:two", PAID);
        assertThat(week())
                .startsWith("feed-audit: %s (2), %s (1 to drop), %s (1 to drop) and 1 more"
                        .formatted(Need.MISTYPED.label(), Reason.GONE.label(), Reason.NOT_FOUND.label()));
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
                        "To go through your feeds in a browser, run:",
                        "feed-audit review --out " + out());
        verdicts("--no-discover", "--notify-command", recording(), "--mail-threshold", "2");
        assertThat(told()).isEmpty();
    }

    @Test
    void aNoticeOfDeadFeedsNamesOneThatFailsForTheFirstTime() throws IOException {
        verdicts("--no-discover");
        web.serve(PAID, status(404));
        verdicts("--no-discover", "--notify-command", recording());
        assertThat(told()).contains("* Paid  " + PAID);
    }

    @Test
    void anAuditThatCannotRunIsToldOnlyOnRequest() throws IOException {
        subscribe("");
        assertThat(notify(recording()).exit()).isEqualTo(2);
        assertThat(told()).isEmpty();
        assertThat(notify(recording(), "--notify-errors").exit()).isEqualTo(2);
        assertThat(told()).startsWith("feed-audit: the audit could not run").anyMatch(line -> line.contains("empty"));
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
    void aLongNoticeStillNamesEachFeed() throws IOException {
        List<String> names =
                IntStream.range(100, 170).mapToObj(n -> "file:list" + n).toList();
        subscribe(names.toArray(String[]::new));
        assertThat(String.join("\n", week())).contains(names).hasSizeLessThan(4096);
    }

    @Test
    void aVeryLongNoticeIsShortenedForACommand() throws IOException {
        subscribe(
                IntStream.range(0, 600).mapToObj(n -> "file:list/of/feeds" + n).toArray(String[]::new));
        String text = String.join("\n", week());
        int named = text.split("file:list", -1).length - 1;
        assertThat(text)
                .contains("and " + (600 - named) + " more", "feed-audit review")
                .hasSizeBetween(2500, 4096);
    }

    @Test
    void feedsThatAreOnlyNamedAreToldApart() throws IOException {
        subscribe(opml(outline("Dead", DEAD), outline("Twin", PAID), outline("Twin", SOLD), outline("Own", MOVING)));
        clock.advanceDays(400);
        assertThat(week()).contains("  Twin  " + PAID + "; Twin  " + SOLD + "; Own");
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
