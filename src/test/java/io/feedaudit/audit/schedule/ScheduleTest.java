package io.feedaudit.audit.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
    @Test
    void theHostsThatWillTakeLongestStartFirst() {
        Past slow = Facts.past(Past.Streak.NONE, null, null, "f", 10_000);
        List<Schedule.Task> tasks = List.of(
                task("http://one.test/", Past.NONE),
                task("http://two.test/1", Past.NONE),
                task("http://two.test/2", Past.NONE),
                task("http://slow.test/", slow));
        assertThat(Schedule.byHost(tasks, Duration.ZERO))
                .map(ofHost -> ofHost.get(0).address().host())
                .containsExactly("slow.test", "two.test", "one.test");
    }

    @Test
    void aFeedThatWillNeedASecondTryGoesBeforeItsNeighbours() {
        Past failing = Facts.past(new Past.Streak(1, Facts.NOW, Facts.NOW, null, false), null, null, "f", 5);
        List<Schedule.Task> tasks =
                List.of(task("http://one.test/new", Past.NONE), task("http://one.test/failing", failing));
        assertThat(Schedule.byHost(tasks, Duration.ZERO).get(0)).containsExactly(tasks.get(1), tasks.get(0));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "1, 0, 15", "0, 1, 30", "1, 1, 45"})
    void twoHostsWithTwoFeedsEachSpreadEvenly(int host, int feed, int minutes) {
        assertThat(Schedule.delay(Duration.ofHours(1), host, 2, feed, 2)).hasMinutes(minutes);
    }

    private static Schedule.Task task(String url, Past past) {
        return new Schedule.Task(0, Subscription.of(url), Facts.address(url), past);
    }
}
