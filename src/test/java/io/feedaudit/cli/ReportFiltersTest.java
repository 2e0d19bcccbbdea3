package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.verdict.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

class ReportFiltersTest extends BrowserTest {
    @Test
    void theSearchForgivesAccentsAndApostrophesAndSeesOnlyAFeedsOwnWords() {
        auditMixedList();
        openReport();
        assertThat(search("cafe lodz")).containsExactly("Café Łódź");
        assertThat(search("Simon's")).containsExactly("Simon’s Weblog");
        assertThat(search("JAVA")).containsExactly("Moved Notes", "Beans");
        assertThat(search("moved.test/new")).containsExactly("Moved Notes");
        assertThat(search("410")).containsExactly("Zebra Days");
        assertThat(search("machine")).isEmpty();
        assertThat(browser.texts("#matches, #nothing")).containsExactly("0 of 5 feeds: “machine”", "No feed matches.");
    }

    @Test
    void theSearchForgivesVowelMarksAndLettersThatLookLikeApostrophes() {
        auditTitles("مُدَوَّنَة الأخبـار", "בְּרֵאשִׁית", "Hawaiʻi Notes", "Мʼята", "がく");
        openReport();
        assertThat(search("مدونة الاخبار")).containsExactly("مُدَوَّنَة الأخبـار");
        assertThat(search("בראשית")).containsExactly("בְּרֵאשִׁית");
        assertThat(search("hawai'i")).containsExactly("Hawaiʻi Notes");
        assertThat(search("м'ята")).containsExactly("Мʼята");
        assertThat(search("かく")).isEmpty();
    }

    @Test
    void aTitleIsFoundBeforeTheFeedsWhoseReasonHasTheWord() {
        subscribe(opml(
                outline("Zebra Days", web.serve(GONE, status(410))),
                outline("Gone Fishing", feedAt("http://a.test/feed", "Fish"))));
        audit("--no-discover");
        openReport();
        assertThat(search("gone")).containsExactly("Gone Fishing", "Zebra Days");
    }

    @Test
    void filtersNarrowEachOtherAndWhatWouldShowNothingIsNotOffered() {
        auditMixedList();
        openReport();
        assertThat(browser.texts("#by-group button, #by-kind button"))
                .containsExactly("Drop 1", "Replace 1", "Silent 2", "Fine 1", "Title differs 1", "Not fine 4");
        pick("folder", "Tech");
        assertThat(titles()).containsExactly("Moved Notes", "Beans", "Simon’s Weblog");
        assertThat(options("reason"))
                .containsExactlyInAnyOrder("Any reason", Reason.STALE.label() + " (1)", "Moved (1)", "Works (1)");
        assertThat(browser.texts("#by-group button")).containsExactly("Replace 1", "Silent 1", "Fine 1");
        chip("silent");
        assertThat(titles()).containsExactly("Beans");
        browser.click("#clear");
        assertThat(titles()).containsExactly("Zebra Days", "Moved Notes");
    }

    @Test
    void yearsWithoutAPostCountOnlyForFeedsThatWereRead() {
        auditMixedList();
        web.serve("http://simon.test/feed", status(403));
        clock.advanceDays(800);
        audit("--no-discover");
        openReport();
        pick("silent", "2");
        assertThat(titles()).contains("Beans", "Café Łódź").doesNotContain("Simon’s Weblog");
        pick("silent", "5");
        assertThat(titles()).containsExactly("Beans");
    }

    @Test
    void aSlashInAFoldersNameDoesNotNestIt() {
        subscribe(opml(
                "<outline text='A/B'>" + outline("Slashed", "gopher://a.test/1") + "</outline>",
                "<outline text='A'><outline text='B'>" + outline("Nested", "gopher://a.test/2")
                        + "</outline></outline>"));
        audit();
        openReport();
        assertThat(options("folder")).containsExactlyInAnyOrder("All folders", "A (1)", "A › B (1)", "A/B (1)");
        pick("folder", "A");
        assertThat(titles()).containsExactly("Nested");
    }

    @Test
    void anOrderRunsThroughAllGroups() {
        auditMixedList();
        openReport();
        pick("order", "title");
        assertThat(titles()).containsExactly("Beans", "Café Łódź", "Moved Notes", "Simon’s Weblog", "Zebra Days");
        assertThat(browser.texts(".tag.heading")).endsWith("Replace", "Fine", "Drop");
        pick("order", "oldest");
        assertThat(titles()).containsExactly("Beans", "Café Łódź", "Simon’s Weblog", "Moved Notes", "Zebra Days");
    }

