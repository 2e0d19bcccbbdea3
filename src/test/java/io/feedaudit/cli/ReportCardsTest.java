package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.print.PrintOptions;

class ReportCardsTest extends BrowserTest {
    @Test
    void aFailingFeedKeepsItsLastPostInTheReadersOwnDates() {
        subscribe(postedDaysAgo(GONE, "Blog", 100));
        audit();
        clock.advanceDays(7);
        web.serve(GONE, status(410));
        audit("--no-discover");
        openReport();
        assertThat(browser.text(".feed")).contains("Removed for good", "Last post Nov 22, 2025 (3 months)");
        browser.live("de-DE", "Pacific/Honolulu");
        browser.driver().navigate().refresh();
        assertThat(browser.text("#checked")).isEqualTo("1 feed, checked 08.03.2026, 20:00");
        assertThat(browser.text(".feed")).contains("Last post 21.11.2025").doesNotContainPattern("\\d{4}-\\d\\d");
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
        assertThat(titles()).containsExactly(title, "Paid", "Click");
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
        browser.click("#replace .copy");
        eventually(() -> assertThat(browser.text("#replace .copy")).isEqualTo("Copied"));
        browser.find("#search").sendKeys(Keys.chord(Keys.CONTROL, "v"));
        assertThat(browser.find("#search").getDomProperty("value")).isEqualTo(MOVED_TO);
    }

    @Test
    void aLongListIsLaidOutInPartsAndPrintedWhole() {
        auditLongList(800);
        openReport();
        assertThat(titles()).hasSize(60);
        browser.find(".more").sendKeys(Keys.ENTER);
        assertThat(focusedTitle()).isEqualTo("Feed 60");
        assertThat(browser.text(".more")).isEqualTo("Show more (640 left)");
        browser.evaluate(
                "addEventListener('beforeprint', () => window.printed = document.querySelectorAll('.feed').length)");
        browser.driver().print(new PrintOptions());
        assertThat(browser.evaluate("window.printed")).isEqualTo(800L);
        assertThat(titles()).hasSize(160);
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
