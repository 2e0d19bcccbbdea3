package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportFiltersTest extends BrowserTest {
    @Test
    void theSearchForgivesAccentsAndApostrophesAndSeesOnlyAFeedsOwnWords() {
        auditMixedList();
        openReport();
        assertThat(browser.text("#drop")).contains("Wayback Machine");
        assertThat(search("cafe lodz")).containsExactly("Café Łódź");
        assertThat(search("Simon's")).containsExactly("Simon’s Weblog");
        assertThat(search("JAVA")).containsExactly("Moved Notes", "Beans");
        assertThat(search("moved.test/new")).containsExactly("Moved Notes");
        assertThat(search("410")).containsExactly("Zebra Days");
        assertThat(search("machine")).isEmpty();
        assertThat(browser.texts("#matches, #nothing")).containsExactly("0 of 5 feeds", "No feed matches.");
    }

    @Test
    void valuesWidenAFilterAndFiltersNarrowEachOther() {
        auditMixedList();
        openReport();
        assertThat(browser.texts("#by-action b")).containsExactly("1", "1", "2", "1");
        tick("reason", "stale");
        tick("reason", "gone");
        assertThat(titles()).containsExactly("Zebra Days", "Beans", "Café Łódź");
        pick("folder", "Tech");
        assertThat(titles()).containsExactly("Beans");
        assertThat(browser.texts("#by-reason label:not(.none)"))
                .containsExactlyInAnyOrder("Gone quiet 1", "Moved 1", "Works 1");
        browser.click("#clear");
        tick("action", "replace");
        assertThat(titles()).containsExactly("Moved Notes");
    }

    @Test
    void theChartShowsTheAgesOfLastPostsAndFilters() {
        auditMixedList();
        openReport();
        assertThat(browser.texts("#by-age label:not(.none)"))
                .containsExactly("Under a week 2", "1–2 years 1", "Over 5 years 1", "Not known 1");
        assertThat(barWidth("week")).isPositive().isBetween(2 * barWidth("older") - 1, 2 * barWidth("older") + 1);
        tick("age", "older");
        assertThat(titles()).containsExactly("Beans");
    }

    @Test
    void anOrderRunsThroughAllGroups() {
        auditMixedList();
        openReport();
        pick("order", "title");
        assertThat(titles()).containsExactly("Beans", "Café Łódź", "Moved Notes", "Simon’s Weblog", "Zebra Days");
        assertThat(browser.texts(".tag.group")).containsExactly("Look at", "Look at", "Replace", "Fine", "Drop");
        pick("order", "oldest");
        assertThat(titles()).containsExactly("Beans", "Café Łódź", "Simon’s Weblog", "Moved Notes", "Zebra Days");
    }

    @Test
    void backAndReloadBringTheSameCards() {
        auditLongList(300);
        openReport();
        search("feed 1");
        tick("action", "look");
        pick("order", "title");
        browser.click(".more");
        List<String> cards = titles();
        assertThat(cards).hasSize(138);
        browser.driver().get("about:blank");
        browser.driver().navigate().back();
        assertThat(titles()).isEqualTo(cards);
        browser.driver().navigate().refresh();
        assertThat(titles()).isEqualTo(cards);
        assertThat(browser.find("#search").getDomProperty("value")).isEqualTo("feed 1");
        assertThat(browser.find("[name=action][value=look]").isSelected()).isTrue();
    }

    @Test
    void everyChangeSinceTheRunBeforeCanBeListed() {
        List<String> urls = IntStream.range(0, 10)
                .mapToObj(n -> postedDaysAgo("http://a.test/" + n, "Blog " + n, n == 0 ? 360 : 1))
                .toList();
        subscribe(opml(urls.stream()
                .map(url -> outline("Blog " + url.substring(14), url))
                .toArray(String[]::new)));
        audit();
        clock.advanceDays(7);
        web.serve(urls.get(1), ok("<rss version='2.0'><channel><title>Blog 1</title></channel></rss>"));
        urls.subList(2, 9).forEach(url -> web.serve(url, status(403)));
        audit("--no-discover");
        openReport();
        assertThat(browser.text("#by-changed legend")).startsWith("Since the run of Mar 2, 2026");
        assertThat(browser.texts("#by-changed label"))
                .containsExactly("All changes 9", "Now blocked 7", "Now stale 1", "Now empty 1");
        tick("changed", "now blocked");
        assertThat(titles()).hasSize(7);
        tick("changed", "any");
        assertThat(titles()).hasSize(9).doesNotContain("Blog 9");
    }

    private double barWidth(String age) {
        return ((Number) browser.evaluate("parseFloat(getComputedStyle(document.querySelector('[data-value=" + age
                        + "] i'), '::before').width)"))
                .doubleValue();
    }
}
