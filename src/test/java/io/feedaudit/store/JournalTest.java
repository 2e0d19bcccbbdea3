package io.feedaudit.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.feedaudit.apply.reader.ReaderCall;
import io.feedaudit.apply.reader.Scenario;
import io.feedaudit.store.Journal.Outcome;
import io.feedaudit.store.Journal.Run;
import io.feedaudit.testing.Facts;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalTest {
    private static final ReaderCall STEP = Scenario.step(ReaderCall.Kind.SET_ASIDE, "a", "");

    @TempDir
    Path out;

    @Test
    void readingLeavesNoFileAndTargetsShareNothing() {
        assertThat(open().runs()).isEmpty();
        assertThat(out).isEmptyDirectory();
        open().begin(Facts.NOW);
        assertThat(new Store(out).journal("another", ReaderCall.class).runs()).isEmpty();
    }

    @Test
    void onlyItsOwnerCanReadIt() throws IOException {
        open().begin(Facts.NOW);
        assertThat(Files.getPosixFilePermissions(file())).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(file().getParent()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aJournalCutOffAtAnyByteIsReadAndContinued() throws IOException {
        Journal<ReaderCall> journal = open();
        journal.record(journal.announce(journal.begin(Facts.NOW), STEP), Outcome.DONE);
        byte[] whole = Files.readAllBytes(file());
        Set<String> seen = new LinkedHashSet<>();
        for (int length = 0; length <= whole.length; length += length < whole.length - 10 ? 7 : 1) {
            Files.write(file(), Arrays.copyOf(whole, length));
            Journal<ReaderCall> cut = open();
            seen.add(outcomes(cut));
            cut.record(cut.announce(cut.begin(Facts.NOW), STEP), Outcome.FAILED);
            assertThat(outcomes(open())).isEqualTo(outcomes(cut)).endsWith("[FAILED]]");
        }
        assertThat(seen).containsExactly("[]", "[[]]", "[[BEGUN]]", "[[DONE]]");
    }

    @Test
    void theStoredFormOfAStepStaysReadable() throws IOException {
        open().begin(Facts.NOW);
        Files.writeString(file(), """
        {"event":"run","run":0,"format":1,"target":"reader","started_at":"2026-03-02T06:00:00Z"}
        {"event":"step","run":0,"step":{"kind":"SET_ASIDE","feed":{"id":"id-a","url":"http://a.test/feed",\
        "title":"Blog","folders":["Tech"],"siteUrl":"","inactive":false,"settings":{}},\
        "url":"","folders":["Tech"],"reason":"gone","stars":0}}
        {"event":"outcome","run":0,"number":0,"outcome":"DONE"}
        """);
        assertThat(open().runs()).flatMap(Run::entries).containsExactly(new Journal.Entry<>(0, 0, STEP, Outcome.DONE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s3cret",
                "{\"event\":\"run\",\"run\":1,\"format\":2}",
                "{\"event\":\"step\",\"run\":0,\"step\":{\"kind\":\"s3cret\"}}",
                "{\"event\":\"outcome\",\"run\":0,\"number\":4,\"outcome\":\"DONE\"}",
                "{\"event\":\"s3cret\",\"run\":0}"
            })
    void aDamagedJournalIsRefusedWithItsLineAndNoSecret(String line) throws IOException {
        open().begin(Facts.NOW);
        Files.writeString(file(), line + "\n", StandardOpenOption.APPEND);
        assertThatThrownBy(this::open)
                .isInstanceOf(UnavailableException.class)
                .hasMessageContainingAll(file().toString(), "line 2", "damaged")
                .hasMessageNotContaining("s3cret");
    }

    private Journal<ReaderCall> open() {
        return new Store(out).journal("reader", ReaderCall.class);
    }

    private static String outcomes(Journal<ReaderCall> journal) {
        return journal.runs().stream()
                .map(run -> run.entries().stream().map(Journal.Entry::outcome).toList())
                .toList()
                .toString();
    }

    private Path file() throws IOException {
        try (Stream<Path> files = Files.list(out.resolve("state"))) {
            return files.findFirst().orElseThrow();
        }
    }
}
