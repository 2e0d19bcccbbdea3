package io.feedaudit.cli;

import static io.feedaudit.testing.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** The page while other tabs and commands decide, apply and audit. */
class ReviewElsewhereTest extends ReviewBrowserTest {
    @Test
    void aChoiceThatTheCardShowsAsMadeIsMadeAgain() throws InterruptedException {
        auditMixedList();
        openReview();
        browser.click("#drop .choose-keep");
        awaitDecisions("Zebra Days=keep");
        runHere("decide", "drop", GONE);
        browser.click("#drop .choose-keep");
        awaitDecisions("Zebra Days=keep");
    }

    @Test
    void aTabThatIsReturnedToIsUpToDate() throws InterruptedException {
        auditMixedList();
        openReview();
        String first = browser.driver().getWindowHandle();
        browser.driver().switchTo().newWindow(WindowType.TAB).get(review.address);
        browser.click("#replace .choose-drop");
        awaitDecisions("Moved Notes=drop");
        String second = browser.driver().getWindowHandle();
        browser.driver().switchTo().window(first);
        awaitText("#replace .feed", "Decided: drop");
        browser.driver().switchTo().window(second);
        clock.advanceDays(7);
        audit("--no-discover");
        browser.driver().switchTo().window(first);
        awaitText("#checked", "checked on Mar 9");
    }

    @Test
    void afterApplyItsFeedsAreDoneAndKeepPutsOneBack() throws IOException, InterruptedException {
        Path list = auditFile("urls.txt");
        runHere("apply", "--yes");
        openReview();
        assertThat(review.printed()).contains("1 feed: 1 fine; 2 more are done");
        assertThat(browser.texts("#by-group button, #nothing"))
                .containsExactly("Fine 1", "Done 2", "There is nothing to do.");
        assertThat(browser.driver().getTitle()).endsWith("2 more are done");
        assertThat(finish()).contains("2 more are done", "nothing is left").doesNotContain("--yes", "export");
        chip("done");
        assertThat(browser.texts(".detail"))
                .satisfiesExactlyInAnyOrder(
                        moved -> assertThat(moved).contains("keep it, the next apply puts the old one back"),
                        gone -> assertThat(gone).contains("keep it, the next apply puts it back"));
        search("gone.test");
        browser.click(".feed .choose-keep");
        awaitText(".detail", "The next apply puts it back");
        assertThat(finish()).contains("1 more is done", "1 is left", "--yes");
        runHere("apply", "--yes");
        assertThat(list).content().contains(GONE);
        browser.driver().navigate().refresh();
        assertThat(browser.text(".detail")).contains("has been put back");
        runHere("apply", "--undo", "--yes");
        runHere("apply", "--undo", "--yes");
        browser.driver().get(review.address);
        assertThat(browser.texts("#by-group button")).containsExactly("Replace 1", "Fine 2");
    }

    @Test
    void inAFileThatMayBeAnExportApplyIsNoProgressInTheReader() throws IOException, InterruptedException {
        Path list = auditFile("list.opml");
        runHere("apply", "--yes");
        openReview();
        assertThat(browser.text("#done > summary")).contains("Done in the file 2", "your reader is unchanged");
        assertThat(finish())
                .contains("nothing is left", "If it is an export, then in your reader nothing has changed yet")
                .doesNotContain("0 of 2");
        runHere(list.toString(), "--no-discover");
        browser.driver().navigate().refresh();
        assertThat(finish()).contains("Make the changes").doesNotContain("export");
    }

    @Test
    void inAKnownExportApplyDoesNothingForThePage() throws IOException, InterruptedException {
        Path list = auditFile("list.opml");
        Files.writeString(list, Files.readString(list).replaceAll("<outline [^>]*gone.test[^>]*>", ""));
        runHere(list.toString(), "--no-discover");
        clock.advanceDays(1);
        runHere("apply", "--yes");
        assertThat(list).content().contains(MOVED_TO);
        openReview();
        assertThat(browser.texts("#by-group button")).contains("Replace 1");
        assertThat(finish())
                .containsSubsequence("Remove these", "0 of 1", "import")
                .doesNotContain("--yes");
    }

    @Test
    void anApplyBeforeTheAuditIsNotTakenForItsWork() throws IOException, InterruptedException {
        Path list = auditFile("urls.txt");
        runHere("apply", "--yes");
        Path old = Files.copy(list, folder.resolve("old.txt"));
        clock.advanceDays(1);
        Files.writeString(list, Files.readString(list) + "\n" + GONE);
        runHere(list.toString(), "--only-new", old.toString(), "--no-discover");
        openReview();
        assertThat(browser.texts("#by-group button")).containsExactly("Drop 1");
    }

    private Path auditFile(String name) throws IOException {
        auditMixedList();
        String lines = String.join("\n", "http://simon.test/feed", "http://moved.test/feed", GONE);
        Path list = Files.writeString(folder.resolve(name), name.endsWith(".opml") ? input : lines);
        runHere(list.toString(), "--no-discover");
        return list;
    }

    private String finish() throws InterruptedException {
        browser.click("#to-finish");
        awaitText("#finish", "Finish");
        String text = browser.text("#finish");
        browser.click("#finish .masthead button");
        eventually(() -> assertThat(browser.evaluate("history.state.finish")).isEqualTo(false));
        return text;
    }
}
