package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Bodies.page;
import static io.feedaudit.testing.Patience.eventually;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ReviewPageTest extends BrowserTest {
    private RunningReview review;

    @AfterEach
    void endReview() throws InterruptedException {
        if (review != null) {
            review.close();
        }
    }

    @Test
    void theKeysWorkThroughTheListAndUndoOutlastsAReload() throws InterruptedException {
        auditMixedList();
        openReview();
        List<String> cards = titles();
        browser.press("j", "s", "j", "d", "d");
        awaitDecisions("Moved Notes=", "Beans=drop", "Café Łódź=drop", "Zebra Days=keep");
        assertThat(titles()).isEqualTo(cards);
        assertThat(focusedTitle()).isEqualTo("Simon’s Weblog");
        assertThat(browser.texts("[aria-pressed=true]")).containsExactly("Keep", "Drop", "Drop");
        assertThat(browser.text("#left")).isEqualTo("Nothing left to look at");
        browser.driver().navigate().refresh();
        browser.press("u");
        awaitDecisions("Beans=drop", "Café Łódź=", "Zebra Days=keep");
        assertThat(focusedTitle()).isEqualTo("Café Łódź");
        browser.press("/", "sd", Keys.BACK_SPACE, Keys.BACK_SPACE, "beans", Keys.ENTER, "x");
        awaitDecisions("Beans=", "Café Łódź=", "Zebra Days=keep");
    }

    @Test
    void oneChoiceGoesToAllThatTheFiltersShowButSparesOtherDecisions() throws InterruptedException {
        auditLongList(300);
        openReview();
        search("feed 1");
        browser.click(".feed .choose-keep");
        awaitDecisions("Feed 1=keep");
        browser.click("#bulk-drop");
        assertThat(browser.text("#bulk-question")).isEqualTo("Drop 137 feeds?");
        browser.click("#overrule input");
        assertThat(browser.text("#bulk-question")).isEqualTo("Drop 138 feeds?");
        browser.click("#overrule input");
        browser.click("#confirm-bulk");
        awaitDecisions("Feed 0=", "Feed 1=keep", "Feed 10=drop", "Feed 291=drop");
        assertThat(browser.text("#outcome")).startsWith("The cleaned list drops 137 feeds, replaces 0 and keeps 163");
        browser.click("#undo");
        awaitDecisions("Feed 1=keep", "Feed 10=", "Feed 291=");
    }

    @Test
    void aSuggestionStandsBesideTheOldFeedAndEndsInTheCleanedList() throws Exception {
        subscribe(opml(outline("Tiny Robots", postedDaysAgo(GONE, "Tiny Robots", 10))));
        audit();
        clock.advanceDays(7);
        web.serve(GONE, redirect(301, postedDaysAgo("http://other.test/feed", "Big &lt;b&gt;Machines", 1)));
        audit("--no-discover");
        openReview();
        assertThat(browser.texts(".comparison > div"))
                .satisfiesExactly(
                        old -> assertThat(old).contains("Tiny Robots", "http://tinyrobots.test/", "Post Feb 20, 2026"),
                        other -> assertThat(other).contains("Machines", "http://other.test/feed", "Post Mar 8, 2026"));
        browser.resize(360, 700);
        browser.evaluate("document.documentElement.style.fontSize = '200%'");
        assertThat(overflowing()).isEqualTo(List.of());
        browser.resize(1280, 900);
        browser.click(".feed .choose-replace");
        awaitDecisions("Tiny Robots=replace");
        Path downloads = Files.createDirectory(folder.resolve("downloads"));
        browser.driver()
                .executeCdpCommand(
                        "Browser.setDownloadBehavior",
                        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser.click("#download");
        eventually(() -> assertThat(downloads.resolve("cleaned.opml"))
                .content()
                .contains("http://other.test/feed")
                .doesNotContain(GONE));
    }

    @Test
    void anotherAddressHasToGiveAFeed() throws InterruptedException {
        auditMixedList();
        web.serve("http://new.test/", ok(page("")));
        feedAt("http://new.test/feed", "Zebra Days");
        openReview();
        browser.press("j", "e", "http://new.test/", Keys.ENTER);
        eventually(() -> assertThat(browser.text("#drop .failure")).contains("Not saved", "http://new.test/"));
        awaitDecisions("Zebra Days=");
        browser.press("feed", Keys.ENTER);
        awaitDecisions("Zebra Days=replace");
        assertThat(browser.texts("#drop .new a, #drop [aria-pressed=true], #failure, .failure"))
                .containsExactly("http://new.test/feed", "Other address", "");
    }

    @Test
    void aFailedSaveIsShownUntilItSucceeds() throws IOException, InterruptedException {
        auditMixedList();
        openReview();
        Files.delete(out().resolve("dead_feeds.csv"));
        Files.createDirectory(out().resolve("dead_feeds.csv"));
        browser.click("#drop .choose-keep");
        eventually(() -> assertThat(browser.text("#failure")).contains("Not saved: Zebra Days", "dead_feeds.csv"));
        assertThat(browser.texts("[aria-pressed=true]")).isEmpty();
        Files.delete(out().resolve("dead_feeds.csv"));
        browser.click("#look .choose-drop");
        awaitDecisions("Beans=drop", "Zebra Days=");
        assertThat(browser.text("#failure")).contains("Not saved: Zebra Days");
        browser.click("#retry");
        awaitDecisions("Zebra Days=keep");
        assertThat(browser.text("#failure")).isEmpty();
        review.close();
        browser.click("#fine .choose-drop");
        eventually(() -> assertThat(browser.text("#fine .failure")).contains("does not answer"));
    }

    private void openReview() throws InterruptedException {
        review = new RunningReview(this, "--no-open");
        browser.driver().get(review.address);
    }

    /** Each as {@code title=decision}, in the reports on disk, with nothing left on its way. */
    private void awaitDecisions(String... expected) throws InterruptedException {
        eventually(() -> {
            assertThat(rows())
                    .map(row -> row.get("title") + "=" + row.get("decision"))
                    .contains(expected);
            assertThat(browser.text("#status")).doesNotEndWith("…");
            assertThat(browser.texts("[aria-busy=true]")).isEmpty();
        });
    }
}
