package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static io.feedaudit.testing.Bodies.pageLinking;
import static io.feedaudit.testing.Bodies.rss;
import static io.feedaudit.testing.Patience.eventually;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** "Other address" on a card. */
class ReviewAddressTest extends ReviewBrowserTest {
    private static final String NEW = "http://new.test/feed";

    @Test
    void cancellingASlowOneDecidesNothing() throws InterruptedException {
        auditMixedList();
        web.serve(NEW, ok(rss("Zebra Days")).withFixedDelay(1500));
        openReview();
        enter(NEW);
        eventually(() -> assertThat(web.requests(NEW)).hasSize(1));
        browser.click(".other-address .cancel");
        // This one is answered after the cancelled one.
        browser.click("#replace .choose-other");
        browser.press(NEW, Keys.ENTER);
        awaitDecisions("Moved Notes=replace", "Zebra Days=");
        assertThat(browser.texts("#failure, .feed .failure")).containsExactly("");
    }

    @Test
    void aHomePageOffersItsFeedAndThatIsTakenAtItsFinalAddress() throws InterruptedException {
        auditMixedList();
        web.serve("http://new.test/", ok(pageLinking("/rss")));
        web.serve("http://new.test/rss", redirect(301, feedAt(NEW, "Zebra Nights")));
        openReview();
        enter("http://new.test/");
        awaitText(".declared", "declares 1 feed", "Zebra Nights", NEW);
        awaitDecisions("Zebra Days=");
        browser.click(".declared button");
        awaitDecisions("Zebra Days=replace");
        assertThat(browser.texts("#drop .new a, .other-address")).containsExactly(NEW);
    }

    @Test
    void oneThatRedirectsForGoodIsSavedAsItsFinalAddress() throws InterruptedException {
        auditMixedList();
        web.serve("http://new.test/rss", redirect(301, feedAt(NEW, "Zebra Nights")));
        openReview();
        enter("http://new.test/rss");
        awaitText("#status", "its final address was taken");
        assertThat(browser.text("#drop .feed")).contains(NEW, "Zebra Nights");
        assertThat(report("decisions.csv")).contains(NEW).doesNotContain("/rss");
        assertThat(web.requests(NEW)).hasSize(1);
    }

    @Test
    void oneThatIsListedGetsAWord() throws InterruptedException {
        auditMixedList();
        openReview();
        enter("http://simon.test/feed");
        awaitText("#status", "Your list has the new address already");
        assertThat(browser.text("#drop .copies"))
                .isEqualTo("The new address is in your list as Simon’s Weblog in Tech.");
    }

    @Test
    void aRefusalIsShownOnceAlsoOnAPhone() throws InterruptedException {
        auditLongList(8);
        browser.resize(360, 600);
        openReview();
        browser.press("j", "e", "ftp://new.test/", Keys.ENTER);
        awaitText(".feed .failure", "is not a web address");
        assertThat(browser.text("#failure")).isEmpty();
        browser.evaluate("scrollTo(0, document.body.scrollHeight)");
        awaitText("#failure", "Feed 0", "is not a web address");
        browser.click("#dismiss");
        assertThat(browser.texts("#failure, .feed .failure")).containsExactly("");
    }

    @Test
    void onTheDemosRunOnlyTheDemosWebIsAsked() throws InterruptedException {
        feedAt(NEW, "Outside");
        runHere("demo");
        review = new RunningReview(this, out().resolve("demo"), "--no-open");
        browser.driver().get(review.address);
        enter(NEW);
        awaitText(".feed .failure", "is not a feed");
        browser.find(".other-address input").clear();
        browser.find(".other-address input").sendKeys("http://pixels.example/atom.xml", Keys.ENTER);
        awaitText("#drop .comparison", "Sprites and Shaders");
        assertThat(web.asked()).isEmpty();
    }

    private void enter(String address) {
        browser.click("#drop .choose-other");
        browser.press(address, Keys.ENTER);
    }
}
