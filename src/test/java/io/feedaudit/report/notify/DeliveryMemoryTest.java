package io.feedaudit.report.notify;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeliveryMemoryTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{}",
                "[]",
                "['', []]",
                "['', ['http://a.test/', 'keep']]",
                "['', ['http://a.test/', 'keep', 'what']]"
            })
    void jsonOfAnotherShapeIsDamage(String json, @TempDir Path folder) throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("state")).resolve("told.json"), json.replace('\'', '"'));

        assertThatThrownBy(() -> new Store(folder).recall("told.json", DeliveryMemory.class, ""))
                .isInstanceOf(BadInputException.class)
                .hasMessageMatching(".*: it is (damaged|empty).*");
    }
}
