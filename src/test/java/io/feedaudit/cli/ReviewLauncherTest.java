package io.feedaudit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.text.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Alone, since the launcher's path is a property of the whole process. */
@Isolated
class ReviewLauncherTest extends CommandTest {
    private static final String PROGRAM = "feed-audit.program";

    @Test
    void theCommandsOfTheLastStepNameALauncherThatIsNotOnThePath() throws Exception {
        Path launcher = Path.of("feed-audit").toAbsolutePath();
        runHere(Files.writeString(folder.resolve("list.txt"), feedAt("http://a.test/feed", "Blog"))
                .toString());
        System.setProperty(PROGRAM, launcher.toString());
        try (RunningReview review = new RunningReview(this, "--no-open")) {
            assertThat(Jsoup.connect(review.address)
                            .get()
                            .select("#finish code")
                            .eachText())
                    .hasSize(2)
                    .allSatisfy(
                            command -> assertThat(command).startsWith(Shell.quote(launcher.toString()) + " apply "));
        } finally {
            System.clearProperty(PROGRAM);
        }
    }
}
