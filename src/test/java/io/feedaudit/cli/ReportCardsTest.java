package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Bodies.rss;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.print.PrintOptions;

class ReportCardsTest extends BrowserTest {
    @Test
    void itOpensOnWhatIsToDoAndFoldsTheRestAndTheEvidence() {
        auditMixedList();
        clock.advanceDays(7);
        web.serve("http://simon.test/feed", status(404));
        web.serve("http://lodz.test/feed", ok(rss("Casino")));
        audit("--no-discover");
        openReport();
        assertThat(browser.texts("h2")).containsExactly("Needs you 1", "Drop 1", "Replace 1", "Waiting 1", "Silent 1");
        assertThat(titles()).containsExactly("Café Łódź", "Zebra Days", "Moved Notes");
        browser.click("#waiting > summary");
        assertThat(browser.text("#waiting .feed"))
                .contains("last worked on 2026-03-02", "still fails on 2026-04-01, it will be one to drop")
                .doesNotContain("Last audits");
        browser.click("#waiting .evidence summary");
        assertThat(browser.text("#waiting .feed")).contains("Last audits: 1 working, then 1 failing");
    }

    @Test
    void inAnyZoneAPostHasOneDayAndNoTextIsRewritten() {
        subscribe(opml(outline("Log", postedDaysAgo(GONE, "Log of 2020-01-02 on", 400))));
        audit();
        browser.live("de-DE", "Pacific/Honolulu");
        openReport();
        assertThat(browser.text("#checked")).isEqualTo("1 feed, checked on 01.03.2026, 20:00");
        chip("silent");
        browser.click(".evidence summary");
        assertThat(browser.text(".feed")).contains("no post since 2025-01-26", "Last post: 2025-01-26");
        clock.advanceDays(7);
        feedAt(GONE, "Casino");
        audit("--no-discover");
        openReport();
        assertThat(browser.text(".detail")).contains("Log of 2020-01-02 on");
    }

    @Test
    void aFeedThatHasEndedQuotesItsNoticeAndSaysHowLongItHasBeenSo() {
        subscribe(feedAt(GONE, "Blog"));
        audit();
        clock.advanceDays(14);
        web.serve(
                GONE,
                ok("<rss version='2.0'><channel><title>Blog</title>"
                        + "<item><title>This feed has moved</title></item></channel></rss>"));
        audit("--no-discover");
        openReport();
        assertThat(browser.text("#needs_you .feed")).contains("This feed has moved", "Not working for 14 days");
        assertThat(browser.texts(".tag")).containsExactly("Changed", "Has ended");
    }

    @Test
    void noCardOfTheDemoNeedsTheManual() {
        runHere("demo");
        browser.driver().get(out().resolve("demo/report.html").toUri() + "#order=list");
        browser.click(".more");
        browser.evaluate("document.querySelectorAll('.evidence').forEach(fold => fold.open = true)");
        assertThat(browser.text(".page").replace("--unread-for", ""))
                .contains("Film Archive", "Pixel Diary")
                .doesNotContainIgnoringCase("never read", "strike", "last look", "selector", "Unread for 1");
    }

    @Test
    void aDecidedFeedSaysSo() {
        auditMixedList();
        runHere("decide", "drop", "http://simon.test/feed");
        openReport();
        assertThat(browser.texts("#drop .feed").get(1)).contains("Simon", "Decided: drop", "You decided to drop it.");
    }

    @Test
    void aStrangersTextStaysTextAndLinksCarryNoSecret() {
        String title = "</script><img src=x onerror=alert(1)>";
        web.serve("http://a.test/paid?auth=s3cret", status(410));
        subscribe(opml(
                "<outline text='&lt;b>Folder'>",
                outline(title, web.serve("http://ann:hunter2@a.test/gone", status(410))),
                outline("Paid", "http://a.test/paid?auth=s3cret"),
                outline("Click", "javascript:alert(1)"),
                "</outline>"));
        audit("--no-discover");
        openReport();
        assertThat(titles()).containsExactly("Click", title, "Paid");
        assertThat(browser.text(".feed")).contains("<b>Folder", "javascript:alert(1)");
        assertThat(browser.evaluate("[...document.querySelectorAll('a, img')].map(link => link.href)"))
                .isEqualTo(List.of(
                        "http://a.test/gone",
                        "https://web.archive.org/web/*/http://a.test/gone",
                        "http://a.test/paid?auth=s3cret"));
    }

    @Test
    void aButtonCopiesTheNewAddress() throws InterruptedException {
        auditMixedList();
        openReport();
        assertThat(copiedBy("#replace .copy")).isEqualTo(MOVED_TO);
    }

    @Test
    void aLongListIsLaidOutInPartsAndPrintedWhole() {
        auditLongList(800);
        openReport();
        assertThat(titles()).hasSize(25);
        browser.find(".more").sendKeys(Keys.ENTER);
        assertThat(focusedTitle()).isEqualTo("Feed 25");
        assertThat(browser.text(".more")).isEqualTo("Show more (675 left)");
        browser.evaluate(
                "addEventListener('beforeprint', () => window.printed = document.querySelectorAll('.feed').length)");
        browser.driver().print(new PrintOptions());
        assertThat(browser.evaluate("window.printed")).isEqualTo(800L);
        assertThat(titles()).hasSize(125);
    }

    @Test
    void nothingIsCutInANarrowWindowOrWithLargeText() {
        auditMixedList();
        browser.resize(360, 700);
        openReport();
        browser.click("#filters summary");
        assertThat(overflowing()).isEqualTo(List.of());
        browser.evaluate("document.documentElement.style.fontSize = '200%'");
        assertThat(overflowing()).isEqualTo(List.of());
    }
}
