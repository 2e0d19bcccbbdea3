package io.feedaudit.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the fuzzers' seeds and findings, which lie in one folder for each. */
class CorpusTest {
    static List<Path> inputs() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/io/feedaudit/fuzz"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void holds(Path file) throws Exception {
        byte[] input = Files.readAllBytes(file);
        switch (file.getParent().getFileName().toString()) {
            case "Addresses" -> AddressesFuzzer.fuzzerTestOneInput(input);
            case "Dates" -> DatesFuzzer.fuzzerTestOneInput(input);
            case "Feeds" -> FeedsFuzzer.fuzzerTestOneInput(input);
            case "Lists" -> ListsFuzzer.fuzzerTestOneInput(input);
            default -> throw new AssertionError("no fuzzer for " + file);
        }
    }
}
