package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The PATH has no crontab but the test's own. */
class SetupTest extends MockReaderTest {
    private static final String DEAD = "http://dead.test/feed";
    private static final String THEIRS = "MAILTO=\"\"\n\n# caf\u00E9\r\n0 3 * * * backup --all\n";

    private Path tools;
    private Path table;
    private Path list;
    private String recording;

    @BeforeEach
    void auditAList() throws IOException {
        start(MockReader.Program.MINIFLUX);
        tools = Files.createDirectory(folder.resolve("tools"));
        environment.put("PATH", tools.toString());
        table = Files.writeString(folder.resolve("table"), THEIRS, ISO_8859_1);
        install("crontab", "if [ \"$1\" = -l ]; then /bin/cat " + table + "; else /bin/cat >" + table + "; fi");
        recording = "--notify-command=/bin/cat >" + folder.resolve("told");
        list = Files.writeString(
                folder.resolve("my.opml"),
                opml(outline("Steady", STEADY), outline("Dead", web.serve(DEAD, status(410)))));
        auditList();
    }

    @Override
    Path out() {
        return folder.resolve("it's 100% \\\\mine");
    }

    @Test
    void withoutYesItTestsAndShowsAndWritesNothing() throws IOException {
        Result result = finished(runHere("setup", recording + " # hunter2"));
        assertThat(told()).contains("This is a test", "Dead");
        assertThat(result.out())
                .contains(list.toString(), "every Monday at 06:00", "0 6 * * 1 /bin/sh ", "--yes")
                .doesNotContain("hunter2");
        assertNothingIsWritten();
    }

    @Test
    void aFailedTestWritesNothing() {
        Result result = runHere("setup", "--yes", recording, "--notify-command", "exit 7");
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("exit code 7", "Try the command");
        assertNothingIsWritten();
    }

