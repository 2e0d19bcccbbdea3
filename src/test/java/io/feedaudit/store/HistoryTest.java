package io.feedaudit.store;

import static io.feedaudit.testing.Facts.NOW;
import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.dropped;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.fails;
import static io.feedaudit.testing.Facts.feed;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Facts.kept;
import static io.feedaudit.testing.Facts.moved;
import static io.feedaudit.testing.Facts.run;
import static io.feedaudit.testing.Facts.worked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.EntryTraits;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.FeedMetadata;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Post;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.Validators;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.rules.Classifier;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    private static final String NEW = "https://new.test/feed";

    @TempDir
    Path folder;

    @Test
    void recallsExactlyWhatItRecorded() {
        Judgement working = kept(URL);
        Judgement failing = judge(Facts.inOutage(evidence(worked(feed("Other")), answers("https://other.test/", 404))));
        new History(folder)
                .record(
                        new Run.Conclusive(
                                NOW, List.of(working, failing), Map.of(), Map.of("busy.test", NOW.plusSeconds(99))),
                        List.of());
        History.Memory memory = new History(folder).recall();
        assertThat(memory.of(working.subscription())).isEqualTo(working.next());
        assertThat(memory.of(failing.subscription())).isEqualTo(failing.next());
        assertThat(memory.pauses()).containsExactly(Map.entry("busy.test", NOW.plusSeconds(99)));
    }

    @Test
    void aNewAddressStartsAsHavingJustWorkedAndKnowsItsFormerOnes() {
        History history = new History(folder);
        history.record(
                new Run.Conclusive(
                        Sketch.daysAgo(7),
                        List.of(Classifier.judge(
                                evidence(Past.NONE, answers(NEW, 500)), Policy.DEFAULT, Sketch.daysAgo(7))),
                        Map.of(),
                        Map.of()),
                List.of());
        history.record(run(moved(URL, NEW)), List.of());
        Past moved = history.recall().of(Subscription.of(NEW));
        assertThat(moved)
                .extracting(Past::lastWorked, Past::streak, Past::feed)
                .containsExactly(NOW, Past.Streak.NONE, feed("Blog"));

        history.recordMoves(
                List.of(new History.Move(new FeedKey(NEW), Facts.address(NEW + 2), null)), Sketch.daysAgo(-3));
        Past decided = history.recall().of(Subscription.of(NEW + 2));
        assertThat(decided.lastWorked()).isEqualTo(Sketch.daysAgo(-3));
        assertThat(decided.background().formerAddresses()).map(FeedKey::text).containsExactly(NEW, URL);
    }

    @Test
    void aNewAddressThatIsListedItselfKeepsItsOwnPast() {
        History history = new History(folder);
        history.record(run(moved(URL, NEW), kept(NEW)), List.of());
        assertThat(history.recall().of(Subscription.of(NEW)).marks()).isEqualTo("o");
    }

    @ParameterizedTest
    @CsvSource({
        "http://blog.test/feed, 200, KEEP",
        "https://www.blog.test/feed, 200, KEEP",
        "https://blog.test/feed/, 200, KEEP",
        "https://blog.test/feed/, 403, KEEP",
        "https://blog.test/feed/, 500, DROP",
        "https://blog.test/FEED, 200, DROP"
    })
    void whatWasSeenUnderAnotherSpellingCounts(String earlier, int status, Action action) {
        History history = new History(folder);
        history.record(
                run(status == 200 ? kept(earlier) : judge(evidence(Past.NONE, answers(earlier, status)))), List.of());
        assertThat(judge(evidence(history.recall().of(Subscription.of(URL)), answers(URL, 404)))
                        .verdict()
                        .action())
                .isEqualTo(action);
    }

    @Test
    void forgettingAFeedForgetsItsOtherSpellings() {
        History history = new History(folder);
        history.record(run(kept(URL + "/"), kept(URL), kept(NEW)), List.of());
        assertThat(history.forget(URL)).isTrue();
        assertThat(history.recall().pasts()).containsOnlyKeys(new FeedKey(NEW));
    }

    @Test
    void aSpellingThatIsListedBesideItDoesNotKeepADeadOneAlive() {
        History history = new History(folder);
        history.record(run(kept(URL + "/"), dropped(URL)), List.of());
        assertThat(history.recall().of(Subscription.of(URL)).lastWorked()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "server_error server_error server_error, 3, false",
        "server_error blocked server_error rate_limited server_error, 1, true",
        "tls_error tls_error server_error, 1, true",
        "server_error tls_error tls_error, 2, true"
    })
    void strikesOfFormatTwoCountOnlyInARow(String reasons, int strikes, boolean showedLife) throws Exception {
        History history = new History(folder);
        try (InputStream fixture = getClass().getResourceAsStream("format-2.db")) {
            Files.copy(fixture, history.file());
        }
        int run = 10;
        for (String reason : reasons.split(" ", -1)) {
            execute(
                    history,
                    "INSERT INTO runs VALUES (%d, %d, 1, 0, 0)"
                            .formatted(++run, Sketch.daysAgo(-run).toEpochMilli()));
            execute(
                    history,
                    "INSERT INTO checks SELECT %d, id, '500', 'keep', '%s', 0 FROM feeds".formatted(run, reason));
            execute(history, "UPDATE feeds SET strikes = 3, reason = '%s'".formatted(reason));
        }
        Past past = history.recall().of(Subscription.of(URL));
        assertThat(past.streak().strikes()).isEqualTo(strikes);
        assertThat(past.background().showedLife()).isEqualTo(showedLife);
    }

    @Test
    void recallsAllThatFormatThreeAdded() {
        Past.Background background = new Past.Background(
                NOW,
                true,
                new Past.Trouble(
                        NOW.minusSeconds(1),
                        NOW.plusSeconds(1),
                        List.of(-7, 8),
                        new Past.Successor(new FeedKey(NEW + 3), null)),
                List.of(new FeedKey(NEW), new FeedKey(NEW + 2)));
        Past.Reading reading = new Past.Reading(
                Sketch.feed("Ann audio= lang=de notice=MOVED"), Validators.NONE, true, NOW.plusSeconds(2));
        Past past = new Past(
                new Past.Streak(1, NOW, NOW, null, true),
                NOW,
                reading,
                "o",
                5,
                new Past.LastCheck(NOW, "keep blocked unread"),
                Past.LearnedStyle.NONE,
                background);
        History history = new History(folder);
        history.record(run(new Judgement(kept(URL).evidence(), Verdict.FINE, null, past)), List.of());
        assertThat(history.recall().of(Subscription.of(URL))).isEqualTo(past);
    }

    @Test
    void anEarlierComplaintAboutADoctypeIsForgotten() throws Exception {
        History history = new History(folder);
        try (InputStream fixture = getClass().getResourceAsStream("format-2.db")) {
            Files.copy(fixture, history.file());
        }
        execute(history, "UPDATE feeds SET complaint = 'it has a DOCTYPE, which ROME refuses'");

        assertThat(history.recall().pasts().values().stream().map(Past::feed).filter(Objects::nonNull))
                .isNotEmpty()
                .allMatch(feed -> feed.complaint().isEmpty());
    }

    @Test
    void anOlderHistoryIsClosedToOthersByTheNextRun() throws IOException {
        History history = new History(folder);
        Files.createFile(
                history.file(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-r--r--")));
        history.record(run(kept(URL)), List.of());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(history.file())))
                .isEqualTo("rw-------");
    }

    @Test
    void opensFormatOneWholeAndGoesOnWithIt() throws IOException {
        History history = new History(folder);
        try (InputStream fixture = getClass().getResourceAsStream("format-1.db")) {
            Files.copy(fixture, history.file());
        }
        assertThat(history.runs())
                .extracting(History.PastRun::kept, History.PastRun::replaced, History.PastRun::dropped)
                .containsExactly(tuple(3, 0, 0), tuple(1, 1, 1));
        assertThat(history.checks(URL))
                .extracting(History.Check::at, History.Check::status, History.Check::reason, History.Check::strikes)
                .containsExactly(
                        tuple(NOW.minus(Duration.ofDays(7)), "200", "ok", 0), tuple(NOW, "404", "not_found", 1));
        History.Memory memory = history.recall();
        assertThat(memory.of(Subscription.of(URL)))
                .isEqualTo(new Past(
                        new Past.Streak(1, NOW, NOW, null, false),
                        NOW.minus(Duration.ofDays(7)),
                        new Past.Reading(
                                feed("Blog"),
                                new Validators(URL, "\"v1\"", "Sun, 22 Feb 2026 06:00:00 GMT"),
                                false,
                                Facts.NOW),
                        "of",
                        5,
                        new Past.LastCheck(NOW, "keep not_found"),
                        Past.LearnedStyle.NONE,
                        new Past.Background(NOW.minus(Duration.ofDays(7)), false, Past.Trouble.NONE, List.of())));
        assertThat(memory.pauses()).containsExactly(Map.entry("busy.test", NOW.plusSeconds(3600)));
        history.record(run(kept(URL)), List.of());
        assertThat(history.checks(URL)).hasSize(3);
    }

    @Test
    void opensFormatTwoWhole() throws IOException {
        History history = new History(folder);
        try (InputStream fixture = getClass().getResourceAsStream("format-2.db")) {
            Files.copy(fixture, history.file());
        }

        assertThat(history.recall().of(Subscription.of(URL)))
                .isEqualTo(withEverything().next());
    }

    @Test
    void recallsWhatAFeedNeededAndWhatItSaidOfItself() {
        History history = new History(folder);
        history.record(run(withEverything()), List.of());

        assertThat(history.recall().of(Subscription.of(URL)))
                .isEqualTo(withEverything().next());
    }

    @Test
    void aClockThatIsYearsAheadPrunesNothing() {
        History history = new History(folder);
        history.record(run(kept("https://unlisted.test/")), List.of());

        history.record(
                new Run.Conclusive(NOW.plus(Duration.ofDays(9000)), List.of(kept(URL)), Map.of(), Map.of()), List.of());

        assertThat(history.recall().pasts()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"PRAGMA user_version = 99, newer", "PRAGMA application_id = 7, not a feed-audit history"})
    void refusesAFileThatIsNotItsOwn(String change, String cause) throws Exception {
        History history = new History(folder);
        history.record(run(kept(URL)), List.of());
        execute(history, change);
        assertRefused(history, cause);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 8192})
    void refusesADamagedFile(int from) throws IOException {
        History history = new History(folder);
        history.record(run(kept(URL)), List.of());
        byte[] bytes = Files.readAllBytes(history.file());
        Arrays.fill(bytes, from, from + 4096, (byte) 'x');
        Files.write(history.file(), bytes);
        assertRefused(history, "damaged");
    }

    @Test
    void aRunThatFailsHalfwayLeavesNothing() throws SQLException {
        History history = new History(folder);
        history.record(run(kept(URL)), List.of());
        execute(history, "CREATE TRIGGER full BEFORE INSERT ON checks BEGIN SELECT RAISE(FAIL, 'disk full'); END");
        assertThatThrownBy(() -> history.record(run(dropped(URL)), List.of())).isInstanceOf(UnavailableException.class);
        assertThat(history.runs()).hasSize(1);
        assertThat(history.recall().of(Subscription.of(URL)).streak().strikes()).isZero();
    }

    /** A twentieth of the feeds in a twentieth of the room, to keep the test short. */
    @Test
    void weeklyRunsOnAThousandFeedsStayUnderFiftyMegabytes() throws IOException {
        History history = new History(folder);
        history.record(run(kept("https://unlisted.test/")), List.of());
        List<Judgement> verdicts = IntStream.range(0, 50)
                .mapToObj(n -> judge(evidence(Past.NONE, fails(URL + n, Failure.Fault.NO_SUCH_HOST))))
                .toList();
        for (int week = 1; week <= 11 * 52; week++) {
            history.record(
                    new Run.Conclusive(NOW.plus(Duration.ofDays(7L * week)), verdicts, Map.of(), Map.of()), List.of());
        }
        assertThat(Files.size(history.file())).isLessThan(50_000_000 / 20);
        assertThat(history.checks(URL + 0)).hasSize(520);
        assertThat(history.recall().pasts()).hasSize(50);
    }

    private static Judgement withEverything() {
        Feed feed = new Feed(
                "Atom 1.0",
                "UTF-8",
                "Show",
                "https://site.test/",
                2,
                new EntryIds(new long[] {1, 2}, new int[] {3, 4, 5, 0}),
                NOW,
                "",
                "",
                true,
                7,
                NOW,
                List.of(new Post("Café", NOW), new Post("", null)),
                new FeedMetadata("Ann Lee", "g-1", true, ""),
                EntryTraits.UNKNOWN);
        Attempt look = new Attempt(
                Attempt.Kind.LAST_LOOK,
                new RequestStyle(true, true, "https://blog.test/ pass=1", false),
                Facts.works(URL, feed),
                Attempt.Testimony.NOT_HEARD);
        return judge(evidence(Past.NONE, answers(URL, 406)).plus(look));
    }

    private static void execute(History history, String sql) throws SQLException {
        try (Connection database = Schema.connect(history.file());
                Statement statement = database.createStatement()) {
            statement.execute(sql);
        }
    }

    private static void assertRefused(History history, String cause) throws IOException {
        byte[] before = Files.readAllBytes(history.file());
        assertThatThrownBy(history::recall)
                .isInstanceOf(UnavailableException.class)
                .hasMessageContainingAll("history.db", cause);
        assertThatThrownBy(() -> history.record(run(kept(URL)), List.of())).isInstanceOf(UnavailableException.class);
        assertThat(history.file()).hasBinaryContent(before);
    }
}
