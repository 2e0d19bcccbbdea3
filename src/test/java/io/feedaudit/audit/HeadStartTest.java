package io.feedaudit.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeadStartTest {
    private final List<String> steps = new ArrayList<>();
    private final HeadStart headStart = new HeadStart(
            Policy.DEFAULT, Facts.NOW, sample -> List.of(() -> steps.add("first"), () -> steps.add("second")));

    @Test
    void anEarlyVerdictStandsOnlyWhileItsEvidenceDoes() {
        Evidence early = working(1).get(0);
        Evidence later = Facts.evidence(
                early.subscription(),
                Past.NONE,
                Facts.answers(early.subscription().url(), 410));
        headStart.take(List.of(early), () -> false);

        assertThat(headStart.verdictOn(early)).isSameAs(headStart.verdictOn(early));
        assertThat(headStart.verdictOn(later)).isEqualTo(Facts.judge(later));
    }

    @Test
    void aShortListGetsNoPreparation() {
        headStart.take(working(HeadStart.SAMPLE - 1), () -> false);

        assertThat(steps).isEmpty();
    }

    @Test
    void noStepBeginsOnceTheWaitIsOver() {
        headStart.take(working(HeadStart.SAMPLE), () -> !steps.isEmpty());

        assertThat(steps).containsExactly("first");
    }

    @Test
    void nothingIsJudgedOnceTheWaitIsOver() {
        Evidence evidence = working(1).get(0);
        headStart.take(List.of(evidence), () -> true);

        assertThat(headStart.verdictOn(evidence)).isNotSameAs(headStart.verdictOn(evidence));
    }

    @Test
    void anAuditPreparesWhileItWaitsForItsLastAnswer() {
        VirtualAudit audit = new VirtualAudit();
        List<Duration> preparedAt = new ArrayList<>();
        audit.preparation = sample -> List.of(() -> preparedAt.add(audit.time.elapsed()));
        Response feed = Response.of(200, Bodies.rss("Blog"));
        Duration slow = Duration.ofSeconds(5);

        Run run = audit.run(
                IntStream.range(0, HeadStart.SAMPLE + 10)
                        .mapToObj(n -> Subscription.of("https://s" + n + ".test/feed"))
                        .toList(),
                any -> Past.NONE,
                new MovableClock(),
                call -> call.address().host().equals("s0.test") ? feed.taking(slow) : feed);

        assertThat(preparedAt).singleElement().matches(when -> when.compareTo(slow) < 0);
        assertThat(((Run.Conclusive) run).verdicts()).map(Verdict::reason).containsOnly(Reason.OK);
    }

    private static List<Evidence> working(int feeds) {
        return IntStream.range(0, feeds)
                .mapToObj(n -> Facts.evidence(Past.NONE, Facts.works(Facts.URL + n, Facts.feed("Blog " + n))))
                .toList();
    }
}
