package io.feedaudit.apply.reader;

import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.OpmlWriter;
import io.feedaudit.store.Store;
import io.feedaudit.store.journal.Journal;
import io.feedaudit.store.journal.Journal.Entry;
import io.feedaudit.store.journal.Journal.Outcome;
import io.feedaudit.store.journal.Journal.Run;
import io.feedaudit.store.run.Row;
import io.feedaudit.verdict.Action;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Gathers what the planners need from a reader and its journal, and has their steps carried out. */
public final class ReaderTarget implements Target {
    private final EditableReader reader;
    private final Store store;
    private final DeletionPolicy deletion;

    public ReaderTarget(EditableReader reader, Store store, DeletionPolicy deletion) {
        this.reader = reader;
        this.store = store;
        this.deletion = deletion;
    }

    @Override
    public String name() {
        return "the reader";
    }

    @Override
    public String backupSuffix() {
        return ".opml";
    }

    @Override
    public List<Subscription> subscriptions() {
        return reader.subscriptions().stream()
                .map(feed -> feed.snapshot().inactive() ? feed.markedSetAside() : feed)
                .map(ReaderSubscription::subscription)
                .toList();
    }

    @Override
    public Plan plan(List<Row> rows) {
        Journal<Step> journal = store.journal(reader.identity(), Step.class);
        List<ReaderSubscription> feeds = reader.subscriptions();
        SetAsideFeeds setAside = new SetAsideFeeds(journal, reader.kind(), feeds);
        Map<FeedKey, Step> aside = setAside.steps();
        Set<FeedKey> concerned = new HashSet<>(aside.keySet());
        rows.stream().filter(row -> row.action() != Action.KEEP).forEach(row -> concerned.add(row.key()));
        ReaderPlan plan = ReaderPlanner.plan(
                state(feeds, feed -> concerned.contains(feed.key()), aside, deleted(journal)), rows, deletion);
        return worded(plan, feeds, (at, failures) -> {
            setAside.releaseThoseInUse();
            if (plan.steps().isEmpty()) {
                return 0;
            }
            Run<Step> run = journal.begin(at);
            StepRunner runner = new StepRunner(reader, failures);
            for (Step step : plan.steps()) {
                if (runner.mayTry(step)) {
                    Entry<Step> entry = journal.announce(run, step);
                    journal.record(entry, runner.succeeds(step) ? Outcome.DONE : Outcome.FAILED);
                }
            }
            return runner.failed();
        });
    }

    @Override
    public Optional<Undo> planUndo() {
        Journal<Step> journal = store.journal(reader.identity(), Step.class);
        List<Run<Step>> runs = journal.runs();
        List<ReaderSubscription> feeds = runs.isEmpty() ? List.of() : reader.subscriptions();
        for (int n = runs.size() - 1; n >= 0; n--) {
            Run<Step> run = runs.get(n);
            Set<String> places = new HashSet<>();
            run.entries()
                    .forEach(entry -> places.addAll(List.of(
                            ReaderState.place(entry.step().feed().url()),
                            ReaderState.place(entry.step().url()))));
            ReaderPlan plan = UndoPlanner.plan(
                    state(feeds, feed -> places.contains(ReaderState.place(feed.url())), Map.of(), Map.of()),
                    run.entries());
            if (run.finishedAStep() || !plan.steps().isEmpty()) {
                return Optional.of(new Undo(run.startedAt(), worded(plan, feeds, (at, failures) -> {
                    StepRunner runner = new StepRunner(reader, failures);
                    for (Step step : plan.steps()) {
                        if (runner.mayTry(step)) {
                            runner.succeeds(step);
                        }
                    }
                    if (runner.failed() == 0) {
                        journal.markUndone(run);
                    }
                    return runner.failed();
                })));
            }
        }
        return Optional.empty();
    }

    /** One that was set aside first goes back to the folders that it had before. */
    private static Map<FeedKey, FeedSnapshot> deleted(Journal<Step> journal) {
        Map<FeedKey, FeedSnapshot> deleted = new HashMap<>();
        journal.runs().stream()
                .flatMap(run -> run.entries().stream())
                .map(Entry::step)
                .filter(step -> step.kind() == Step.Kind.DELETE)
                .forEach(step -> {
                    FeedSnapshot was = step.feed();
                    deleted.put(
                            was.key(),
                            new FeedSnapshot(
                                    was.id(),
                                    was.url(),
                                    was.title(),
                                    step.folders(),
                                    was.siteUrl(),
                                    false,
                                    was.settings()));
                });
        return deleted;
    }

    private ReaderState state(
            List<ReaderSubscription> feeds,
            Predicate<FeedSnapshot> concerned,
            Map<FeedKey, Step> setAside,
            Map<FeedKey, FeedSnapshot> deleted) {
        Set<String> ids = feeds.stream()
                .map(ReaderSubscription::snapshot)
                .filter(concerned)
                .map(FeedSnapshot::id)
                .collect(Collectors.toSet());
        return new ReaderState(reader.kind(), feeds, ids.isEmpty() ? Map.of() : reader.stars(ids), setAside, deleted);
    }

    private Plan worded(ReaderPlan plan, List<ReaderSubscription> feeds, Execution execution) {
        return new Plan(
                plan.steps().stream().map(step -> step.words(reader.kind())).toList(),
                plan.remarks(),
                () -> backup(feeds),
                execution);
    }

    /** The reader's own export if that holds every feed, since it has settings that the API does not show. */
    private byte[] backup(List<ReaderSubscription> feeds) {
        List<Subscription> all =
                feeds.stream().map(ReaderSubscription::subscription).toList();
        byte[] own = reader.export();
        Set<String> exported =
                ListFiles.inOpml(own).stream().map(Subscription::url).collect(Collectors.toSet());
        return !exported.isEmpty() && all.stream().allMatch(feed -> exported.contains(feed.url()))
                ? own
                : OpmlWriter.flat(all);
    }
}
