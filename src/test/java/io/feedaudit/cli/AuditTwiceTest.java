package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Which run the changes are measured from. */
class AuditTwiceTest extends CommandTest {
    private static final String FAILS = "http://a.test/feed";
    private static final String WORKS = "http://b.test/feed";

    @BeforeEach
    void letAFeedFailAWeekAfterItWorked() {
        subscribe(feedAt(FAILS, "Fails"), feedAt(WORKS, "Works"));
        audit();
        web.serve(FAILS, status(404));
        assertThat(auditAfter(7 * 24)).contains("1 newly failing");
    }

    @Test
    void theWeeksChangesStayAllDayAndNoLonger() {
        assertThat(auditAfter(1)).contains("2026-03-02", "1 newly failing");
        web.serve(WORKS, status(404));
        assertThat(auditAfter(9)).contains("2 newly failing");
        assertThat(auditAfter(9)).contains("2 newly failing");
        assertThat(auditAfter(9)).contains("nothing has changed");
    }

    @Test
    void aDailyAuditIsMeasuredFromTheDayBefore() {
        assertThat(auditAfter(23)).contains("nothing has changed");
    }

    @Test
    void anotherListsRunsDoNotCount() {
        String list = input;
        subscribe(feedAt("http://c.test/feed", "Other"));
        auditAfter(24);
        input = list;
        feedAt(FAILS, "Fails");
        assertThat(auditAfter(48)).contains("1 recovered");
        assertThat(auditAfter(1)).contains("1 recovered");
    }

    @Test
    void aDamagedRunDoesNotStopTheNext() throws IOException {
        Files.writeString(out().resolve("state/run.json"), "{");
        assertThat(auditAfter(1)).contains("nothing has changed");
    }

    private String auditAfter(int hours) {
        clock.advance(Duration.ofHours(hours));
        return audit("--no-discover").out();
    }
}
