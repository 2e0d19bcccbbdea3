package io.feedaudit.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.feedaudit.dist.Runner.Job;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the steps of action.yml with the real program. */
@EnabledOnOs(OS.LINUX)
class ActionTest {
    private static final String LIST = "my $(touch ran) feeds.txt";
    private static final String QUICK = "--host-interval 0 --no-discover";

    private final Map<String, Integer> failing = new ConcurrentHashMap<>(Map.of("gone", 410));
    private RawServer server;
    private Runner github;

    @BeforeEach
    void start(@TempDir Path home) throws Exception {
        server = new RawServer((head, client) -> {
            String name = head.split("[/ ]", -1)[2];
            (failing.containsKey(name)
                            ? RawServer.says("HTTP/1.1 " + failing.get(name)
                                    + " No\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")
                            : RawServer.serves(Bodies.rss(name, Instant.now(), "")))
                    .play(head, client);
        });
        assumeTrue(Finished.run(new ProcessBuilder("sh", "-c", "command -v git && command -v jq && command -v openssl"))
                        .exit()
                == 0);
        github = new Runner(home);
        github.inputs.put("list", LIST);
        github.inputs.put("args", QUICK);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Test
    void theGateChecksWhatAPullRequestAddsAndTakesItsInputsAsData() throws Exception {
        failing.put("broken", 500);
        github.event = "pull_request";
        github.context.put("github.event.pull_request.base.sha", subscribe("fine", "gone"));
        subscribe("fine", "gone", "broken", "new");
        github.inputs.put("args", QUICK + "\n--user-agent '`touch ran`; $HOME *'");

        Job job = github.run();

        assertThat(job.exit()).as(job.log()).isEqualTo(1);
        assertThat(job.outputs()).containsEntry("exit-code", "1").containsEntry("total", "2");
        assertThat(job.summary()).contains("/broken").doesNotContain("/gone");
        assertThat(job.log()).containsPattern("(?s)::stop-commands::(\\w+)\n.*broken.*\n::\\1::");
        assertThat(server.heads()).anyMatch(head -> head.contains("`touch ran`; $HOME *"));
        assertThat(github.home.resolve("work/ran")).doesNotExist();
    }

    @Test
    void theGateClosesOnAListThatIsNotWellFormed() throws Exception {
        String list = Bodies.opml(Bodies.outline("Fine", "http://127.0.0.1:" + server.port() + "/fine"));
        github.inputs.put("list", "feeds.opml");
        github.inputs.put("since", github.commit("feeds.opml", list));
        github.commit("feeds.opml", list.replace("Fine", "Fine & Dandy"));

        Job job = github.run();

        assertThat(job.exit()).as(job.log()).isEqualTo(1);
        assertThat(job.log()).contains("not well-formed");
    }

    @Test
    void aNewListIsCheckedWholeAndNeedNotFailTheStep() throws Exception {
        github.inputs.put("since", github.commit("README.md", "No list yet"));
        subscribe("fine", "gone");
        github.inputs.put("fail", "false");

        Job job = github.run();

        assertThat(job.exit()).as(job.log()).isZero();
        assertThat(job.outputs()).containsEntry("exit-code", "1").containsEntry("total", "2");
    }

    @Test
    void theWeeklyRunRemembersAndKeepsItsPullRequestTrue() throws Exception {
        subscribe("fine", "shaky", "gone");
        github.inputs.putAll(Map.of("history-key", "a secret", "history-name", "weekly", "pull-request", "true"));
        github.shell("echo '[{\"number\": 6, \"isCrossRepository\": true}]' >pulls.json");

        Job first = github.run();

        assertThat(first.exit()).as(first.log()).isZero();
        assertThat(github.shell("cat pull.md")).isEqualTo(first.summary()).contains("starts afresh", "/gone");
        assertThat(github.shell("cat gh.log")).contains("pr create --head weekly --base main");
        assertThat(github.shell("cd origin; git diff main weekly"))
                .containsOnlyOnce("\n-http")
                .containsPattern("\n-http.*gone");
        assertThat(github.shell("head -c 8 artifact-1/weekly")).isEqualTo("Salted__");
        String journals = github.shell("stat -c '%n %a' work/reports/state/apply-*");

        // Without the history, this 404 would be a drop.
        failing.clear();
        failing.put("shaky", 404);
        github.event = "schedule";
        github.shell("echo '[{\"number\": 7, \"isCrossRepository\": false}]' >pulls.json");
        Job second = github.run();

        assertThat(second.exit()).as(second.log()).isZero();
        assertThat(second.outputs())
                .containsAllEntriesOf(Map.of(
                        "drop", "0", "replace", "0", "needs-you", "0", "waiting", "1", "silent", "0", "fine", "2"));
        assertThat(second.summary()).contains("/shaky").doesNotContain("afresh");
        assertThat(github.shell("cat gh.log")).contains("pr close 7");
        assertThat(github.shell("stat -c '%n %a' work/reports/state/apply-*")).isEqualTo(journals);

        failing.put("gone", 410);
        assertThat(github.run().exit()).isZero();
        assertThat(github.shell("cat gh.log")).contains("run download 2 ", "pr edit 7");

        github.inputs.put("history-key", "another");
        assertRefused("history-key does not open");
    }

    @Test
    void aFeedThatWasRemovedAndWorksAgainIsProposedBack() throws Exception {
        subscribe("fine", "gone");
        github.inputs.putAll(Map.of("history-key", "a secret", "history-name", "weekly", "pull-request", "true"));
        assertThat(github.run().outputs()).containsEntry("drop", "1");
        github.shell("cd origin; git merge -q weekly");
        failing.clear();
        github.event = "schedule";
        github.context.remove("github.event.repository.default_branch");
        Job job = github.run();
        assertThat(job.outputs()).as(job.log()).containsEntry("needs-you", "1");
        assertThat(github.shell("cd origin; git diff main weekly")).containsPattern("\n\\+http.*gone");
    }

    @Test
    void aHistoryThatIsAlreadyInTheFolderIsTakenOver() throws Exception {
        subscribe("fine", "shaky");
        github.run();
        github.shell("mkdir origin/reports; cp work/reports/history.db origin/reports");
        subscribe("fine", "shaky");
        failing.put("shaky", 404);
        github.inputs.put("history-key", "a secret");
        github.event = "schedule";

        assertThat(github.run().outputs()).containsEntry("drop", "0").containsEntry("waiting", "1");
    }

    @Test
    void aRunOnAnotherBranchLeavesThePullRequestAlone() throws Exception {
        subscribe("fine", "gone");
        github.shell("cd origin; git branch trial");
        github.branch = "trial";
        github.inputs.putAll(Map.of("history-key", "a secret", "history-name", "weekly", "pull-request", "true"));

        Job job = github.run();

        assertThat(job.exit()).as(job.log()).isZero();
        assertThat(job.summary()).contains("/gone", "Only a run on the default branch");
        assertThat(github.shell("cat gh.log; cd origin; git branch")).doesNotContain("pr ", " weekly\n");
    }

    @Test
    void eachListOfAJobHasItsOwnPullRequestAndHistoryAndIsPushedWithTheToken() throws Exception {
        subscribe("fine", "gone");
        github.commit(
                "second.txt", Files.readString(github.home.resolve("origin").resolve(LIST)));
        github.shell("""
        mkdir hooks; git config --global core.hooksPath "$PWD/hooks"
        git config --global http.https://server.test/.extraheader 'Authorization: left by the checkout'
        echo 'git config --get-all http.https://server.test/.extraheader >"$HOME/headers"' >hooks/pre-push; chmod +x hooks/*
        """);
        github.inputs.putAll(
                Map.of("history-key", "a secret", "history-name", "first", "pull-request", "true", "token", "mine"));
        github.run();
        github.inputs.putAll(Map.of("list", "second.txt", "history-name", "second"));
        github.shell("echo '{\"artifacts\": []}' >artifacts.json");

        Job job = github.runAgain();

        assertThat(job.summary()).as(job.log()).containsPattern("(?s)starts afresh.*starts afresh");
        assertThat(github.shell("cd origin; git diff --name-only main second")).isEqualTo("second.txt\n");
        assertThat(github.shell("cat headers"))
                .endsWith("\n\nAuthorization: Basic "
                        + Base64.getEncoder().encodeToString("x-access-token:mine".getBytes(UTF_8)) + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "linux-amd64 linux-aarch64 macos-aarch64 macos-x86_64 windows-amd64, false, release create, 'exit 0'",
        "linux-amd64 linux-aarch64 macos-aarch64 windows-amd64, false, release create, 'for: macos-x86_64. '",
        "linux-amd64, true, release upload, exit 1"
    })
    void aReleaseHasTheArchivesThatWereBuiltAndNamesTheOthers(String built, boolean exists, String call, String said)
            throws Exception {
        String log = github.shell("mkdir built; for one in " + built
                + "; do touch built/feed-audit-1.0.0-$one.zip; done; " + (exists ? "touch released; " : "")
                + "bash action/.github/publish built && echo exit 0 || echo exit $?");
        assertThat(log).contains(said);
        assertThat(github.shell("cat gh.log built/SHA256SUMS")).contains(call, "  feed-audit-1.0.0-linux-amd64.zip\n");
    }

    @Test
    void aRunThatFailsProposesNothing() throws Exception {
        github.commit(LIST, "<opml");
        github.inputs.putAll(Map.of("history-key", "a secret", "pull-request", "true"));

        Job job = github.run();

        assertThat(job.exit()).as(job.log()).isEqualTo(2);
        assertThat(job.summary()).contains("exit code 2");
        assertThat(github.shell("cat gh.log")).doesNotContain("pr ");
    }

    @Test
    void aScheduledRunStopsWithoutItsOwnHistory() throws Exception {
        subscribe("fine");
        github.event = "schedule";
        assertRefused("history-key is empty");

        github.inputs.put("history-key", "a secret");
        github.addArtifact("main", 1, true);
        github.addArtifact("main", 2, false);
        github.addArtifact("other", 1, false);
        assertRefused("Run the workflow by hand");

        github.event = "workflow_dispatch";
        github.addArtifact("main", 1, false);
        assertRefused("cannot be downloaded from run 4");

        Files.delete(github.home.resolve("artifacts.json"));
        assertRefused("actions: read");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            list         | ""            | list is missing
            fail         | yes           | fail is true or false
            pull-request | yes           | pull-request is true or false
            pull-request | true          | history-key is empty
            history-name | a&b           | takes letters
            args         | --proxy 'open | unmatched quote
            since        | --all         | since is a commit
            since        | nowhere       | cannot be fetched
            """)
    void aBadInputIsNamed(String input, String value, String message) throws Exception {
        subscribe("fine");
        github.inputs.put(input, value);
        assertRefused(message);
    }

    @Test
    void aReleaseRunsFromItsArchiveIfTheChecksumFits() throws Exception {
        subscribe("fine");
        github.context.putAll(Map.of("github.action_ref", "v2.0.1", "github.action_repository", "OWNER/feed-audit"));
        github.shell("""
                mkdir release; tar -czf release/feed-audit-2.0.1-linux-amd64.tar.gz action/feed-audit
                rm action/feed-audit; cd release; sha256sum feed-audit-* >SHA256SUMS
                """);
        assertThat(github.run().outputs()).containsEntry("total", "1");
        assertThat(github.shell("cat gh.log")).contains("release download v2.0.1 --repo OWNER/feed-audit");

        github.shell("echo >>release/feed-audit-2.0.1-linux-amd64.tar.gz");
        assertRefused("does not match its checksum");
    }

    private void assertRefused(String message) throws Exception {
        int asked = server.heads().size();
        Job job = github.run();
        assertThat(job.exit()).as(job.log()).isEqualTo(2);
        assertThat(job.log()).containsPattern("::error::.*" + message);
        assertThat(server.heads()).hasSize(asked);
    }

    private String subscribe(String... names) throws Exception {
        StringBuilder list = new StringBuilder();
        for (String name : names) {
            list.append("http://127.0.0.1:" + server.port() + "/" + name + "\n");
        }
        return github.commit(LIST, list.toString());
    }
}
