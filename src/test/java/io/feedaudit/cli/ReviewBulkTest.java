package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.result.Need;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** One choice for many feeds, and its undo, while others decide too. */
class ReviewBulkTest extends ReviewBrowserTest {
    private static final String FEED = "gopher://long.test/";

    @Test
    void itGoesToAllThatTheFiltersShowButSparesWhatWasDecidedElsewhere() throws IOException, InterruptedException {
        auditLongList(300);
        openReview();
        assertThat(browser.texts("#bulk")).isEmpty();
        search("feed 1");
        Path file = Files.writeString(out().resolve("decisions.csv"), "url,decision\n" + FEED + "1,keep\n");
        ask("drop", "Drop 137 feeds?", "Left alone: 1 feed that you decided otherwise");
        Files.writeString(file, Files.readString(file) + FEED + "10,keep\n");
        browser.click("#confirm-bulk");
        awaitDecisions("Feed 0=", "Feed 1=keep", "Feed 10=keep", "Feed 11=drop", "Feed 291=drop");
        assertThat(browser.text("#status")).startsWith("Decided to drop 136 feeds. Left alone: 1 feed");
        assertThat(browser.texts(".tag.decision")).startsWith("Decided: keep", "Decided: keep", "Decided: drop");
    }

    @Test
    void droppingTheDuplicatesLeavesOneCopyOfEach() throws InterruptedException {
        subscribe(opml(Stream.of("A1", "A2", "A3", "B1", "B2")
                .map(name -> outline(name, feedAt("http://a.test/" + name, "Blog " + name.charAt(0))))
                .toArray(String[]::new)));
        audit();
        openReview();
        runHere("decide", "drop", "http://a.test/A1");
        chip("duplicate");
        ask("drop", "Drop 2 feeds?", "1 feed with no other copy left");
        browser.click("#confirm-bulk");
        awaitDecisions("A1=drop", "A2=", "A3=drop", "B1=", "B2=drop");
        browser.click("#clear");
        search("B1");
        browser.click(".feed .choose-drop");
        awaitDecisions("B1=drop", "B2=");
        assertThat(browser.text("#status")).contains("Kept after all", "http://a.test/B2");
        browser.click("#undo");
        awaitDecisions("B1=", "B2=drop");
    }

    @Test
    void undoLeavesTheRowsThatWereDecidedOtherwiseByHandAndKeepsANewNote() throws IOException, InterruptedException {
        auditLongList(5);
        String mine = "url,decision,new_url,note\n" + FEED + "0,DROP,,mine\n" + FEED + "1,Keep,http://b.test/,\n";
        Path file = Files.writeString(out().resolve("decisions.csv"), mine);
        openReview();
        search("feed");
        ask("drop", "Drop 4 feeds?");
        browser.click("#confirm-bulk");
        awaitDecisions("Feed 2=drop");
        String edited = FEED + "2,keep,,\n" + FEED + "3,drop,,I mean it\n";
        Files.writeString(file, mine + edited + FEED + "4,drop,,\n");
        browser.click("#undo");
        awaitText("#status", "Undone: 2 feeds. Left alone: 1 feed");
        assertThat(file).hasContent(mine + edited.replace("3,drop", "3,"));
    }

    @Test
    void undoTakesBackOnlyItsOwnTabsChoiceAndSaysWhenThatIsGone() throws InterruptedException {
        auditLongList(3);
        openReview();
        browser.press("j", "d", "d");
        awaitDecisions("Feed 0=drop", "Feed 1=drop");
        String first = browser.driver().getWindowHandle();
        browser.driver().switchTo().newWindow(WindowType.TAB).get(review.address);
        assertThat(browser.find("#undo").isEnabled()).isFalse();
        browser.press("j", "s", "j", "s");
        awaitDecisions("Feed 0=drop", "Feed 1=keep", "Feed 2=keep");
        browser.driver().switchTo().window(first);
        browser.click("#undo");
        awaitText("#status", "Nothing was undone. Left alone: 1 feed");
        browser.click("#undo");
        awaitDecisions("Feed 0=", "Feed 1=keep", "Feed 2=keep");
        assertThat(browser.find("#undo").isEnabled()).isFalse();
    }

    @Test
    void theFeedsOfOneNeedAreShownAloneAndSettledInOneChoice() throws InterruptedException {
        List<String> names = List.of("Works", "Unpaid", "Walled", "Recent");
        subscribe(opml(names.stream()
                .map(name -> outline(name, feedAt("http://" + name.toLowerCase(Locale.ROOT) + ".test/feed", name)))
                .toArray(String[]::new)));
        audit();
        web.serve("http://unpaid.test/feed", status(402));
        web.serve("http://walled.test/feed", status(403));
        clock.advanceDays(63);
        audit("--no-discover");
        web.serve("http://recent.test/feed", status(403));
        clock.advanceDays(7);
        audit("--no-discover");
        openReview();
        assertThat(browser.texts("#by-kind button")).startsWith(Need.UNREAD.label() + " 2");
        chip("unread");
        assertThat(browser.texts(".feed"))
                .hasSize(2)
                .allSatisfy(card -> assertThat(card)
                        .contains(Need.UNREAD.label(), "Not working for 70 days", "2026-03-02", "drop it"));
        ask("drop", "Drop 2 feeds?");
        browser.click("#confirm-bulk");
        awaitDecisions("Works=", "Unpaid=drop", "Walled=drop", "Recent=");
    }

    @Test
    void theFocusMovesOnWhenItsChipOrButtonVanishes() throws InterruptedException {
        auditLongList(3);
        openReview();
        chip("mistyped");
        ask("keep", "Keep 3 feeds?");
        browser.press(Keys.ENTER);
        awaitDecisions("Feed 2=keep");
        ask("clear", "Take back the decision on 3 feeds?");
        browser.press(Keys.ENTER);
        awaitDecisions("Feed 2=");
        assertThat(browser.text(":focus")).isEqualTo("Keep");
        browser.click("#undo");
        awaitDecisions("Feed 2=keep");
        browser.find("header .mistyped").sendKeys(Keys.ENTER);
        assertThat(browser.texts("#by-kind button")).containsExactly("Decided 3");
        assertThat(browser.text(":focus")).isEqualTo("Decided 3");
    }

    @Test
    void headingsAndCountsAgreeWhileDecidedCardsStayInPlace() throws InterruptedException {
        auditMixedList();
        openReview();
        chip("drop");
        chip("silent");
        browser.click("#silent .choose-drop");
        awaitDecisions("Beans=drop");
        assertThat(browser.texts("#by-group button")).contains("Drop 2", "Silent 1");
        assertThat(browser.texts("#feeds h2, .strays"))
                .containsExactly("Drop 2", "1 of them not yet listed here", "Silent 1", "plus 1 just settled");
        browser.click("#drop .choose-keep");
        awaitText("#matches", "2 of 5 feeds: Drop or Silent");
        assertThat(titles()).containsExactly("Zebra Days", "Beans", "Café Łódź");
    }

    private void ask(String decision, String... question) throws InterruptedException {
        browser.click("#bulk-" + decision);
        awaitText("#bulk-dialog", question);
    }
}
