package io.feedaudit.dist;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** As much of GitHub as action.yml needs: a repository, a runner for its steps, artifacts, and a stand-in for gh. */
final class Runner {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{ (\\S+) }}");
    private static final String GH = """
            #!/bin/sh
            echo "$*" >>"$HOME/gh.log"
            for last; do :; done
            case "$1 $2" in
              "api "*) cat "$HOME/artifacts.json" ;;
              "run download") mkdir -p "$last" && cp "$HOME/artifact-$3/$7" "$last/history" ;;
              "release view") test -f "$HOME/released" ;;
            "release download") cp "$HOME"/release/* "$last" ;;
              "pr list") cat "$HOME/pulls.json" ;;
              "pr create" | "pr edit") cp "$last" "$HOME/pull.md" ;;
            esac
            """;

    final Path home;
    final Map<String, String> inputs = new HashMap<>();
    final Map<String, String> context = new HashMap<>();
    String event = "workflow_dispatch";
    String branch = "main";

    private final JsonNode action;
    private final List<Map<String, Object>> artifacts = new ArrayList<>();

    record Job(int exit, String log, String summary, Map<String, String> outputs) {}

    Runner(Path home) throws IOException, InterruptedException {
        this.home = home;
        action = JSON.valueToTree(
                new Load(LoadSettings.builder().build()).loadFromString(Files.readString(Path.of("action.yml"))));
        script(home.resolve("bin/gh"), GH);
        script(
                home.resolve("action/feed-audit"),
                "#!/bin/sh\nexec '%s/bin/java' -XX:TieredStopAtLevel=1 -Djdk.net.hosts.file='%s' -cp '%s' io.feedaudit.cli.Main \"$@\"\n"
                        .formatted(
                                System.getProperty("java.home"),
                                Path.of("src/test/resources/hosts").toAbsolutePath(),
                                System.getProperty("java.class.path")));
        Files.createSymbolicLink(
                home.resolve("action/.github"), Path.of(".github").toAbsolutePath());
        Files.writeString(home.resolve("pulls.json"), "[]");
        listArtifacts();
        shell("git init -q -b main origin");
        context.put("github.event.repository.default_branch", "main");
        context.put("github.token", "the job's");
    }

    /** Returns the commit. */
    String commit(String file, String text) throws IOException, InterruptedException {
        Files.writeString(home.resolve("origin").resolve(file), text);
        return shell(
                        "cd origin; git add .; git -c user.name=t -c user.email=t@mail.test commit -qm Edit; git rev-parse HEAD")
                .strip();
    }

    void addArtifact(String branch, int fromRepository, boolean expired) throws IOException {
        int run = artifacts.size() + 1;
        artifacts.add(Map.of(
                "expired",
                expired,
                "created_at",
                "2030-01-%02dT00:00:00Z".formatted(run),
                "workflow_run",
                Map.of("id", run, "repository_id", 1, "head_repository_id", fromRepository, "head_branch", branch)));
        listArtifacts();
    }

    /** On a fresh, shallow checkout. */
    Job run() throws IOException, InterruptedException {
        shell("rm -rf work; git clone -q --depth=1 -b " + branch + " \"file://$PWD/origin\" work; : >summary");
        return runAgain();
    }

    /** As a later step of the same job. */
    Job runAgain() throws IOException, InterruptedException {
        Map<String, String> values = new HashMap<>(context);
        action.get("inputs")
                .forEachEntry((name, input) -> values.put(
                        "inputs." + name,
                        inputs.getOrDefault(name, fill(input.path("default").asText(""), context))));
        StringBuilder log = new StringBuilder();
        int exit = 0;
        for (JsonNode step : action.at("/runs/steps")) {
            if (exit != 0 || (step.has("if") && !holds(step.get("if").asText(), values))) {
                continue;
            }
            if (step.has("uses")) {
                addArtifact(branch, 1, false);
                Files.copy(
                        Path.of(fill(step.at("/with/path").asText(), values)),
                        Files.createDirectory(home.resolve("artifact-" + artifacts.size()))
                                .resolve(fill(step.at("/with/name").asText(), values)));
            } else {
                Finished finished = runStep(step, values);
                log.append(finished.printed());
                exit = finished.exit();
            }
        }
        Map<String, String> outputs = new HashMap<>();
        action.get("outputs")
                .forEachEntry((name, output) ->
                        outputs.put(name, fill(output.get("value").asText(), values)));
        return new Job(exit, log.toString(), Files.readString(home.resolve("summary")), outputs);
    }

    String shell(String script) throws IOException, InterruptedException {
        return Finished.run(bash(script).directory(home.toFile())).orFail();
    }

    private Finished runStep(JsonNode step, Map<String, String> values) throws IOException, InterruptedException {
        Path outputs = Files.writeString(home.resolve("outputs"), "");
        ProcessBuilder process = bash(fill(step.get("run").asText(), values))
                .directory(home.resolve("work").toFile());
        step.path("env").forEachEntry((name, value) -> process.environment().put(name, fill(value.asText(), values)));
        Finished finished = Finished.run(process);
        for (String line : Files.readAllLines(outputs)) {
            String[] pair = line.split("=", 2);
            values.put("steps." + step.path("id").asText() + ".outputs." + pair[0], pair[1]);
        }
        return finished;
    }

    private ProcessBuilder bash(String script) {
        ProcessBuilder process = new ProcessBuilder("bash", "-eo", "pipefail", "-c", script);
        Map<String, String> environment = process.environment();
        environment.clear();
        environment.put("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));
        environment.put("HOME", home.toString());
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("RUNNER_TEMP", home.toString());
        environment.put("RUNNER_OS", "Linux");
        environment.put("RUNNER_ARCH", "X64");
        environment.put("GITHUB_ACTION_PATH", home.resolve("action").toString());
        environment.put("GITHUB_EVENT_NAME", event);
        environment.put("GITHUB_REPOSITORY", "OWNER/list");
        environment.put("GITHUB_REF_NAME", branch);
        environment.put("GITHUB_REF", "refs/heads/" + branch);
        environment.put("GITHUB_SERVER_URL", "https://server.test");
        environment.put("GITHUB_OUTPUT", home.resolve("outputs").toString());
        environment.put("GITHUB_STEP_SUMMARY", home.resolve("summary").toString());
        return process;
    }

    private void listArtifacts() throws IOException {
        JSON.writeValue(home.resolve("artifacts.json").toFile(), Map.of("artifacts", artifacts));
    }

    /** Knows {@code name == 'text'} and {@code name != 'text'}. */
    private static boolean holds(String condition, Map<String, String> values) {
        String[] words = condition.split(" ", 3);
        return words[2].equals("'" + values.getOrDefault(words[0], "") + "'") == words[1].equals("==");
    }

    private static String fill(String text, Map<String, String> values) {
        return EXPRESSION
                .matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(values.getOrDefault(name.group(1), "")));
    }

    private static void script(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text).toFile().setExecutable(true);
    }
}
