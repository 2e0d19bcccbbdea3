package io.feedaudit.apply.reader;

import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.OpmlWriter;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.KnownList;
import io.feedaudit.result.ListId;
import io.feedaudit.store.Journal;
import io.feedaudit.store.Journal.Entry;
import io.feedaudit.store.Journal.Run;
import io.feedaudit.store.Store;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Gathers what the planners need from a reader and its journal, and has their steps carried out. */
public record ReaderTarget(ListId id, EditableReader reader, Store store, DeletionPolicy deletion) implements Target {

    @Override
    public String name() {
        return "the reader";
    }

    @Override
    public String backupSuffix() {
        return ".opml";
    }

    /** For an audit, which tells the feeds that apply disabled from those that the user did. */
    public List<Subscription> subscriptionsToAudit() {
        EarlierChanges earlier = new EarlierChanges(journal(), reader.kind(), reader.list(all -> true));
        earlier.releaseThoseInUse();
        return earlier.marked(earlier.aliases());
    }

    @Override
    public List<Subscription> subscriptions(Predicate<FeedKey> failing) {
        return new EarlierChanges(journal(), reader.kind(), reader.list(failing)).marked(Map.of());
    }

    @Override
    public Plan plan(List<Amendment> amendments, KnownList known) {
        Journal<ReaderCall> journal = journal();
        List<ReaderSubscription> feeds = reader.subscriptions();
        EarlierChanges earlier = new EarlierChanges(journal, reader.kind(), feeds);
        Map<FeedKey, ReaderCall> aside = earlier.setAside();
        Set<FeedKey> concerned = new HashSet<>(aside.keySet());
        amendments.forEach(one -> concerned.add(one.key()));
        ReaderPlan plan = ReaderPlanner.plan(
                new ReaderState(
                        reader.kind(),
                        feeds,
                        stars(feeds, feed -> concerned.contains(feed.key())),
                        aside,
                        earlier.deleted(),
                        Set.copyOf(earlier.aliases().values())),
                amendments,
                deletion);
        return worded(plan, feeds, (at, complaints) -> {
            earlier.releaseThoseInUse();
            if (plan.steps().isEmpty()) {
                return new Tally(0, 0);
            }
            Run<ReaderCall> run = journal.begin(at);
            CallRunner.Log log = step -> {
                Entry<ReaderCall> entry = journal.announce(run, step);
                return outcome -> journal.record(entry, outcome);
            };
            return new CallRunner(reader, feeds, log, complaints).run(plan.steps());
        });
    }

    @Override
    public Optional<Undo> planUndo(KnownList known, Predicate<Run<?>> meant) {
        Journal<ReaderCall> journal = journal();
        List<Run<ReaderCall>> runs = journal.runs().stream().filter(meant).toList();
        List<ReaderSubscription> feeds = runs.isEmpty() ? List.of() : reader.subscriptions();
        for (int n = runs.size() - 1; n >= 0; n--) {
            Run<ReaderCall> run = runs.get(n);
            Set<String> places = new HashSet<>();
            run.entries()
                    .forEach(entry -> places.addAll(List.of(
                            Spellings.place(entry.step().feed().url()),
                            Spellings.place(entry.step().url()))));
            ReaderPlan plan = UndoPlanner.plan(
                    new ReaderState(
                            reader.kind(),
                            feeds,
                            stars(feeds, feed -> places.contains(Spellings.place(feed.url()))),
                            Map.of(),
                            Map.of(),
                            Set.of()),
                    run.entries());
            if (run.finishedAStep() || !plan.steps().isEmpty()) {
                return Optional.of(new Undo(run, worded(plan, feeds, (at, complaints) -> {
                    Tally tally = new CallRunner(reader, feeds, CallRunner.Log.NONE, complaints).run(plan.steps());
                    if (tally.failed() == 0) {
                        journal.markUndone(run);
                    }
                    return tally;
                })));
            }
        }
        return Optional.empty();
    }

    private Journal<ReaderCall> journal() {
        return store.journal(reader.identity(), ReaderCall.class);
    }

    private Map<String, Integer> stars(List<ReaderSubscription> feeds, Predicate<FeedSnapshot> concerned) {
        Set<String> ids = feeds.stream()
                .map(ReaderSubscription::snapshot)
                .filter(concerned)
                .map(FeedSnapshot::id)
                .collect(Collectors.toSet());
        return ids.isEmpty() ? Map.of() : reader.stars(ids);
    }

    private Plan worded(ReaderPlan plan, List<ReaderSubscription> feeds, Execution execution) {
        return new Plan(
                plan.steps().stream()
                        .map(step -> new Line(step.effect(), step.words(reader.kind())))
                        .toList(),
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
