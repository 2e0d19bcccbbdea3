package io.feedaudit.cli;

import static io.feedaudit.testing.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;

/** Uses the page of a running {@code review}. */
abstract class ReviewBrowserTest extends BrowserTest {
    RunningReview review;

    @AfterEach
    void endReview() throws InterruptedException {
        if (review != null) {
            review.close();
        }
    }

    void openReview() throws InterruptedException {
        review = new RunningReview(this, "--no-open");
        browser.driver().get(review.address);
    }

    /** Each as {@code title=decision}, in the reports on disk, with nothing left on its way. */
    void awaitDecisions(String... expected) throws InterruptedException {
        eventually(() -> {
            assertThat(browser.text("#status")).doesNotEndWith("…");
            assertThat(browser.texts("[aria-busy=true]")).isEmpty();
            assertThat(rows())
                    .map(row -> row.get("title") + "=" + row.get("decision"))
                    .contains(expected);
        });
    }

    void awaitText(String selector, String... parts) throws InterruptedException {
        eventually(() -> assertThat(browser.text(selector)).contains(parts));
    }

    /** So that what is done next finds the choices still on their way. */
    void slowDownRequests() {
        browser.evaluate("""
        (real => window.fetch = async (...request) => {
            await new Promise(go => setTimeout(go, 400));
            return real(...request);
        })(fetch)""");
    }
}
