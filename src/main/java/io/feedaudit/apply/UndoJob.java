package io.feedaudit.apply;

import io.feedaudit.plan.KnownList;
import io.feedaudit.result.ListId;
import io.feedaudit.store.KnownLists;
import io.feedaudit.store.Store;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Takes back one {@code apply}: the last that changed any of these targets. */
public final class UndoJob {
    private final Store store;
    private final Plans plans;
    private final Map<Target, Target.Undo> undos = new LinkedHashMap<>();

    /** Shows the plan. If the targets were not {@code named} by the user, the other files that the apply changed follow them, each as {@code ofFile} makes it. */
    public UndoJob(
            Store store, List<Target> targets, boolean named, Function<String, Target> ofFile, Consumer<String> out) {
        this.store = store;
        this.plans = new Plans(out);
        KnownLists lists = store.lists();
        targets.forEach(target ->
                target.planUndo(known(target, lists), any -> true).ifPresent(undo -> undos.put(target, undo)));
        Instant last = undos.values().stream()
                .map(undo -> undo.run().startedAt())
                .max(Comparator.naturalOrder())
                .orElse(null);
        undos.values().removeIf(undo -> !undo.run().startedAt().equals(last));
        for (KnownList other : named || last == null ? List.<KnownList>of() : lists.all()) {
            // A copy of a list has the runs of its original, but they were not made in the copy.
            if (other.id() instanceof ListId.Saved file
                    && Files.isRegularFile(Path.of(file.path()))
                    && undos.values().stream()
                            .noneMatch(undo -> undo.run().target().equals(other.name()))) {
                Target target = ofFile.apply(file.path());
                target.planUndo(
                                other,
                                run -> run.startedAt().equals(last)
                                        && run.target().equals(other.name()))
                        .ifPresent(undo -> undos.put(target, undo));
            }
        }
        undos.forEach((target, undo) -> plans.show(
                target, "To undo the apply of " + undo.run().startedAt().truncatedTo(ChronoUnit.SECONDS), undo.plan()));
        if (last == null) {
            targets.forEach(target -> out.accept(
                    "There is nothing to undo in " + target.name() + ", by the record under " + store.folder() + "."));
        }
    }

    public void leaveUndone() {
        plans.leaveUndone("carry this out");
    }

    /** Returns whether every step succeeded. */
    public boolean carryOut(Instant now, Consumer<String> failures) {
        undos.forEach((target, undo) -> store.withLists(lists -> {
            KnownList known = known(target, lists);
            return lists.put(
                    target.id(), known.with(known.watch().undoing(undo.run().startedAt())));
        }));
        return plans.carryOut(now, store, failures, "").failed() == 0;
    }

    private static KnownList known(Target target, KnownLists lists) {
        return lists.named(target.id()).orElseGet(() -> lists.find(target.id(), target.subscriptions(none -> false)));
    }
}