    @Test
    void backAndReloadBringTheSameCardsAtTheSamePlace() throws InterruptedException {
        auditLongList(300);
        openReport();
        search("feed 1");
        chip("needs_you");
        browser.click(".more");
        List<String> cards = titles();
        assertThat(cards).hasSize(125);
        browser.evaluate("document.querySelectorAll('.feed')[100].scrollIntoView()");
        Object place = browser.evaluate("scrollY");
        browser.driver().get("about:blank");
        browser.driver().navigate().back();
        eventually(() -> assertThat(browser.evaluate("scrollY")).isEqualTo(place));
        browser.driver().navigate().refresh();
        eventually(() -> assertThat(browser.evaluate("scrollY")).isEqualTo(place));
        assertThat(titles()).isEqualTo(cards);
        assertThat(browser.find("#search").getDomProperty("value")).isEqualTo("feed 1");
    }

    @Test
    void aLinkLeavesTheTabAsItIs() throws InterruptedException {
        auditMixedList();
        openReport();
        browser.click("#drop .address a");
        eventually(() -> assertThat(browser.driver().getWindowHandles()).hasSize(2));
        assertThat(titles()).contains("Zebra Days");
    }

    @Test
    void aPrintedViewNamesItsFilters() {
        auditMixedList();
        openReport();
        chip("silent");
        pick("folder", "Tech");
        search("bea");
        browser.driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        assertThat(browser.text("#tally")).isEqualTo("1 of 5 feeds: Silent, Tech, “bea”");
    }

    @Test
    void theWeeksChangesAreListedAndToldAlsoAfterASecondAuditThatDay() {
        auditMixedList();
        clock.advanceDays(7);
        web.serve("http://simon.test/feed", status(403));
        audit("--no-discover");
        clock.advance(Duration.ofHours(2));
        audit("--no-discover");
        openReport();
        chip("changed");
        assertThat(browser.texts(".feed h3, .change"))
                .containsExactly("Simon’s Weblog", "Since Mar 2, 2026: now blocked. Before: Works.");
    }

    @Test
    void theSearchFindsWhatACardShowsButNoLabelByTheMiddleOfAWord() {
        auditMixedList();
        clock.advanceDays(7);
        web.serve("http://simon.test/feed", status(404));
        feedAt("http://lodz.test/feed", "Casino");
        audit("--no-discover");
        openReport();
        assertThat(search("drop")).containsExactly("Zebra Days");
        assertThat(search("newly failing")).containsExactly("Simon’s Weblog");
        assertThat(search("Tech › Java")).containsExactly("Moved Notes", "Beans");
        assertThat(search("casino")).containsExactly("Café Łódź");
        assertThat(search("coffee")).containsExactly("Café Łódź");
        assertThat(search("moved")).containsExactly("Moved Notes");
        assertThat(search("ebra")).containsExactly("Zebra Days");
        assertThat(search("(404)")).containsExactly("Simon’s Weblog");
    }

    @Test
    void oneFoldersFeedsThatAreNotFineStandInTheOrderOfTheDatesThatTheyShow() {
        auditMixedList();
        clock.advanceDays(7);
        web.serve("http://simon.test/feed", status(404));
        audit("--no-discover");
        openReport();
        pick("folder", "Tech");
        pick("order", "oldest");
        chip("waiting");
        chip("silent");
        assertThat(titles()).containsExactly("Beans", "Simon’s Weblog");
        assertThat(browser.texts(".rhythm")).containsExactly("No post for 8 years", "Last post 2026-02-28");
        chip("waiting");
        chip("silent");
        chip("not_fine");
        assertThat(search("s")).containsExactly("Beans", "Simon’s Weblog", "Moved Notes");
    }

    @Test
    void theSearchBoxKeepsItsWidthWhileChipsComeAndGo() {
        auditMixedList();
        browser.resize(1000, 400);
        openReport();
        int width = browser.find("#search").getSize().getWidth();
        assertThat(search("nothing at all")).isEmpty();
        assertThat(browser.find("#search").getSize().getWidth()).isEqualTo(width);
    }

    private void auditTitles(String... titles) {
        subscribe(opml(IntStream.range(0, titles.length)
                .mapToObj(n -> outline(titles[n], "gopher://a.test/" + n))
                .toArray(String[]::new)));
        audit();
    }

    private List<String> options(String menu) {
        return browser.driver().findElements(By.cssSelector("#" + menu + " option")).stream()
                .map(option -> option.getDomProperty("text"))
                .toList();
    }
}
