package io.feedaudit.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.text.Shell;
import io.feedaudit.verdict.Reason;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WordingTest {
    private static final String PROGRAM = "feed-audit.program";

    @AfterEach
    void forgetTheLauncher() {
        System.clearProperty(PROGRAM);
    }

    @Test
    void noTwoReasonsShareALabel() {
        assertThat(Stream.of(Reason.values()).map(Reason::label)).doesNotHaveDuplicates();
    }

    @Test
    void aCommandNamesALauncherThatIsNotOnThePath() {
        assertThat(Wording.command("review", Path.of("reports"))).isEqualTo("feed-audit review");
        String inCheckout = Path.of("feed-audit").toAbsolutePath().toString();
        System.setProperty(PROGRAM, inCheckout);
        assertThat(Wording.command("review", Path.of("my out"))).isEqualTo("./feed-audit review --out 'my out'");
        assertThat(Wording.command("review", Path.of("/out")))
                .isEqualTo(Shell.quote(inCheckout) + " review --out /out");
        System.setProperty(PROGRAM, "/my tools/feed-audit");
        assertThat(Wording.command("review", Path.of("reports"))).isEqualTo("'/my tools/feed-audit' review");
    }
}
