package io.feedaudit.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StagedFilesTest {
    @TempDir
    Path folder;

    @Test
    void oneDraftThatFailsPublishesNoneAndLeavesNoneBehind() throws IOException {
        Files.writeString(folder.resolve("sound"), "earlier");
        try (StagedFiles files = new StagedFiles(folder)) {
            files.stage("sound", false, out -> out.write('x'));
            assertThatThrownBy(() -> files.stage("broken", false, out -> {
                        throw new IOException("No space left on device");
                    }))
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageContainingAll("broken", "No space left");
        }

        assertThat(folder.toFile().list()).containsExactly("sound");
        assertThat(folder.resolve("sound")).hasContent("earlier");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aUsersFileKeepsItsModeAndItsLinks(boolean hardLinked) throws IOException {
        Path list = Files.writeString(folder.resolve("list"), "a longer one");
        Files.setPosixFilePermissions(list, PosixFilePermissions.fromString("rw-rw-r--"));
        Path link = hardLinked
                ? Files.createLink(folder.resolve("link"), list)
                : Files.createSymbolicLink(folder.resolve("link"), list);

        assertThat(Draft.replaceUsersFile(link, "another".getBytes(UTF_8), new byte[1]))
                .isFalse();
        assertThat(Draft.replaceUsersFile(link, "a longer one".getBytes(UTF_8), "new".getBytes(UTF_8)))
                .isTrue();

        assertThat(list).hasContent("new");
        assertThat(Files.isSameFile(list, link)).isTrue();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(list)))
                .isEqualTo("rw-rw-r--");
        assertThat(folder.toFile().list()).containsOnly("list", "link");
    }

    @Test
    void aUsersFileKeepsItsOwner() throws IOException {
        Path list = Files.writeString(folder.resolve("list"), "");
        assumeTrue(Files.getAttribute(list, "unix:uid").equals(0), "only root may give a file away");
        Files.setAttribute(list, "unix:uid", 4711);
        Draft.replaceUsersFile(list, new byte[0], new byte[1]);
        assertThat(Files.getAttribute(list, "unix:uid")).isEqualTo(4711);
    }
}
