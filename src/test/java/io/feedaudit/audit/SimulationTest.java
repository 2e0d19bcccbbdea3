package io.feedaudit.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.report.Detail;
import io.feedaudit.store.history.History;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.testing.VirtualAudit;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Run;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The promise over ten weeks, through the real audit and history. {@code -Dseeds=N} tries more worlds, and {@code -Dseed=N} one. */
class SimulationTest {
    private static final int FEEDS = 300;
    private static final int WEEKS = 10;

    /** Five weeks of grace, and one for a search that was cut off. A good run is one in which this machine and its resolver work. */
    private static final int GOOD_RUNS_ALLOWED = 6;

    private final Map<Publication, Subscription> list = new LinkedHashMap<>();
    private final Map<Publication, Integer> goodRunsWaited = new HashMap<>();
    private final Set<Publication> known = new HashSet<>();
    private final Set<Action> taken = EnumSet.noneOf(Action.class);

    static LongStream seeds() {
        return LongStream.rangeClosed(Long.getLong("seed", 1), Long.getLong("seed", Long.getLong("seeds", 4)));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void theLivingStayTheDeadGoAndNoAddressIsWrong(long seed, @TempDir Path folder) {
        SimulatedWeb web = new SimulatedWeb(seed, FEEDS);
        web.byHost.values().forEach(one -> list.put(one, Facts.titled(one.url(), one.title())));
        History history = new History(folder);
        MovableClock clock = new MovableClock();

        for (int week = 1; week <= WEEKS; week++, clock.advanceDays(7)) {
            web.begin(week, known);
            VirtualAudit audit = new VirtualAudit();
            audit.spread = SimulatedWeb.RUN;
            Run run = audit.run(
                    List.copyOf(list.values()),
                    history.recall()::of,
                    clock,
                    call -> web.answer(call, audit.time.elapsed()));
            if (run instanceof Run.Conclusive conclusive) {
                history.record(conclusive, List.of());
                Iterator<Judgement> verdicts = conclusive.judgements().iterator();
                for (Publication one : List.copyOf(list.keySet())) {
                    follow(verdicts.next(), one, week, web.isGoodRun(), seed);
                }
            } else {
                assertThat(web.isGoodRun())
                        .as("seed %d, week %d: %s", seed, week, run)
                        .isFalse();
            }
        }

        assertThat(taken).as("seed %d", seed).containsExactlyInAnyOrder(Action.values());
    }

    /** Checks the judged, and acts on it as a user would. */
    private void follow(Judgement judged, Publication one, int week, boolean goodRun, long seed) {
        Publication.Truth truth = one.truth(week);
        Supplier<String> story = () -> "seed %d, week %d, %s: %s"
                .formatted(
                        seed, week, one, Detail.of(judged, Path.of("reports")).text());
        taken.add(judged.verdict().action());
        if (judged.next().lastWorked() != null) {
            known.add(one);
        }
        if (judged.verdict().action() == Action.DROP) {
            assertThat(truth).as(story).isEqualTo(Publication.Truth.DEAD);
            list.remove(one);
        } else if (judged.verdict().action() == Action.REPLACE) {
            assertThat(truth).as(story).isEqualTo(Publication.Truth.MOVED);
            assertThat(judged.verdict().newAddress()).as(story).hasToString(one.newUrl());
            list.put(one, list.get(one).withUrl(one.newUrl()));
        } else if (goodRun
                && truth != Publication.Truth.ALIVE
                && judged.subscription().url().equals(one.url())) {
            assertThat(goodRunsWaited.merge(one, 1, Integer::sum)).as(story).isLessThan(GOOD_RUNS_ALLOWED);
        }
    }
}
