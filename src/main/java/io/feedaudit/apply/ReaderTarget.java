package io.feedaudit.apply;

import io.feedaudit.apply.Journal.Entry;
import io.feedaudit.apply.Journal.Outcome;
import io.feedaudit.apply.Journal.Run;
import io.feedaudit.apply.reader.EditableReader;
import io.feedaudit.apply.reader.FeedSnapshot;
import io.feedaudit.apply.reader.ReaderSubscription;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.OpmlWriter;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import java.nio.file.Path;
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
    private final Path out;
    private final DeletionPolicy deletion;

    public ReaderTarget(EditableReader reader, Path out, DeletionPolicy deletion) {
        this.reader = reader;
        this.out = out;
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
    public Plan plan(List<Finding> findings) {
        Journal<Step> journal = new Journal<>(out, reader.identity(), Step.class);
        List<ReaderSubscription> feeds = reader.subscriptions();
        SetAsideFeeds setAside = new SetAsideFeeds(journal, reader.kind(), feeds);
        Map<FeedKey, Step> aside = setAside.steps();
        Set<FeedKey> concerned = new HashSet<>(aside.keySet());
        findings.stream()
                .filter(finding -> finding.action() != Action.KEEP)
                .forEach(finding -> concerned.add(finding.key()));
        ReaderPlan plan =
                ApplyPlanner.plan(state(feeds, feed -> concerned.contains(feed.key()), aside), findings, deletion);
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
        Journal<Step> journal = new Journal<>(out, reader.identity(), Step.class);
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
                    state(feeds, feed -> places.contains(ReaderState.place(feed.url())), Map.of()), run.entries());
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

    private ReaderState state(
            List<ReaderSubscription> feeds, Predicate<FeedSnapshot> concerned, Map<FeedKey, Step> setAside) {
        Set<String> ids = feeds.stream()
                .map(ReaderSubscription::snapshot)
                .filter(concerned)
                .map(FeedSnapshot::id)
                .collect(Collectors.toSet());
        return new ReaderState(reader.kind(), feeds, ids.isEmpty() ? Map.of() : reader.stars(ids), setAside);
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
