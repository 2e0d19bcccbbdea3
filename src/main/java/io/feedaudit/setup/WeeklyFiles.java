package io.feedaudit.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.store.StagedFiles;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Shell;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The folder {@code weekly} under {@code --out}, which is its owner's only: the options, the environment with its
 * secrets, and the script that runs the audit with both. So the scheduler's line is short, and holds no secret.
 *
 * @param out absolute
 */
public record WeeklyFiles(Path out, boolean windows) {
    private static final String NOTE = "feed-audit setup wrote this, and writes it afresh each time.";

    public WeeklyFiles {
        if (out.toString().lines().count() > 1 || out.toString().endsWith("\n")) {
            throw new BadInputException(
                    "no scheduler takes a path with a line break, as in " + Plain.line(out.toString()));
        }
    }

    public Path folder() {
        return out.resolve("weekly");
    }

    public Path config() {
        return folder().resolve("config");
    }

    public Path script() {
        return folder().resolve(windows ? "run.cmd" : "run");
    }

    private Path variables() {
        return folder().resolve(windows ? "environment.cmd" : "environment");
    }

    public Scheduler scheduler(Map<String, String> environment) {
        return Crontab.of(script(), environment)
                .filter(crontab -> !windows)
                .orElseGet(() -> new Instructions(script(), windows));
    }

    /** The {@code command} runs in {@code directory}, where a notifier's relative paths have been tested. */
    public void write(List<String> options, Map<String, String> environment, Path directory, List<String> command) {
        String words = command.stream().map(this::quote).collect(Collectors.joining(" "));
        String enter = (windows ? "cd /d " : "cd ") + quote(directory.toString());
        String variables = quote(variables().toString());
        try (StagedFiles files = new StagedFiles(out)) {
            stage(files, config(), Stream.concat(Stream.of("# " + NOTE), options.stream()));
            stage(files, variables(), environment.entrySet().stream().map(this::setting));
            stage(
                    files,
                    script(),
                    windows
                            ? Stream.of(
                                    "@echo off",
                                    "rem " + NOTE,
                                    "setlocal",
                                    "chcp 65001 >nul",
                                    "call " + variables,
                                    enter,
                                    words)
                            : Stream.of("# " + NOTE, ". " + variables, enter + " 2>/dev/null", "exec " + words));
            files.publish();
        }
    }

    public boolean exist() {
        return Stream.of(script(), config(), variables()).anyMatch(Files::exists);
    }

    public void delete() {
        try {
            for (Path file : List.of(script(), config(), variables(), folder())) {
                Files.deleteIfExists(file);
            }
        } catch (DirectoryNotEmptyException expected) {
            // What else is in it is the user's.
        } catch (IOException failed) {
            throw new UnavailableException("cannot delete " + folder(), failed);
        }
    }

    private void stage(StagedFiles files, Path file, Stream<String> lines) {
        String end = windows ? "\r\n" : "\n";
        byte[] bytes = lines.collect(Collectors.joining(end, "", end)).getBytes(UTF_8);
        files.stage(out.relativize(file).toString(), true, stream -> stream.write(bytes));
    }

    private String setting(Map.Entry<String, String> variable) {
        return windows
                ? "set " + variable.getKey() + "="
                        + variable.getValue().replaceAll("[\\^&|<>()\"]", "^$0").replace("%", "%%")
                : "export " + variable.getKey() + "=" + Shell.quote(variable.getValue());
    }

    private String quote(String word) {
        return windows ? '"' + word.replace("\"", "\"\"").replace("%", "%%") + '"' : Shell.quote(word);
    }
}
