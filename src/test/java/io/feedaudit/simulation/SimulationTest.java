package io.feedaudit.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import io.feedaudit.testing.Facts;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The promise over months of audits, decisions and applies. {@code -Dseeds=N} tries more worlds, and {@code -Dseed=N} one. */
class SimulationTest {
    private static final int TEN_WEEKS = 70;

    private final Set<Publication> droppedByUser = new HashSet<>();
    private final Set<Publication> keptByUser = new HashSet<>();
    private final Map<Publication, Integer> lastRead = new HashMap<>();
    private final Map<Publication, Integer> lastListed = new HashMap<>();
    private final Set<Reason> seen = EnumSet.noneOf(Reason.class);
    private SimulatedWeb web;
    private SimulatedUser user;
    private String world;
    private int day;

    /** Daily, weekly and monthly runs. */
    static Stream<Arguments> worlds() {
        return LongStream.rangeClosed(Long.getLong("seed", 1), Long.getLong("seed", Long.getLong("seeds", 1)))
                .boxed()
                .flatMap(seed -> Stream.of(
                        Arguments.of(seed, 1, 112, 1), Arguments.of(seed, 7, 140, 3), Arguments.of(seed, 30, 300, 3)));
    }

    @ParameterizedTest(name = "seed {0}, every {1} days")
    @MethodSource("worlds")
    void whatWorksStaysWhatIsDeadGoesAndNoAddressIsWrong(
            long seed, int interval, int days, int ofEachFate, @TempDir Path folder) throws IOException {
        Random random = new Random(seed * 31 + interval);
        web = new SimulatedWeb(random, ofEachFate);
        user = new SimulatedUser(web, folder);
        world = "seed " + seed + ", every " + interval + " days";
        for (int auditDay = 0; auditDay <= days; auditDay += interval) {
            beginRunOn(auditDay);
            boolean goodAudit = web.isGoodRun();
            AuditResult result = user.audit().orElse(null);
            assertThat(result != null || !goodAudit)
                    .as("%s, day %d: a conclusive audit", world, day)
                    .isTrue();
            if (result == null) {
                continue;
            }
            result.rows().forEach(this::checkVerdict);
            decide(result, random);
            if (result.rows().stream().noneMatch(row -> row.action() != Action.KEEP || row.returns())
                    || random.nextInt(4) == 0) {
                continue;
            }
            beginRunOn(auditDay + random.nextInt(interval));
            for (int times = 1 + random.nextInt(2); times > 0; times--) {
                checkApply(auditDay, goodAudit);
            }
        }
        checkTheEnd();
    }

    private void checkVerdict(Row row) {
        Publication one = publicationAt(row.key().text());
        String story = "%s, day %d, %s: %s".formatted(world, day, one, row.verdict());
        Action action = row.verdict().action();
        seen.add(row.reason());
        if (row.checked().unreadSince() == null && row.reason() == Reason.OK) {
            lastRead.put(one, day);
        }
        if (action == Action.DROP && row.reason() != Reason.GONE) {
            assertThat(one.works(day)).as(story).isFalse();
            assertThat(day - lastRead.getOrDefault(one, -99)).as(story).isGreaterThanOrEqualTo(30);
        }
        if (action == Action.REPLACE) {
            assertThat(one.owns(String.valueOf(row.verdict().newAddress())))
                    .as(story)
                    .isTrue();
        }
        boolean dead = one.truth(day) == Publication.Truth.DEAD || one.truth(day) == Publication.Truth.UNDEAD;
        if (dead && day >= one.from() + TEN_WEEKS && row.decision() == null) {
            assertThat(row.group()).as(story).isIn(Group.DROP, Group.NEEDS_YOU);
        }
    }

    private void decide(AuditResult result, Random random) {
        List<Decision> made = new ArrayList<>();
        for (Row row : result.where(row -> row.decision() == null)) {
            Publication one = publicationAt(row.key().text());
            if (row.verdict().duplicateOf() != null && random.nextBoolean()) {
                made.add(Decision.droppingDuplicate(row.key()));
            } else if (day == 0 && one.listedAtFirst().size() == 1 && random.nextInt(20) == 0) {
                boolean keeps = random.nextBoolean();
                (keeps ? keptByUser : droppedByUser).add(one);
                made.add(new Decision(row.key(), keeps ? Action.KEEP : Action.DROP, null, ""));
            }
        }
        if (!made.isEmpty()) {
            user.decide(made);
        }
    }

    private void checkApply(int auditDay, boolean goodAudit) {
        Set<Publication> before = subscribed();
        before.forEach(one -> lastListed.put(one, day));
        boolean applied = user.apply();
        Set<Publication> after = subscribed();
        assertThat(after).as(world).containsAll(keptByUser);
        for (Publication one : web.byHost.values()) {
            // A duplicate is dropped on the user's word, and then only the search can find it again.
            boolean wanted = one.works(day)
                    && !droppedByUser.contains(one)
                    && one.fate() != Publication.Fate.OUTLIVED_BY_ITS_TWIN;
            boolean watched = applied && goodAudit && one.works(auditDay) && auditDay - lastListed.get(one) <= 90;
            if (wanted && (before.contains(one) || watched)) {
                assertThat(after.contains(one))
                        .as("%s, day %d: %s has a subscription", world, day, one)
                        .isTrue();
            }
        }
    }

    /** After two last rounds on a sound network. */
    private void checkTheEnd() {
        for (int round = 0; round < 2; round++) {
            int next = day + 7;
            do {
                beginRunOn(next);
            } while (!web.isGoodRun());
            user.audit().orElseThrow().rows().forEach(this::checkVerdict);
            assertThat(user.apply()).isTrue();
        }
        AuditResult last = user.audit().orElseThrow();
        for (Publication one : web.byHost.values()) {
            List<Row> rows = last.where(row -> publicationAt(row.key().text()).equals(one));
            String story =
                    world + ", " + one + ": " + rows.stream().map(Row::verdict).toList();
            if (droppedByUser.contains(one)) {
                assertThat(rows).as(story).isEmpty();
            } else if (one.truth(day) == Publication.Truth.DEAD && !keptByUser.contains(one)) {
                assertThat(rows).as(story).allMatch(row -> row.verdict().suggestion() != null && row.isDead());
            } else if (one.truth(day) == Publication.Truth.MOVED && !keptByUser.contains(one)) {
                assertThat(rows).as(story).map(row -> row.key().text()).containsExactly(one.newUrl());
            } else if (one.fate() == Publication.Fate.OUTLIVED_BY_ITS_TWIN) {
                assertThat(rows)
                        .as(story)
                        .anyMatch(row -> row.key().text().equals(one.twinUrl())
                                || one.twinUrl()
                                        .equals(String.valueOf(row.verdict().offer())));
            }
        }
        assertThat(seen)
                .as(world)
                .contains(Reason.GONE, Reason.MOVED, Reason.REDISCOVERED, Reason.ENDED, Reason.TAKEN_OVER);
    }

    private Set<Publication> subscribed() {
        return user.addresses().stream().map(this::publicationAt).collect(Collectors.toSet());
    }

    private Publication publicationAt(String url) {
        Publication one = web.byHost.get(Facts.address(url).host());
        assertThat(one != null && one.owns(url))
                .as("%s, day %d: %s is a publication's own address", world, day, url)
                .isTrue();
        return one;
    }

    private void beginRunOn(int next) {
        user.clock.advanceDays(next - day);
        day = next;
        web.begin(day);
    }
}