    @Test
    void itHasOneLineWhichUndoRemovesWithTheSecrets() throws IOException {
        finished(runHere("setup", "--yes", recording));
        String edited = table().replace("0 6 * * 1", "5 4 * * *");
        Files.writeString(table, edited, ISO_8859_1);
        finished(run(
                "setup",
                "--yes",
                recording,
                "--out",
                Files.createSymbolicLink(folder.resolve("link"), out()).toString()));
        finished(runHere("setup", "--undo"));
        assertThat(table()).isEqualTo(edited).startsWith(THEIRS).hasLineCount(5).doesNotContain(MockReader.PASSWORD);
        for (String name : List.of("config", "environment", "run")) {
            assertThat(Files.getPosixFilePermissions(out().resolve("weekly/" + name)))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
        finished(runHere("setup", "--undo", "--yes"));
        assertThat(table()).isEqualTo(THEIRS);
        assertThat(out().resolve("weekly")).doesNotExist();
    }

    @Test
    void theLineRunsFromCronsBareEnvironment() throws Exception {
        install(
                "push",
                "echo \"$TOPIC $UNNAMED $no_proxy\" >" + folder.resolve("told") + "; /bin/cat >>"
                        + folder.resolve("told"));
        environment.putAll(Map.of("TOPIC", "it's \"100%\" $ecret", "UNNAMED", "unnamed", "no_proxy", "*"));
        finished(runHere("setup", "--yes", "--notify-command", "TOPIC=\"$TOPIC\" push # a\n"));
        assertThat(told()).as("the test meets what cron will").startsWith("it's \"100%\" $ecret  *\n");

        Files.writeString(list, opml(outline("Later", "file:later")));
        // What Vixie's cron does to a command before the shell gets it.
        String command = table().substring(THEIRS.length()).split(" ", 6)[5].replaceAll("\\\\([%\\\\])|%.*", "$1");
        ProcessBuilder cron = new ProcessBuilder("/bin/sh", "-c", command)
                .directory(new File("/"))
                .redirectErrorStream(true);
        cron.environment().clear();
        Process weekly = cron.start();
        assertThat(new String(weekly.getInputStream().readAllBytes(), UTF_8)).doesNotContain("feed-audit:");
        assertThat(weekly.waitFor()).isZero();
        assertThat(told()).startsWith("it's \"100%\" $ecret  *\n").contains("Later");
    }

    @Test
    void theWeeklyAuditHasTheOptionsAndDecisionsOfTheLastAndRepeatsNothing() throws IOException {
        list = Files.writeString(
                folder.resolve("my.csv"), "a,b\n" + STEADY + "," + DEAD + "\n" + STEADY + "," + A + "\n");
        Path decisions =
                Files.writeString(folder.resolve("mine.csv"), "url,decision\n" + web.serve(A, status(410)) + ",keep\n");
        Path none = Files.writeString(folder.resolve("none.txt"), STEADY);
        auditList(
                "--column=b",
                "--excel",
                "--decisions=" + decisions,
                "--spread=1ms",
                "--timeout=9",
                "--json",
                "--only-new=" + none);
        finished(runHere("setup", "--yes", recording, "--timeout=8"));
        assertThat(told()).contains(DEAD).doesNotContain(A);
        assertThat(config())
                .contains(
                        "column = b",
                        "excel",
                        "spread = 1ms",
                        "no-discover",
                        "timeout = 8",
                        "notify-on = change",
                        "notify-errors")
                .noneMatch(line -> line.matches("json|only-new.*|timeout = 9"));

        clock.advanceDays(7);
        assertThat(run("--config", out().resolve("weekly/config").toString(), list.toString()))
                .isEqualTo(new Result(0, "", ""));
        assertThat(rows()).map(row -> row.get("decision")).containsExactly("", "keep");
        assertThat(told()).isEmpty();
    }

    @Test
    void theAuditsNoticesCountUntilAnotherWayIsGiven() throws IOException {
        install("sendmail", "/bin/cat >/dev/null");
        auditList("--sendmail", "--mail-to=ann@mail.test", "--mail-from=bot@mail.test", "--notify-on=dead");
        finished(runHere("setup", "--yes", "--mail-to=bob@mail.test"));
        assertThat(config())
                .contains("sendmail", "mail-to = bob@mail.test", "mail-from = bot@mail.test", "notify-on = dead")
                .doesNotContain("mail-to = ann@mail.test");
        finished(runHere("setup", "--yes", recording));
        assertThat(config()).contains("notify-on = change").noneMatch(line -> line.contains("mail"));
    }

    @Test
    void aReaderIsScheduledWithItsLoginIfItAnswers() throws IOException {
        auditReader();
        web.unplug("reader.test");
        assertThat(runHere("setup", "--yes", recording).exit()).isEqualTo(4);
        assertNothingIsWritten();
        web.route("reader.test", reader.port());
        assertThat(finished(runHere("setup", "--yes", recording)).out()).doesNotContain(MockReader.PASSWORD);
        assertThat(config()).contains("miniflux = " + SERVER + "/");
        assertThat(report("weekly/environment")).contains(MockReader.PASSWORD);
    }

    @Test
    void aListOnTheWebIsScheduledWithItsToken() throws IOException {
        String address = web.serve("http://lists.test/my.opml?token=letmein", ok(Files.readString(list)));
        finished(runHere(address, "--no-discover", "--host-interval=0"));
        assertThat(finished(runHere("setup", "--yes", recording)).out()).doesNotContain("letmein");
        assertThat(report("weekly/run")).contains(address);
    }

    @Test
    void onATerminalItAsksForWhatIsMissing() throws IOException {
        web.stub("sendgrid.test", post("/v3/mail/send").willReturn(status(202)));
        terminal = true;
        input = "Ann <ann@mail.test>\ntyped-key\n";
        finished(runHere("setup", "--yes", "--sendgrid", "http://sendgrid.test"));
        assertThat(config())
                .contains(
                        "mail-to = Ann <ann@mail.test>",
                        "mail-from = ann@mail.test",
                        "sendgrid = http://sendgrid.test");
        assertThat(report("weekly/environment")).contains("SENDGRID_API_KEY=typed-key");
    }

    @ParameterizedTest
    @CsvSource({
        "mail.test:587;, --smtp=smtp://ann%2Bfeeds%40mail.test@mail.test:587",
        "mail.test:465;ann, --smtp=smtps://ann@mail.test:465",
        "localhost:25;-, --smtp=smtp://localhost:25",
        "smtp://bob@mail.test, --smtp=smtp://bob@mail.test",
        "sendmail, --sendmail"
    })
    void answersBecomeOptions(String answers, String option) throws IOException {
        PrintWriter nowhere = new PrintWriter(new StringWriter());
        InputStream typed = new ByteArrayInputStream(answers.replace(';', '\n').getBytes(UTF_8));
        ProcessContext context = new ProcessContext(typed, nowhere, nowhere, environment, true, clock, retryPause, web);
        assertThat(new SetupQuestions(context).mailOptions(List.of("--mail-to=ann+feeds@mail.test")))
                .endsWith(option);
    }

    @Test
    void whatCannotBeScheduledIsRefused() throws IOException {
        input = "ann@mail.test\n";
        assertRefused(runHere("setup", "--yes"), "how to reach you");
        Files.delete(list);
        assertRefused(runHere("setup", "--yes", recording), "my.opml: no such file");
        assertRefused(run("setup", "--yes", recording, "--out", tools.toString()), "there is no audit");
        assertRefused(run("setup", "--yes", recording, "--out", "two\nlines"), "line break");
        subscribe(STEADY);
        audit();
        assertRefused(runHere("setup", "--yes", recording), "standard input");
        runHere("demo", "--quiet");
        assertRefused(
                run("setup", "--yes", recording, "--out", out().resolve("demo").toString()), "the demo cannot");
    }

    @ParameterizedTest
    @CsvSource({"no crontab for ann, 0", "you are not allowed to use this program, 4"})
    void onlyAMissingTableIsAnEmptyOne(String complaint, int exit) throws IOException {
        install("crontab", "if [ \"$1\" = -l ]; then echo " + complaint + " >&2; exit 1; fi; /bin/cat >" + table);
        Result result = runHere("setup", "--yes", recording);
        assertThat(result.exit()).isEqualTo(exit);
        if (exit == 0) {
            assertThat(table()).startsWith("0 6 * * 1 ").hasLineCount(1);
        } else {
            assertThat(result.err()).contains(complaint);
            assertNothingIsWritten();
        }
    }

    @Test
    void aTableThatIsRefusedIsAnError() throws IOException {
        install("crontab", "if [ \"$1\" != -l ]; then echo disk is full >&2; exit 1; fi");
        Result result = runHere("setup", "--yes", recording);
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("disk is full");
    }

    @Test
    void withoutACrontabItSaysWhatToGiveSystemd() throws IOException {
        Files.delete(tools.resolve("crontab"));
        assertThat(finished(runHere("setup", "--yes", recording)).out())
                .contains("it's 100%% \\\\\\\\mine/weekly/run\"", "OnCalendar=Mon 06:00");
        assertThat(out().resolve("weekly/run")).exists();
        assertThat(finished(runHere("setup", "--undo", "--yes")).out()).contains("systemctl --user disable");
    }

    @Test
    void onlyAFirstAuditOnATerminalPointsToIt() {
        terminal = true;
        assertThat(auditList().out()).doesNotContain("setup");
        assertThat(auditList("--no-history").out()).contains("feed-audit setup --yes --out");
    }

    private Result auditList(String... options) {
        return finished(runHere(
                Stream.concat(Stream.of(list.toString(), "--no-discover", "--host-interval=0"), Stream.of(options))
                        .toArray(String[]::new)));
    }

    private void assertRefused(Result result, String cause) {
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertNothingIsWritten();
    }

    private void assertNothingIsWritten() {
        assertThat(table).hasBinaryContent(THEIRS.getBytes(ISO_8859_1));
        assertThat(out().resolve("weekly")).doesNotExist();
        assertThat(out().resolve("state/told-command-1.json")).doesNotExist();
    }

    /** A shell writes it, since a program cannot be run while a child of another test holds it open. */
    private void install(String name, String script) throws IOException {
        new ProcessBuilder(
                        "/bin/sh",
                        "-c",
                        "printf '#!/bin/sh\\n%s\\n' \"$1\" >\"$0\"; chmod +x \"$0\"",
                        tools.resolve(name).toString(),
                        script)
                .start()
                .onExit()
                .join();
    }

    private String table() throws IOException {
        return Files.readString(table, ISO_8859_1);
    }

    private List<String> config() {
        return report("weekly/config").lines().toList();
    }

    private String told() throws IOException {
        String told = Files.readString(folder.resolve("told"));
        Files.writeString(folder.resolve("told"), "");
        return told;
    }
}
