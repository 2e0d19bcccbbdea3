package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How often a feed posts, and what it calls itself. The audit is on 2026-03-02. */
class ReportRhythmTest extends BrowserTest {
    @BeforeEach
    void auditFeedsOfEachPace() {
        subscribe(opml(
                outline("Lone", feedAt("http://lone.test/feed", "Lone")),
                outline("Weekly", posting("weekly", "The Weekly Letter", 3, 7, 10)),
                outline("Rare", posting("rare", "Casino Bonus", 20, 183, 6)),
                outline("Daily", posting("daily", "Daily", 66, 1, 10))));
        audit("--no-discover");
        openReport();
    }

    @Test
    void aCardHasItsRateAndTheFeedsSortByIt() {
        pick("order", "busiest");
        assertThat(titles()).containsExactly("Daily", "Weekly", "Rare", "Lone");
        assertThat(browser.texts(".rhythm"))
                .containsExactly(
                        "No post for 66 days Used to have about 1 post a day",
                        "Last post 2026-02-27 About 1 post a week",
                        "Last post 2026-02-10 About 2 posts a year",
                        "Last post 2026-03-01");
        pick("order", "rarest");
        assertThat(titles()).containsExactly("Rare", "Weekly", "Daily", "Lone");
    }

    @Test
    void thePictureEndsAtTheAuditAndClaimsNothingOfMonthsThatWereNotSeen() {
        search("daily");
        assertThat(months())
                .hasSize(24)
                .startsWith("Apr 2024: not known")
                .endsWith(
                        "Nov 2025: not known",
                        "Dec 2025: 10 posts",
                        "Jan 2026: 0 posts",
                        "Feb 2026: 0 posts",
                        "Mar 2026: 0 posts");
        assertThat(browser.find(".months").getAccessibleName())
                .isEqualTo("10 posts in 4 known months of the last two years");
        web.serve("http://daily.test/feed", status(403));
        clock.advanceDays(35);
        audit("--no-discover");
        openReport();
        search("daily");
        assertThat(months()).endsWith("Mar 2026: 0 posts", "Apr 2026: not known");
    }

    @Test
    void aTitleThatHasNothingInCommonWithTheListsIsShownFilteredAndFound() {
        chip("retitled");
        assertThat(browser.texts(".feed h3, .feed .quote")).containsExactly("Rare", "It calls itself Casino Bonus");
        browser.click("#clear");
        assertThat(search("casino")).containsExactly("Rare");
        assertThat(search("letter")).containsExactly("Weekly");
        assertThat(browser.texts(".quote")).isEmpty();
    }

    @Test
    void aSilentFeedShowsItsLastPostsTitle() {
        chip("silent");
        assertThat(browser.texts(".feed h3, .feed .quote")).containsExactly("Daily", "Its last post: Post 0 of daily");
    }

    @SuppressWarnings("unchecked")
    private List<String> months() {
        return (List<String>) browser.evaluate("[...document.querySelectorAll('.months i')].map(bar => bar.title)");
    }

    private String posting(String name, String title, int daysAgo, int gap, int posts) {
        String items = IntStream.range(0, posts)
                .mapToObj(n -> "<item><title>Post %d of %s</title><pubDate>%s</pubDate></item>"
                        .formatted(n, name, clock.instant().minus(Duration.ofDays(daysAgo + (long) n * gap))))
                .collect(Collectors.joining());
        return web.serve(
                "http://" + name + ".test/feed",
                ok("<rss version='2.0'><channel><title>" + title + "</title>" + items + "</channel></rss>"));
    }
}
