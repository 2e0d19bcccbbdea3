package io.feedaudit.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.apply.reader.DeletionPolicy;
import io.feedaudit.audit.AuditJob;
import io.feedaudit.report.ByHand;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import io.feedaudit.testing.Facts;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The promise over months of audits and decisions, and the four laws of finishing: every way ends with the same feeds, going
 * it again changes nothing, what works and is wanted has a subscription, and what is not done stays to do.
 * {@code -Dseeds=N} tries more worlds, and {@code -Dseed=N} one.
 */
class SimulationTest {
    private static final int TEN_WEEKS = 70;

    private final Set<Publication> droppedByUser = new HashSet<>();
    private final Set<Publication> keptByUser = new HashSet<>();
    private final Map<Publication, Integer> lastRead = new HashMap<>();
    private final Map<Publication, Integer> lastListed = new HashMap<>();
    private final Set<Reason> seen = EnumSet.noneOf(Reason.class);
    private final Set<String> missedImports = new HashSet<>();
    private Way way;
    private SimulatedWeb web;
    private SimulatedUser user;
    private String world;
    private int day;

    /** Daily, weekly and monthly runs, and every way. */
    static Stream<Arguments> worlds() {
        return LongStream.rangeClosed(Long.getLong("seed", 1), Long.getLong("seed", Long.getLong("seeds", 1)))
                .boxed()
                .flatMap(seed -> Stream.of(
                        Arguments.of(seed, Way.NEWSBOAT, 1, 112, 1),
                        Arguments.of(seed, Way.OPML, 7, 140, 3),
                        Arguments.of(seed, Way.NEWSBOAT, 30, 300, 3),
                        Arguments.of(seed, Way.BY_HAND, 7, 140, 2),
                        Arguments.of(seed, Way.MINIFLUX, 7, 126, 1),
                        Arguments.of(seed, Way.FRESHRSS, 7, 126, 1),
                        Arguments.of(seed, Way.GOOGLE_READER, 7, 126, 1)));
    }

