package io.feedaudit.setup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.trouble.UnavailableException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The line of the user's crontab that runs one script. Every other line stays, byte for byte. */
final class Crontab implements Scheduler {
    private final Path program;
    private final Map<String, String> environment;
    private final String command;

    private record Answer(int exit, String table, String complaint) {}

    private Crontab(Path program, Map<String, String> environment, Path script) {
        this.program = program;
        this.environment = environment;
        this.command = "/bin/sh " + quoted(script.toString());
    }

    /** Empty if the PATH has no {@code crontab}. */
    static Optional<Scheduler> of(Path script, Map<String, String> environment) {
        return Stream.of(environment.getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder, "crontab"))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(program -> new Crontab(program, environment, script));
    }

    /**
     * Most crons end a command at a bare % and take the backslash off an escaped one, and some do neither. Outside the
     * quotes, the shell makes the same of both. Some also halve two backslashes, so no two stand together.
     */
    static String quoted(String word) {
        return word.codePoints()
                .mapToObj(code -> switch (code) {
                    case '\'' -> "'\\''";
                    case '%' -> "'\\%'";
                    case '\\' -> "\\''";
                    default -> Character.toString(code);
                })
                .collect(Collectors.joining("", "'", "'"));
    }

    @Override
    public List<String> add(ZonedDateTime weekly, boolean forReal) {
        List<String> lines = read();
        Optional<String> own = lines.stream().filter(this::isOwn).findFirst();
        if (own.isPresent()) {
            // The user may have given it another time, or put a ping after it.
            return List.of("Your crontab has this line for it already:", shown(own.get()));
        }
        String line = asBytes(weekly.getMinute() + " " + weekly.getHour() + " * * "
                + weekly.getDayOfWeek().getValue() % 7 + " " + command);
        if (forReal) {
            write(Stream.concat(lines.stream(), Stream.of(line)));
        }
        return List.of(
                "Your crontab " + (forReal ? "now has" : "would get") + " this line, for " + Scheduler.inWords(weekly)
                        + ":",
                shown(line));
    }

    @Override
    public List<String> remove(boolean forReal) {
        List<String> lines = read();
        List<String> own =
                lines.stream().filter(this::isOwn).map(Crontab::shown).toList();
        if (own.isEmpty()) {
            return List.of("Your crontab has no line for this folder. If you gave setup an --out, give it again.");
        }
        if (forReal) {
            write(lines.stream().filter(line -> !isOwn(line)));
        }
        return Stream.concat(
                        Stream.of("This line " + (forReal ? "has left" : "would leave") + " your crontab:"),
                        own.stream())
                .toList();
    }

    private boolean isOwn(String line) {
        return line.contains(asBytes(command)) && !line.stripLeading().startsWith("#");
    }

    /** A table that cannot be read must not pass for an empty one, since writing would then lose it. */
    private List<String> read() {
        Answer answer = run("-l", "");
        boolean hasNone = answer.exit() == 1
                && answer.table().isEmpty()
                && answer.complaint().matches("(?is)|.*(no crontab|no such file).*");
        if (answer.exit() != 0 && !hasNone) {
            throw refusal("read", answer);
        }
        return answer.table().isEmpty()
                ? List.of()
                : List.of(answer.table().replaceFirst("\n\\z", "").split("\n", -1));
    }

    private void write(Stream<String> lines) {
        Answer answer = run("-", lines.map(line -> line + "\n").collect(Collectors.joining()));
        if (answer.exit() != 0) {
            throw refusal("change", answer);
        }
    }

    private Answer run(String argument, String input) {
        ProcessBuilder builder = new ProcessBuilder(program.toString(), argument);
        builder.environment().putAll(environment);
        try {
            Process process = builder.start();
            try (OutputStream stream = process.getOutputStream()) {
                stream.write(input.getBytes(ISO_8859_1));
            } catch (IOException expected) {
                // It has refused before reading, and says why.
            }
            String table = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
            String complaint = new String(process.getErrorStream().readAllBytes(), UTF_8).strip();
            return new Answer(process.onExit().join().exitValue(), table, complaint);
        } catch (IOException failed) {
            throw new UnavailableException("cannot run " + program, failed);
        }
    }

    private UnavailableException refusal(String verb, Answer answer) {
        return new UnavailableException("cannot " + verb + " your crontab, so it is as it was: " + program
                + " ended with exit code " + answer.exit() + "\n" + answer.complaint());
    }

    /** One character a byte, as the table is held. */
    private static String asBytes(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    private static String shown(String line) {
        return "  " + new String(line.getBytes(ISO_8859_1), UTF_8);
    }
}
