package io.feedaudit.apply;

import static java.util.Objects.requireNonNull;

import io.feedaudit.audit.Auditor;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.KnownList;
import io.feedaudit.plan.WantedList;
import io.feedaudit.plan.Watch;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.ListId;
import io.feedaudit.result.Row;
import io.feedaudit.store.History;
import io.feedaudit.store.KnownLists;
import io.feedaudit.store.Store;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One {@code apply}: from each target as it is now to the wanted list, without what a second look takes away. */
public final class ApplyJob {
    private final Store store;
    private final WantedList wanted;
    private final Consumer<String> out;
    private final Map<Target, List<Subscription>> targets = new LinkedHashMap<>();
    private final SecondLook look;

    /** Unless the targets {@code delete}, nothing more happens to a feed that they have set aside. */
    public ApplyJob(Store store, WantedList wanted, List<Target> given, boolean delete, Consumer<String> out) {
        this.store = store;
        this.wanted = wanted;
        this.out = out;
        // Whether the reader gets a feed can change only a verdict that rests on its failing.
        Set<FeedKey> failing = wanted
                .result()
                .where(row -> row.verdict().action() == Action.DROP || row.reason() == Reason.REDISCOVERED)
                .stream()
                .map(Row::key)
                .collect(Collectors.toSet());
        given.forEach(target -> targets.put(target, target.subscriptions(failing::contains)));
        KnownLists lists = store.lists();
        this.look = new SecondLook(
                wanted,
                targets.values().stream().flatMap(List::stream).toList(),
                given.stream()
                        .flatMap(target -> amendments(target, lists, Set.of()).stream())
                        .filter(one -> delete
                                || one.kind() != Amendment.Kind.DROP
                                || !one.feed().reader().isOutOfUse())
                        .toList());
    }

    /** Returns why nothing can be told, if so. */
    public Optional<String> lookAgain(Auditor auditor, History.Memory memory) {
        return look.take(auditor, memory);
    }

    public void show() {
        plan(store.lists(), new HashMap<>()).leaveUndone("ask these feeds again, and carry out what still holds");
    }

    /** Returns whether every step succeeded. */
    public boolean carryOut(Instant now, Consumer<String> failures) {
        store.history().recordMoves(look.moves(), now);
        Instant at = store.withLists(lists -> {
            targets.forEach((target, feeds) ->
                    lists.put(target.id(), lists.find(target.id(), feeds).expecting(wanted.result(), feeds)));
            return lists.nextApply(now);
        });
        Map<Target, List<Amendment>> planned = new HashMap<>();
        boolean mayBeAnExport = wanted.result().finishing().way() != Finishing.Way.APPLY
                && targets.keySet().stream()
                        .map(Target::id)
                        .anyMatch(wanted.result().invocation().lists()::contains);
        Target.Tally tally = plan(store.lists(), planned)
                .carryOut(
                        at,
                        store,
                        failures,
                        " To take that back, add --undo." + (mayBeAnExport ? adviceForAnExport() : ""));
        if (tally.made() > 0) {
            planned.forEach((target, amendments) -> note(target, amendments, at));
        }
        return tally.failed() == 0;
    }

    /** The last audit's two files still name what the second look has skipped. */
    private String adviceForAnExport() {
        return " If the file is an export, your reader is unchanged: "
                + (look.lapsed().isEmpty()
                        ? "follow to_remove.csv and to_import.opml there."
                        : "export it again, audit that, and finish by hand.");
    }

    private Plans plan(KnownLists lists, Map<Target, List<Amendment>> planned) {
        Plans plans = new Plans(out);
        Map<Row, String> lapsed = look.lapsed();
        Set<FeedKey> keys = lapsed.keySet().stream().map(Row::key).collect(Collectors.toSet());
        targets.forEach((target, feeds) -> {
            List<Amendment> amendments = amendments(target, lists, keys);
            planned.put(target, amendments);
            plans.show(
                    target,
                    "From the audit of " + Plain.time(wanted.result().startedAt()),
                    target.plan(amendments, lists.find(target.id(), feeds)));
            remarkOnTheMissing(target, feeds, lists.find(target.id(), feeds).watch());
        });
        lapsed.forEach(
                (row, why) -> out.accept("  " + Target.titled(row.listed().title(), "skip " + row.key() + ": " + why)));
        return plans;
    }

    /** The audit of an export may be applied to its reader, which then lacks the same feeds. */
    private List<Amendment> amendments(Target target, KnownLists lists, Set<FeedKey> lapsed) {
        List<Subscription> feeds = requireNonNull(targets.get(target));
        List<ListId> audited = wanted.result().invocation().lists();
        Watch borrowed = audited.contains(target.id())
                ? Watch.NONE
                : new Watch(lists.watchOf(audited).departures(), List.of());
        return wanted.amendments(
                feeds, borrowed.and(lists.find(target.id(), feeds).watch()), lapsed);
    }

    /** A file may be one of several that were audited together, so only a reader is expected to have every address. */
    private void remarkOnTheMissing(Target target, List<Subscription> feeds, Watch watch) {
        Set<String> known = Stream.concat(
                        feeds.stream().map(Subscription::key),
                        watch.applied().stream().map(Watch.Applied::feed))
                .map(FeedKey::text)
                .collect(Collectors.toSet());
        List<Row> missing = wanted.result()
                .where(row -> !known.contains(row.key().text()) && !known.contains(String.valueOf(row.newAddress())));
        if (target.id() instanceof ListId.InReader) {
            missing.stream()
                    .filter(row -> row.action() != Action.KEEP && !row.listed().absent())
                    .forEach(row -> out.accept("  "
                            + Target.titled(
                                    row.listed().title(),
                                    "skip " + row.key() + ": the reader no longer has this address")));
        } else if (!feeds.isEmpty() && missing.size() == wanted.result().rows().size()) {
            out.accept("  note: that audit checked none of the feeds in this file");
        }
    }

    /** By what the target has now, since a step may have failed or been skipped. */
    private void note(Target target, List<Amendment> amendments, Instant at) {
        try {
            List<Subscription> after = target.subscriptions(none -> false);
            store.withLists(lists -> {
                KnownList known = lists.find(target.id(), after);
                return lists.put(target.id(), known.with(known.watch().applying(amendments, after, at)));
            });
        } catch (UnavailableException expected) {
            // The next audit sees what the target has.
        }
    }
}
