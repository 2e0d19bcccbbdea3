package io.feedaudit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.cli.MockReader.Program;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.provider.Arguments;

/** Runs commands against a {@link MockReader} that has one feed which always works. */
abstract class MockReaderTest extends CommandTest {
    static final String SERVER = "http://reader.test";
    static final String STEADY = "http://steady.test/feed";
    static final String A = "http://a.test/feed";
    static final String B = "http://b.test/feed";

    MockReader reader;

    /** Each program, without {@code --delete} and with it. */
    static Stream<Arguments> everyWay() {
        return Stream.of(Program.values())
                .flatMap(program -> Stream.of(Arguments.of(program, false), Arguments.of(program, true)));
    }

    void start(Program program) throws IOException {
        reader = new MockReader(program);
        web.route("reader.test", reader.port());
        environment.putAll(Map.of("FEED_AUDIT_READER_USER", "ann", "FEED_AUDIT_READER_PASSWORD", MockReader.PASSWORD));
        reader.add(feedAt(STEADY, "Steady"), "Steady", "News");
    }

    @AfterEach
    void stop() {
        reader.close();
    }

    Result auditReader(String... options) {
        return finished(runHere(Stream.concat(
                        Stream.of(reader.program.option, SERVER + reader.program.path, "--host-interval", "0"),
                        Stream.of(options))
                .toArray(String[]::new)));
    }

    /** With no target, so it takes the last audit's. */
    Result tryToApply(boolean deleting) {
        return deleting ? runHere("apply", "--yes", "--delete") : runHere("apply", "--yes");
    }

    Result apply(boolean deleting) {
        return finished(tryToApply(deleting));
    }

    Result undo() {
        return finished(runHere("apply", "--undo", "--yes"));
    }

    /** A week on: an audit and an apply. */
    Result nextWeek(boolean deleting) {
        clock.advanceDays(7);
        auditReader();
        return apply(deleting);
    }

    /** Its action, reason and group. */
    String verdictOn(String url) {
        return rows().stream()
                .filter(row -> row.get("url").equals(url))
                .map(row -> row.get("action") + " " + row.get("reason") + " " + row.get("group"))
                .findFirst()
                .orElse("no row");
    }

    static Result finished(Result result) {
        assertThat(result.exit()).as(result.out() + result.err()).isZero();
        return result;
    }
}