    @ParameterizedTest(name = "seed {0}, {1}, every {2} days")
    @MethodSource("worlds")
    void whatWorksStaysWhatIsDeadGoesAndNoAddressIsWrong(
            long seed, Way finishing, int interval, int days, int ofEachFate, @TempDir Path folder) throws IOException {
        Random random = new Random(seed * 31 + interval + finishing.name().hashCode());
        way = finishing;
        web = new SimulatedWeb(random, ofEachFate);
        user = new SimulatedUser(web, way, folder);
        world = "seed " + seed + ", " + way + ", every " + interval + " days";
        for (int auditDay = 0; auditDay <= days; auditDay += interval) {
            beginRunOn(auditDay);
            if (random.nextInt(5) == 0) {
                user.rename(day);
            }
            user.refresh(day);
            boolean goodAudit = web.isGoodRun();
            AuditResult result = user.audit().orElse(null);
            assertThat(result != null || !goodAudit)
                    .as("%s, day %d: a conclusive audit", world, day)
                    .isTrue();
            if (result == null) {
                continue;
            }
            result.rows().forEach(this::checkVerdict);
            assertThat(user.addressesIn(ByHand.TO_IMPORT))
                    .as("%s, day %d: still to import", world, day)
                    .containsAll(missedImports);
            decide(result, random);
            if (random.nextInt(4) == 0
                    || (user.addressesIn(ByHand.TO_REMOVE).isEmpty()
                            && user.addressesIn(ByHand.TO_IMPORT).isEmpty()
                            && way.reader == null)) {
                continue;
            }
            beginRunOn(auditDay + random.nextInt(interval));
            if (way == Way.BY_HAND) {
                checkByHand(auditDay, goodAudit, random.nextInt(3) == 0);
            } else if (checkApply(auditDay, goodAudit) && random.nextInt(3) == 0) {
                regret(result, random);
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
        if (action == Action.DROP
                && row.reason() != Reason.GONE
                && !row.listed().absent()) {
            assertThat(one.works(day)).as(story).isFalse();
            assertThat(day - lastRead.getOrDefault(one, -99)).as(story).isGreaterThanOrEqualTo(30);
        }
        if (action == Action.REPLACE) {
            assertThat(one.owns(String.valueOf(row.verdict().newAddress())))
                    .as(story)
                    .isTrue();
        }
        boolean dead = one.truth(day) == Publication.Truth.DEAD || one.truth(day) == Publication.Truth.UNDEAD;
        if (dead
                && day >= one.from() + TEN_WEEKS
                && row.decision() == null
                && !row.listed().setAside()) {
            assertThat(row.group()).as(story).isIn(Group.DROP, Group.NEEDS_YOU);
        }
    }

    private void decide(AuditResult result, Random random) {
        user.decide(Action.DROP, result.where(row -> row.hasACopy() && row.isOpen() && random.nextBoolean()), true);
        for (Row row : result.where(row -> day == 0 && random.nextInt(20) == 0)) {
            Publication one = publicationAt(row.key().text());
            if (one.listedAtFirst().size() == 1) {
                boolean keeps = random.nextBoolean();
                (keeps ? keptByUser : droppedByUser).add(one);
                user.decide(keeps ? Action.KEEP : Action.DROP, List.of(row), false);
            }
        }
    }

    /** The user keeps a feed that apply has removed, or drops one that it has moved. */
    private void regret(AuditResult result, Random random) {
        for (Row row : result.where(row -> row.action() != Action.KEEP && row.isOpen() && random.nextInt(3) == 0)) {
            Publication one = publicationAt(row.key().text());
            if (one.listedAtFirst().size() == 1
                    && !row.listed().absent()
                    && !keptByUser.contains(one)
                    && !droppedByUser.contains(one)) {
                boolean keeps = row.action() == Action.DROP;
                user.decide(keeps ? Action.KEEP : Action.DROP, List.of(row), false);
                (keeps ? keptByUser : droppedByUser).add(one);
            }
        }
    }

    private boolean checkApply(int auditDay, boolean goodAudit) throws IOException {
        Set<Publication> before = subscribed();
        String said = user.apply().orElse(null);
        checkNothingIsLost(before, auditDay, said != null && goodAudit);
        if (said == null) {
            return false;
        }
        List<String> skips =
                said.lines().filter(line -> line.contains(": skip ")).toList();
        Predicate<String> named = url -> skips.stream()
                .anyMatch(skip -> skip.contains("//" + Facts.address(url).host() + "/"));
        checkEndsAsCleaned(named.negate(), said);
        List<String> after = user.addresses();
        user.apply();
        assertThat(user.addresses().stream().filter(named.negate()))
                .as("%s, day %d: a second apply", world, day)
                .containsExactlyElementsOf(after.stream().filter(named.negate()).toList());
        return true;
    }

    /** Nobody looks again by hand, so a feed that has just recovered may go, and has to come back. */
    private void checkByHand(int auditDay, boolean goodAudit, boolean mayStop) throws IOException {
        subscribed().forEach(one -> lastListed.put(one, day));
        user.removeByHand();
        List<String> moved = user.addressesIn(ByHand.TO_IMPORT).stream()
                .filter(url -> publicationAt(url).truth(day) == Publication.Truth.MOVED)
                .toList();
        // Chance alone seldom stops the user just when a move is to be imported.
        boolean stopsHalfWay = mayStop || (missedImports.isEmpty() && !moved.isEmpty());
        missedImports.clear();
        if (stopsHalfWay) {
            missedImports.addAll(moved);
            return;
        }
        user.importByHand();
        checkEndsAsCleaned(any -> true, "");
        checkNothingIsLost(Set.of(), auditDay, goodAudit);
    }

    /** A reader's cleaned list also has the feeds that it keeps out of use. */
    private void checkEndsAsCleaned(Predicate<String> compared, String said) throws IOException {
        List<String> cleaned =
                user.addressesIn(AuditJob.CLEANED).stream().filter(compared).toList();
        List<String> ended = user.addresses().stream().filter(compared).toList();
        String story = "%s, day %d: %s".formatted(world, day, said);
        if (way.deletion == DeletionPolicy.NONE) {
            assertThat(cleaned).as(story).containsAll(ended);
        } else {
            assertThat(new TreeSet<>(ended)).as(story).isEqualTo(new TreeSet<>(cleaned));
        }
    }

    private void checkNothingIsLost(Set<Publication> before, int auditDay, boolean finished) {
        before.forEach(one -> lastListed.put(one, day));
        Set<Publication> after = subscribed();
        assertThat(after)
                .as("%s, day %d: the kept", world, day)
                .containsAll(keptByUser.stream()
                        .filter(one -> finished || before.contains(one))
                        .toList());
        for (Publication one : web.byHost.values()) {
            // A duplicate is dropped on the user's word, and then only the search can find it again.
            boolean wanted = one.works(day)
                    && !droppedByUser.contains(one)
                    && one.fate() != Publication.Fate.OUTLIVED_BY_ITS_TWIN;
            boolean watched = finished && one.works(auditDay) && auditDay - lastListed.getOrDefault(one, 0) <= 90;
            if (wanted && (before.contains(one) || watched)) {
                assertThat(after.contains(one))
                        .as("%s, day %d: %s has a subscription", world, day, one)
                        .isTrue();
            }
        }
    }

    /** After two last rounds on a sound network. */
    private void checkTheEnd() throws IOException {
        for (int round = 0; round < 2; round++) {
            int next = day + 7;
            do {
                beginRunOn(next);
            } while (!web.isGoodRun());
            user.refresh(day);
            AuditResult result = user.audit().orElseThrow();
            result.rows().forEach(this::checkVerdict);
            user.decide(Action.DROP, result.where(row -> row.listed().repeated()), true);
            if (way == Way.BY_HAND) {
                checkByHand(day, true, false);
            } else {
                assertThat(checkApply(day, true)).isTrue();
            }
        }
        assertThat(user.addresses()).as(world).doesNotHaveDuplicates();
        AuditResult last = user.audit().orElseThrow();
        for (Publication one : web.byHost.values()) {
            List<Row> rows = last.where(row -> publicationAt(row.key().text()).equals(one)
                    && user.addresses().contains(row.key().text()));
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
        assertThat(seen).as(world).contains(Reason.GONE, Reason.REDISCOVERED, Reason.ENDED, Reason.TAKEN_OVER);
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
