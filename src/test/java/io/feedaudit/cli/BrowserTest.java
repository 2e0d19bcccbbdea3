package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Bodies.rss;
import static io.feedaudit.testing.Patience.eventually;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Chromium;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.Keys;

/** Uses the page in Chromium, one browser at a time. These run only with {@code -Dbrowser}. */
@Tag("browser")
@ResourceLock("browser")
abstract class BrowserTest extends CommandTest {
    static final String GONE = "http://gone.test/feed";
    static final String MOVED_TO = "http://moved.test/new";

    @RegisterExtension
    final Chromium browser = new Chromium();

    /** A feed for each group, and two of different ages. */
    void auditMixedList() {
        web.serve("http://moved.test/feed", redirect(301, MOVED_TO));
        feedAt(MOVED_TO, "Moved Notes");
        subscribe(opml(
                "<outline text='Tech'>",
                outline("Simon’s Weblog", postedDaysAgo("http://simon.test/feed", "Simon", 2)),
                "<outline text='Java'>",
                outline("Moved Notes", "http://moved.test/feed"),
                outline("Beans", postedDaysAgo("http://beans.test/feed", "Beans", 3000)),
                "</outline></outline><outline text='Life'>",
                outline("Café Łódź", postedDaysAgo("http://lodz.test/feed", "Coffee", 500)),
                outline("Zebra Days", web.serve(GONE, status(410))),
                "</outline>"));
        assertThat(audit("--no-discover").exit()).isZero();
    }

    /** "Feed 0" and so on, which need no request. */
    void auditLongList(int feeds) {
        subscribe(opml(IntStream.range(0, feeds)
                .mapToObj(n -> outline("Feed " + n, "gopher://long.test/" + n))
                .toArray(String[]::new)));
        assertThat(audit().exit()).isZero();
    }

    String postedDaysAgo(String url, String title, int days) {
        return web.serve(url, ok(rss(title, clock.instant().minus(Duration.ofDays(days)), "")));
    }

    void openReport() {
        browser.driver().get(out().resolve("report.html").toUri().toString());
    }

    /** What a click on it puts on the clipboard. */
    String copiedBy(String button) throws InterruptedException {
        browser.click(button);
        eventually(() -> assertThat(browser.text(button)).isEqualTo("Copied"));
        browser.find("#search").sendKeys(Keys.chord(Keys.CONTROL, "v"));
        return browser.find("#search").getDomProperty("value");
    }

    List<String> titles() {
        return browser.texts(".feed h3");
    }

    void chip(String value) {
        browser.click("header button." + value);
    }

    void pick(String menu, String value) {
        browser.evaluate("document.querySelector('#filters').open = true");
        browser.click("#" + menu + " option[value='" + value + "']");
    }

    List<String> search(String words) {
        browser.find("#search").sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE, words);
        return titles();
    }

    String focusedTitle() {
        return browser.text(".feed:focus-within h3");
    }

    /** Whatever reaches past the window or is cut off by its own box. */
    Object overflowing() {
        return browser.inspect("""
        [...document.body.querySelectorAll('*')].filter(e => e.checkVisibility() && !e.matches('option') && (
            e.getBoundingClientRect().right > document.documentElement.clientWidth + 1
            || (e.clientWidth > 0 && e.scrollWidth > e.clientWidth + 1 && !e.matches('select, input'))
        )).map(e => e.outerHTML.slice(0, 80))""");
    }
}
