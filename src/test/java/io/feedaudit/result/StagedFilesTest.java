package io.feedaudit.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagedFilesTest {
    @TempDir
    Path folder;

    @Test
    void oneDraftThatFailsPublishesNoneAndLeavesNoneBehind() throws IOException {
        Files.writeString(folder.resolve("sound"), "earlier");
        try (StagedFiles files = new StagedFiles(folder)) {
            files.stage("sound", false, out -> out.write('x'));
            files.stage("broken", false, out -> {
                throw new IOException("No space left on device");
            });

            assertThatThrownBy(files::publish)
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageContainingAll("broken", "No space left");
        }

        assertThat(folder.toFile().list()).containsExactly("sound");
        assertThat(folder.resolve("sound")).hasContent("earlier");
    }
}
