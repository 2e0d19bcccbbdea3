package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Bodies.pageLinking;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The cards of feeds that the list has more than once, or not at all. */
class ReviewCopiesTest extends ReviewBrowserTest {
    private static final String WORKS = "http://a.test/feed";

    @Test
    void aMoveToAListedAddressIsOneCardThatNamesTheOther() throws InterruptedException {
        subscribe(opml(
                outline("Old", web.serve(GONE, redirect(301, WORKS))), outline("New", feedAt(WORKS, "Old and New"))));
        audit();
        openReview();
        assertThat(browser.texts(".feed h3, .copies, #left"))
                .containsExactly("Old", "The new address is in your list as New.", "Nothing needs you");
        chip("fine");
        assertThat(browser.text(".copies")).isEqualTo("Its old address is in your list as Old.");
    }

    @Test
    void droppingTheRepeatsLeavesOneEntryHoweverOftenItIsPressed() throws InterruptedException {
        String twice = outline("Twice", feedAt(WORKS, "Twice"));
        subscribe(opml(twice, twice, outline("Other", feedAt("http://b.test/feed", "Other"))));
        audit();
        openReview();
        assertThat(browser.texts(".choices button"))
                .containsExactly("Keep", "Drop the repeats", "Drop all", "Other address");
        browser.click(".feed .choose-drop");
        awaitDecisions("Twice=drop");
        browser.press("d");
        awaitDecisions("Twice=drop");
        assertThat(report("cleaned.opml")).containsOnlyOnce(WORKS);
        assertThat(browser.text(".feed [aria-pressed=true]")).isEqualTo("Drop the repeats");
        search("twice");
        browser.click("#bulk-keep");
        awaitText("#bulk-dialog", "Keep 0 feeds?", "that you decided otherwise");
        browser.click("#bulk-dialog button");
        browser.click(".feed .choose-all");
        awaitText("#status", "No copy will be left of Twice");
        assertThat(report("cleaned.opml")).doesNotContain(WORKS);
        assertThat(browser.text(".feed [aria-pressed=true]")).isEqualTo("Drop all");
    }

    @Test
    void aDropForAllThatTakesEveryCopySaysSoFirst() throws InterruptedException {
        subscribe(opml(outline("Blog", feedAt(WORKS, "Blog")), outline("Blog too", feedAt(WORKS + "2", "Blog"))));
        audit();
        openReview();
        search("blog too");
        browser.click("#bulk-drop");
        awaitText("#bulk-dialog", "Drop 1 feed?");
        assertThat(browser.text("#bulk-dialog")).doesNotContain("No copy");
        browser.click("#bulk-dialog button");
        search("blog");
        browser.click("#bulk-drop");
        awaitText("#bulk-dialog", "Drop 2 feeds?", "No copy will be left of Blog");
    }

    @Test
    void aNewAddressThatHasNotArrivedCanBeGivenUp() throws IOException, InterruptedException {
        String works = outline("Works", feedAt(WORKS, "Works"));
        web.serve(GONE, redirect(301, feedAt(MOVED_TO, "Moved")));
        Path list = Files.writeString(folder.resolve("list.opml"), opml(works, outline("Moved", GONE)));
        runHere(list.toString());
        runHere(Files.writeString(list, opml(works)).toString());
        openReview();
        assertThat(browser.texts("#by-kind .not_arrived, .choices button"))
                .containsExactly("Missing from your list 1", "Put back", "Drop for good", "Other address");
        browser.click(".feed .choose-keep");
        awaitDecisions("Moved=keep");
        assertThat(report("to_import.opml")).contains(MOVED_TO);
        browser.click(".feed .choose-drop");
        awaitDecisions("Moved=drop");
        assertThat(report("to_import.opml")).doesNotContain(MOVED_TO);
    }

    @Test
    void aFeedThatMayBeBackElsewhereIsNeverPutBackAtItsDeadAddress() throws IOException, InterruptedException {
        String works = outline("Works", feedAt(WORKS, "Works"));
        Path list = Files.writeString(
                folder.resolve("list.opml"), opml(works, outline("Zebra Days", web.serve(GONE, status(404)))));
        runHere(list.toString());
        runHere("apply", "--yes");
        clock.advanceDays(35);
        web.serve("http://gone.test/", ok(pageLinking("/new.xml")));
        feedAt("http://gone.test/new.xml", "Stripes");
        runHere(list.toString());
        openReview();
        assertThat(browser.texts(".choices button"))
                .containsExactly("Put back at the suggested address", "Drop for good", "Other address");
        assertThat(browser.text(".comparison h4")).isEqualTo("In your list Suggested");
        chip("needs_you");
        assertThat(browser.texts("#bulk button")).containsExactly("Accept", "Drop");
        browser.press("j", "s", "a");
        awaitDecisions("Zebra Days=replace");
        runHere("apply", "--yes");
        assertThat(list).content().contains("http://gone.test/new.xml").doesNotContain(GONE);
    }
}
