package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.opencsv.CSVReaderHeaderAware;
import com.opencsv.CSVReaderHeaderAwareBuilder;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.exceptions.CsvValidationException;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.testing.Web;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands as a user would, against the test's own web and on its own clock. */
abstract class CommandTest {
    @RegisterExtension
    final Web web = new Web();

    @TempDir
    Path folder;

    final MovableClock clock = new MovableClock();
    final Map<String, String> environment = new HashMap<>();
    String input = "";
    boolean terminal;
    Duration retryPause = Duration.ZERO;

    record Result(int exit, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    Result run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.run(
                List.of(arguments),
                new ProcessContext(
                        new ByteArrayInputStream(input.getBytes(UTF_8)),
                        new PrintWriter(out),
                        new PrintWriter(err),
                        environment,
                        terminal,
                        clock,
                        retryPause,
                        web));
        return new Result(exit, out.toString(), err.toString());
    }

    /** A command that takes {@code --out}. */
    Result runHere(String... arguments) {
        return run(Stream.concat(Stream.of(arguments), Stream.of("--out", out().toString()))
                .toArray(String[]::new));
    }

    void subscribe(String... lines) {
        input = String.join("\n", lines);
    }

    Result audit(String... options) {
        return runHere(Stream.concat(Stream.of("-", "--host-interval", "0"), Stream.of(options))
                .toArray(String[]::new));
    }

    /** Audits, and gives each row as {@code action reason}. */
    List<String> verdicts(String... options) {
        Result result = audit(options);
        assertThat(result.exit()).as(result.err()).isZero();
        return rows().stream()
                .map(row -> row.get("action") + " " + row.get("reason"))
                .toList();
    }

    String feedAt(String url, String title) {
        return web.serve(url, ok(Bodies.rss(title)));
    }

    Path out() {
        return folder.resolve("out");
    }

    Map<String, String> row() {
        return rows().get(0);
    }

    List<Map<String, String>> rows() {
        return rows("feed_check_result.csv");
    }

    List<Map<String, String>> rows(String name) {
        try (CSVReaderHeaderAware reader = new CSVReaderHeaderAwareBuilder(new StringReader(report(name)))
                .withCSVParser(new RFC4180ParserBuilder().build())
                .build()) {
            List<Map<String, String>> rows = new ArrayList<>();
            for (Map<String, String> row = reader.readMap(); row != null; row = reader.readMap()) {
                rows.add(row);
            }
            return rows;
        } catch (IOException | CsvValidationException unreadable) {
            throw new AssertionError(unreadable);
        }
    }

    String report(String name) {
        try {
            return Files.readString(out().resolve(name));
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    /** Every file under {@code --out}, one character a byte. */
    Map<String, String> files() throws IOException {
        Map<String, String> files = new HashMap<>();
        try (Stream<Path> paths = Files.list(out())) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(file.getFileName().toString(), Files.readString(file, ISO_8859_1));
            }
        }
        return files;
    }
}
