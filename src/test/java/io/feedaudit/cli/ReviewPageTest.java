package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Bodies.page;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class ReviewPageTest extends ReviewBrowserTest {
    @Test
    void theKeysWorkThroughTheListAndUndoOutlastsAReload() throws InterruptedException {
        auditMixedList();
        openReview();
        browser.press("j", "s", "j", Keys.ENTER, "j", "d", "d");
        awaitDecisions("Moved Notes=", "Beans=drop", "Café Łódź=drop", "Zebra Days=keep");
        assertThat(titles()).containsExactly("Zebra Days", "Moved Notes", "Beans", "Café Łódź");
        assertThat(browser.texts(".feed [aria-pressed=true]")).containsExactly("Keep", "Drop", "Drop");
        browser.driver().navigate().refresh();
        browser.press("u");
        awaitDecisions("Beans=drop", "Café Łódź=", "Zebra Days=keep");
        assertThat(focusedTitle()).isEqualTo("Café Łódź");
        browser.press("/", "sd", Keys.BACK_SPACE, Keys.BACK_SPACE, "beans", Keys.ENTER, "x");
        awaitDecisions("Beans=", "Café Łódź=", "Zebra Days=keep");
    }

    @Test
    void aSecondClickTakesNothingBack() throws InterruptedException {
        auditMixedList();
        openReview();
        new Actions(browser.driver())
                .doubleClick(browser.find("#drop .choose-keep"))
                .perform();
        awaitDecisions("Zebra Days=keep");
        browser.click("#drop .choose-keep");
        browser.evaluate(
                "document.querySelector('#drop .choose-drop').dispatchEvent(new MouseEvent('click', {detail: 2}))");
        awaitDecisions("Zebra Days=keep");
        browser.click("#undo");
        awaitDecisions("Zebra Days=");
        browser.click("#drop .choose-keep");
        awaitDecisions("Zebra Days=keep");
        browser.click("#drop .choose-clear");
        awaitDecisions("Zebra Days=");
    }

    @Test
    void anAddressThatIsListedWithTwoPasswordsIsSettledByOneChoice() throws InterruptedException {
        web.serve("http://a.test/feed", status(401));
        subscribe(opml(outline("Old", "http://ann:old@a.test/feed"), outline("New", "http://ann:new@a.test/feed")));
        audit("--no-discover");
        openReview();
        assertThat(browser.text("#left")).isEqualTo("2 left for you");
        assertThat(browser.texts(".feed")).allMatch(card -> card.contains("a choice goes for each entry"));
        browser.click(".feed .choose-keep");
        awaitDecisions("Old=keep", "New=keep");
        assertThat(browser.texts(".tag.decision, #left"))
                .containsExactly("Decided: keep", "Decided: keep", "Nothing needs you");
    }

    @Test
    void aCardHasTheAdviceOfTheReport() throws InterruptedException {
        auditMixedList();
        openReview();
        chip("silent");
        assertThat(browser.texts(".detail").get(0))
                .isEqualTo(rows().get(2).get("detail"))
                .contains("Drop it if");
    }

    @Test
    void aSuggestionStandsBesideTheOldFeed() throws InterruptedException {
        auditASuggestion();
        openReview();
        assertThat(browser.texts(".comparison > div"))
                .satisfiesExactly(
                        old -> assertThat(old).contains("Tiny Robots", "http://tinyrobots.test/", "Post 2026-02-20"),
                        other -> assertThat(other).contains("Machines", "http://other.test/feed", "Post 2026-03-08"));
        browser.click(".feed .choose-replace");
        awaitDecisions("Tiny Robots=replace");
        browser.resize(360, 700);
        browser.evaluate("document.documentElement.style.fontSize = '200%'");
        assertThat(overflowing()).isEqualTo(List.of());
    }

    @Test
    void anotherAddressCanBeCorrectedAndIsThenShown() throws InterruptedException {
        auditASuggestion();
        web.serve("http://new.test/", ok(page("")));
        feedAt("http://new.test/feed", "Wrong Robots");
        feedAt("http://new.test/right", "Right Robots");
        openReview();
        browser.press("j", "e", "http://new.test/", Keys.ENTER);
        awaitText(".feed .failure", "Not saved", "http://new.test/ is not a feed");
        browser.press("feed", Keys.ENTER);
        awaitText(".comparison", "Wrong Robots");
        browser.click(".choose-other");
        slowDownRequests();
        browser.press("http://new.test/", Keys.ENTER, "right", Keys.ENTER);
        awaitText(".comparison", "Right Robots");
        assertThat(browser.texts(".new a, .feed [aria-pressed=true], #failure, .feed .failure, .other-address"))
                .containsExactly("http://new.test/right", "Other address", "");
        browser.driver().navigate().refresh();
        assertThat(browser.text(".comparison")).contains("Right Robots").doesNotContain("Machines");
    }

    @Test
    void aFailedSaveIsShownUntilItSucceedsAlsoAfterAReload() throws IOException, InterruptedException {
        auditMixedList();
        openReview();
        Files.delete(out().resolve("dead_feeds.csv"));
        Files.createDirectory(out().resolve("dead_feeds.csv"));
        browser.click("#drop .choose-keep");
        awaitText("#failure", "Not saved: Zebra Days", "dead_feeds.csv");
        assertThat(browser.texts(".feed [aria-pressed=true]")).isEmpty();
        Files.delete(out().resolve("dead_feeds.csv"));
        browser.click("#replace .choose-drop");
        awaitDecisions("Moved Notes=drop", "Zebra Days=");
        browser.driver().navigate().refresh();
        assertThat(browser.texts("#failure, .feed .unsaved")).hasSize(2).allMatch(text -> text.contains("Not saved"));
        browser.click("#retry");
        awaitDecisions("Zebra Days=keep");
        assertThat(browser.text("#failure")).isEmpty();
        review.close();
        browser.click("#drop .choose-drop");
        awaitText("#failure", "does not answer");
    }

    @Test
    void aChoiceThatAReloadCutOffIsShownAsNotSaved() throws InterruptedException {
        auditMixedList();
        openReview();
        browser.evaluate("void (window.fetch = () => new Promise(() => {}))");
        browser.click("#drop .choose-keep");
        browser.driver().navigate().refresh();
        assertThat(browser.text("#failure")).startsWith("Not saved: Zebra Days");
        browser.click("#dismiss");
        assertThat(browser.texts("#failure, .feed .unsaved")).containsExactly("");
    }

    @Test
    void undoAfterARefusedChoiceLeavesTheOneBefore() throws InterruptedException {
        auditMixedList();
        openReview();
        browser.click("#replace .choose-keep");
        awaitDecisions("Moved Notes=keep");
        browser.click("#drop .choose-other");
        slowDownRequests();
        browser.press("ftp://new.test/", Keys.ENTER);
        browser.click("#undo");
        awaitText("#status", "Nothing was undone");
        awaitDecisions("Moved Notes=keep");
    }

    @Test
    void copyGivesANewAddressWithItsPasswordWhichTheReportLacks() throws InterruptedException {
        web.serve("http://a.test/old", redirect(301, feedAt("http://a.test/new", "Paid")));
        subscribe("http://ann:hunter2@a.test/old");
        audit();
        openReport();
        assertThat(browser.text(".new")).isEqualTo("http://ann:***@a.test/new (put your password in place of ***)");
        assertThat(report("report.html")).doesNotContain("hunter2");
        openReview();
        assertThat(browser.text("body")).doesNotContain("hunter2");
        assertThat(copiedBy(".new .copy")).isEqualTo("http://ann:hunter2@a.test/new");
    }

    @Test
    void theBarNeverCoversWhatTabReaches() throws InterruptedException {
        auditLongList(8);
        browser.resize(360, 600);
        openReview();
        for (int presses = 0; presses < 32; presses++) {
            browser.press(Keys.TAB);
            assertThat(browser.evaluate("document.activeElement.getBoundingClientRect().bottom"
                            + " <= document.querySelector('#bar').getBoundingClientRect().top"))
                    .as("after %d", presses)
                    .isEqualTo(true);
        }
        assertThat(focusedTitle()).isEqualTo("Feed 6");
    }

    @Test
    void aFeedThatCameBackIsPutBackUnlessItIsDroppedForGood() throws IOException, InterruptedException {
        String works = outline("Works", feedAt("http://a.test/feed", "Works"));
        Path list = Files.writeString(
                folder.resolve("list.opml"), opml(works, outline("Zebra Days", web.serve(GONE, status(410)))));
        runHere(list.toString(), "--no-discover");
        runHere("apply", "--yes");
        clock.advanceDays(7);
        feedAt(GONE, "Zebra Days");
        runHere(list.toString());
        openReview();
        assertThat(browser.text("#needs_you .feed")).contains("Came back", "put it back", "Drop for good");
        browser.click("#needs_you .choose-drop");
        awaitDecisions("Zebra Days=drop");
        runHere("apply", "--yes");
        runHere(list.toString());
        assertThat(list).content().doesNotContain(GONE);
        assertThat(rows()).hasSize(1);
    }

    private void auditASuggestion() {
        subscribe(opml(outline("Tiny Robots", postedDaysAgo(GONE, "Tiny Robots", 10))));
        audit();
        clock.advanceDays(7);
        web.serve(GONE, redirect(301, postedDaysAgo("http://other.test/feed", "Big &lt;b&gt;Machines", 1)));
        audit("--no-discover");
    }
}
