package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.result.Need;
import io.feedaudit.testing.Facts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which runs send a notice under {@code --notify-on change}, and what it names. */
class NewsTest extends CommandTest {
    private static final String FEED = "http://a.test/feed";
    private static final String OTHER = "http://other.test/feed";

    private final List<String> outlines = new ArrayList<>(List.of(outline("Ours", FEED), outline("Other", OTHER)));

    /**
     * A step is what the feed answers in a run. After it, {@code !} says that a notice goes out for it, and {@code ?}
     * that the run is made by hand. With {@code +} or {@code -} other news sends one, which names the feed or does not.
     */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
    flaky                          | 7  | ok 502 ok 502- ok- 403 ok
    fails, and is then dead        | 7  | ok 500 500! 500 500 500! 500-
    the gap counts, not the runs   | 2  | ok 403 403 403 403! 403
    a blip between two runs        | 7  | ok 403 ok? 403? ok? 403 403!
    failures of two kinds          | 7  | ok 502 403! 502
    first seen by hand             | 7  | ok 403? 403! 403
    counted by hand                | 3  | ok 500? 500? 500!
    a recovery waits               | 7  | ok 403 403! ok ok+ ok-
    a new outage is news           | 7  | ok 403 403! ok 403- 403!
    blocked for two months         | 30 | ok 403 403! 403
    asked later                    | 21 | ok 403 403! 403! 403
    never read is asked once       | 31 | 403! 403 403 403
    dead, with a blip              | 7  | 410! 503 410 410-
    dead twice                     | 7  | 410! ok 410!
    a flaky move                   | 7  | ok moved! 502 moved ok moved
    a move after all was well      | 7  | ok moved! ok+ moved!
    kept while it fails            | 7  | ok keep 410 410- 500 500- ok-
    kept, and back                 | 7  | 410! keep 410- ok+
    kept, and sold                 | 7  | ok keep ok sold! sold
    dropped by the user            | 7  | ok drop 500 500 410-
    off its rhythm                 | 40 | daily daily daily daily+ daily-
    """)
    void aFeedsLife(String name, int days, String steps) throws IOException {
        live(days, steps);
    }

    @Test
    void withoutAHistoryTheNoticesRememberTheFirstFailure() throws IOException {
        live(7, "500 500! 500", "--no-history");
    }

    @Test
    void aNewFeedThatFailsTwiceInADayHasNotFailedForAWeek() throws IOException {
        String ours = outlines.remove(0);
        live(7, "ok");
        outlines.add(ours);
        live(7, "500");
        live(0, "500");
        live(7, "500!");
    }

    @Test
    void withoutAGapItStillTakesTwoRuns() throws IOException {
        live(1, "ok 401 401!", "--strike-gap=0");
    }

    @Test
    void aDuplicateIsToldOnceHoweverFlakyItsTwin() throws IOException {
        live(7, "ok");
        outlines.add(outline("Twin", feedAt("http://a.test/twin", "Blog")));
        assertThat(notice(7)).contains(Need.DUPLICATE.label(), "Twin");
        live(7, "502 ok 502 ok");
    }

    @Test
    void aNewAddressThatHasNotArrivedIsNews() throws IOException {
        outlines.add(outline("Third", feedAt("http://third.test/feed", "Third")));
        live(7, "moved!");
        outlines.remove(0);
        assertThat(notice(7)).contains(Need.NOT_ARRIVED.label(), "Ours");
        assertThat(notice(7)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    403?          | keep blocked        | 403 403 403
    ok 500?       | keep server_error   | 500 500 500 500!
    ok sold?      | keep taken_over     | 502 sold
    410?          | drop gone           | 502 410
    ok            | keep ok             | 403 403!
    """)
    void whatAReleaseToldIsNotRepeated(String before, String gist, String steps) throws IOException {
        live(7, before);
        inherit(", [\"" + FEED + "\", \"" + gist + "\"]");
        live(7, steps);
    }

    @Test
    void aReleaseHasNotToldOfADuplicateThatIsNewInTheList() throws IOException {
        live(7, "ok");
        inherit("");
        outlines.add(outline("Twin", feedAt("http://a.test/twin", "Blog")));
        assertThat(notice(7)).contains("Twin");
    }

    private void inherit(String feeds) throws IOException {
        Files.writeString(out().resolve("state/told-command-1.json"), "[\"2026-03-01T12:00:12+00:00\"" + feeds + "]");
    }

    private void live(int days, String steps, String... options) throws IOException {
        feedAt(OTHER, "Other");
        List<String> seen = new ArrayList<>();
        for (String step : steps.split(" ", -1)) {
            String answer = step.replaceAll("\\W", "");
            if (answer.matches("keep|drop")) {
                seen.add(runHere("decide", answer, FEED).exit() == 0 ? step : "refused");
                continue;
            }
            serve(answer);
            boolean anyway = step.matches(".*[+-]");
            if (anyway) {
                outlines.add(outline("Dead", web.serve("http://dead.test/" + outlines.size(), status(410))));
            }
            if (step.endsWith("?")) {
                clock.advanceDays(days);
                subscribe(opml(outlines.toArray(String[]::new)));
                verdicts("--no-discover");
                seen.add(step);
                continue;
            }
            String notice = notice(days, options);
            seen.add(answer + (notice.isEmpty() ? "" : !notice.contains("Ours") ? "-" : anyway ? "+" : "!"));
        }
        assertThat(String.join(" ", seen)).isEqualTo(steps);
    }

    private void serve(String answer) {
        switch (answer) {
            case "ok" -> feedAt(FEED, "Blog");
            case "sold" -> feedAt(FEED, "Casino");
            case "moved" -> web.serve(FEED, redirect(301, feedAt("http://a.test/new", "Blog")));
            case "daily" ->
                web.serve(
                        FEED,
                        ok(IntStream.range(0, 10)
                                .mapToObj(days -> "<item><guid>%d</guid><pubDate>%s</pubDate></item>"
                                        .formatted(days, Facts.NOW.minus(Duration.ofDays(days))))
                                .collect(Collectors.joining(
                                        "", "<rss version='2.0'><channel><title>Blog</title>", "</channel></rss>"))));
            default -> web.serve(FEED, status(Integer.parseInt(answer)));
        }
    }

    /** Empty if none goes out. */
    private String notice(int daysLater, String... options) throws IOException {
        clock.advanceDays(daysLater);
        Path told = Files.writeString(folder.resolve("told"), "");
        subscribe(opml(outlines.toArray(String[]::new)));
        verdicts(Stream.concat(
                        Stream.of("--no-discover", "--notify-on=change", "--notify-command=cat > " + told),
                        Stream.of(options))
                .toArray(String[]::new));
        return Files.readString(told);
    }
}
