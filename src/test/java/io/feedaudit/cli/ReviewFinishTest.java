package io.feedaudit.cli;

import static io.feedaudit.testing.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The last step of a review. */
class ReviewFinishTest extends ReviewBrowserTest {
    @Test
    void theDownloadsHaveTheChoicesThatWereStillOnTheirWay() throws IOException, InterruptedException {
        auditMixedList();
        openReview();
        Path downloads = Files.createDirectory(folder.resolve("downloads"));
        browser.driver()
                .executeCdpCommand(
                        "Browser.setDownloadBehavior",
                        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        slowDownRequests();
        browser.press("j", "s", "j", Keys.ENTER, "j", "d", "d", "f");
        awaitText("#finish", "adds 1 feed");
        browser.click("#download");
        browser.click("#import a");
        eventually(() -> {
            assertThat(downloads.resolve("cleaned.opml"))
                    .content()
                    .contains(GONE, MOVED_TO)
                    .doesNotContain("beans.test", "lodz.test");
            assertThat(downloads.resolve("to_import.opml")).hasContent(report("to_import.opml"));
        });
    }

    @Test
    void theRemovalsOfAnExportAreTickedOffByFolderAndTheTicksOutlastTheReview()
            throws IOException, InterruptedException {
        auditMixedList();
        Path export = Files.writeString(folder.resolve("export.opml"), input);
        runHere(export.toString(), "--no-discover");
        runHere("decide", "drop", "--reason", "stale");
        openReview();
        browser.press("f");
        awaitText("#finish", "If the file is the list itself", "If it is an export", "0 of 4 ticked off");
        assertThat(browser.texts("#removals h4, #removals label > span > bdi"))
                .containsExactly("Life", "Café Łódź", "Zebra Days", "Tech/Java", "Beans", "Moved Notes");
        browser.click("#removals label:nth-of-type(2)");
        awaitText("#remove", "1 of 4 ticked off");
        browser.driver().navigate().refresh();
        awaitText("#removals :checked + span", "Zebra Days");
        RunningReview first = review;
        openReview();
        first.close();
        browser.press("f");
        awaitText("#removals :checked + span", "Zebra Days");
        browser.resize(360, 700);
        assertThat(overflowing()).isEqualTo(List.of());
    }
}
