package io.feedaudit.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeeklyFilesTest {
    @Test
    void windowsGetsABatchFileAndACommandForItsScheduler(@TempDir Path out) throws IOException {
        WeeklyFiles files = new WeeklyFiles(out, true);
        files.write(List.of("quiet"), Map.of("KEY", "a&\"5%"), out, List.of("java", "C:\\100% mine\\my.opml"));

        assertThat(Files.readString(files.script())).endsWith("\"java\" \"C:\\100%% mine\\my.opml\"\r\n");
        assertThat(files.folder().resolve("environment.cmd")).hasContent("set KEY=a^&^\"5%%");
        assertThat(files.scheduler(Map.of()).add(ZonedDateTime.parse("2026-03-01T06:07Z"), true))
                .endsWith("  schtasks /Create /F /TN feed-audit /SC WEEKLY /D SUN /ST 06:07 /TR \"\\\"" + files.script()
                        + "\\\"\"");
    }

    @Test
    void deletingLeavesTheUsersOwnFiles(@TempDir Path out) throws IOException {
        WeeklyFiles files = new WeeklyFiles(out, false);
        files.write(List.of(), Map.of(), out, List.of("true"));
        Path notes = Files.writeString(files.folder().resolve("notes"), "mine");
        files.delete();

        assertThat(files.exist()).isFalse();
        assertThat(notes).exists();
    }
}
