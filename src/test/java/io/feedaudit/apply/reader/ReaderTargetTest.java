package io.feedaudit.apply.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.plan.KnownList;
import io.feedaudit.result.ListId;
import io.feedaudit.store.Store;
import io.feedaudit.testing.Facts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Planner, journal and undo together, over several runs. */
class ReaderTargetTest {
    private static final String FEEDS = "a, c, d, e";
    private static final String FINDINGS = "replace a announced to=b, drop c gone, replace d announced to=e, keep e ok";

    private static final ListId ID = new ListId.InReader(ListId.Api.MINIFLUX, Facts.address("http://reader.test/"));

    @TempDir
    Path out;

    static Stream<Arguments> everyMomentOfARun() {
        List<Arguments> moments = new ArrayList<>();
        for (ReaderKind kind : List.of(ReaderKind.MINIFLUX, ReaderKind.FRESHRSS)) {
            for (DeletionPolicy deletion : List.of(DeletionPolicy.NONE, DeletionPolicy.ALL)) {
                int steps = kind.changesAddresses() ? 3 : 4;
                IntStream.range(0, 2 * steps).forEach(moment -> moments.add(Arguments.of(kind, deletion, moment)));
            }
        }
        return moments.stream();
    }

    @ParameterizedTest
    @MethodSource("everyMomentOfARun")
    void aKilledApplyIsUndone(ReaderKind kind, DeletionPolicy deletion, int moment) {
        MemoryReader reader = new MemoryReader(kind, FEEDS);
        List<String> before = reader.state();
        reader.killAfter(moment);
        assertThatThrownBy(() -> apply(reader, deletion, FINDINGS)).isInstanceOf(MemoryReader.Killed.class);
        assertThat(undo(reader)).isEqualTo(moment > 0);
        assertThat(reader.state()).isEqualTo(before);
        assertThat(undo(reader)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("everyMomentOfARun")
    void aKilledApplyIsFinishedByTheNext(
            ReaderKind kind, DeletionPolicy deletion, int moment, @TempDir Path elsewhere) {
        MemoryReader undisturbed = new MemoryReader(kind, FEEDS);
        apply(undisturbed, deletion, FINDINGS, elsewhere);
        MemoryReader reader = new MemoryReader(kind, FEEDS);
        reader.killAfter(moment);
        assertThatThrownBy(() -> apply(reader, deletion, FINDINGS)).isInstanceOf(MemoryReader.Killed.class);
        apply(reader, deletion, FINDINGS);
        assertThat(reader.state()).isEqualTo(undisturbed.state());
    }

    @ParameterizedTest
    @MethodSource("everyMomentOfARun")
    void aKilledUndoIsFinishedByTheNext(ReaderKind kind, DeletionPolicy deletion, int moment) {
        MemoryReader reader = new MemoryReader(kind, FEEDS);
        List<String> before = reader.state();
        apply(reader, deletion, FINDINGS);
        reader.killAfter(moment);
        assertThatThrownBy(() -> undo(reader)).isInstanceOf(MemoryReader.Killed.class);
        undo(reader);
        assertThat(reader.state()).isEqualTo(before);
    }

    @Test
    void eachUndoGoesBackOneRunThatChangedSomething() {
        MemoryReader reader = new MemoryReader(ReaderKind.MINIFLUX, "a, b");
        apply(reader, DeletionPolicy.NONE, "drop a gone");
        apply(reader, DeletionPolicy.NONE, "keep a ok, drop b gone");
        apply(reader, DeletionPolicy.NONE, "keep a ok, drop b gone");
        assertThat(reader.state()).containsExactly("a [Tech]", "b [Tech] off");
        undo(reader);
        assertThat(reader.state()).containsExactly("a [Tech] off", "b [Tech]");
        undo(reader);
        assertThat(reader.state()).containsExactly("a [Tech]", "b [Tech]");
        assertThat(undo(reader)).isFalse();
    }

    @Test
    void aFeedThatTheUserEnabledAndLaterDisabledIsTheirs() {
        MemoryReader reader = new MemoryReader(ReaderKind.MINIFLUX, "a, b off");
        apply(reader, DeletionPolicy.NONE, "drop a gone");
        assertThat(setAsideInAnAudit(reader)).containsExactly("a");
        reader.bringBack(reader.feed("a"), List.of("Tech"));
        assertThat(setAsideInAnAudit(reader)).isEmpty();
        reader.setAside(reader.feed("a"));
        assertThat(setAsideInAnAudit(reader)).isEmpty();
        apply(reader, DeletionPolicy.NONE, "keep a ok, keep b ok");
        undo(reader);
        assertThat(reader.state()).containsExactly("a [Tech] off", "b [Tech] off");
    }

    @Test
    void aFeedThatFreshRssMovedWhileItWasSetAsideComesBackOnce() {
        MemoryReader reader = new MemoryReader(ReaderKind.FRESHRSS, "a");
        apply(reader, DeletionPolicy.NONE, "drop a gone");
        reader.changeAddress(reader.feed("a"), Scenario.url("b"));
        apply(reader, DeletionPolicy.NONE, "keep b ok");
        assertThat(reader.state()).containsExactly("b [Tech]");
        reader.setAside(reader.feed("b"));
        apply(reader, DeletionPolicy.NONE, "keep b ok");
        assertThat(reader.state()).containsExactly("b [Dead feeds] off");
    }

    @Test
    void aSuccessorThatTheUserRemovedIsNotSubscribedAgain() {
        MemoryReader reader = new MemoryReader(ReaderKind.OTHER_GOOGLE_READER, "a");
        apply(reader, DeletionPolicy.NONE, "drop a gone");
        apply(reader, DeletionPolicy.NONE, "replace a rediscovered to=b");
        assertThat(reader.state()).containsExactly("a [Dead feeds] off", "b [Tech]");
        reader.delete(reader.feed("b"));
        apply(reader, DeletionPolicy.NONE, "replace a rediscovered to=b");
        assertThat(reader.state()).containsExactly("a [Dead feeds] off");
    }

    private List<String> setAsideInAnAudit(MemoryReader reader) {
        return new ReaderTarget(ID, reader, new Store(out), DeletionPolicy.NONE)
                .subscriptionsToAudit().stream()
                        .filter(feed -> feed.reader().setAside())
                        .map(feed -> Scenario.name(feed.url()))
                        .toList();
    }

    private void apply(MemoryReader reader, DeletionPolicy deletion, String findings) {
        apply(reader, deletion, findings, out);
    }

    private static void apply(MemoryReader reader, DeletionPolicy deletion, String findings, Path folder) {
        carryOut(new ReaderTarget(ID, reader, new Store(folder), deletion)
                .plan(Scenario.amendments(findings, reader.subscriptions()), KnownList.blank(ID, "")));
    }

    /** Returns whether there was a run to undo. */
    private boolean undo(MemoryReader reader) {
        Optional<Target.Undo> undo = new ReaderTarget(ID, reader, new Store(out), DeletionPolicy.NONE)
                .planUndo(KnownList.blank(ID, ""), any -> true);
        undo.ifPresent(found -> carryOut(found.plan()));
        return undo.isPresent();
    }

    private static void carryOut(Target.Plan plan) {
        List<String> failures = new ArrayList<>();
        plan.execution().carryOut(Facts.NOW, failures::add);
        assertThat(failures).isEmpty();
    }
}
