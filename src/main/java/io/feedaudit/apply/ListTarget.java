package io.feedaudit.apply;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.Amendment;
import io.feedaudit.lists.ListChange;
import io.feedaudit.lists.ListEditor;
import io.feedaudit.lists.ListRevision;
import io.feedaudit.lists.ListUndo;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.store.Journal;
import io.feedaudit.store.Journal.Entry;
import io.feedaudit.store.Journal.Outcome;
import io.feedaudit.store.Journal.Run;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One list file, edited in its own format. The journal keeps the changes and the bytes that they were made to. */
public final class ListTarget implements Target {
    private final ListFile file;
    private final Store store;
    private final Set<FeedKey> audited;

    /** A file changes all at once, so a run has one step. Its {@code name} told its format. A change without an address put a feed back. */
    record Rewrite(String name, List<ListChange> changes) {}

    private ListTarget(ListFile file, Store store, Set<FeedKey> audited) {
        this.file = file;
        this.store = store;
        this.audited = audited;
    }

    /** A file that is named twice, also through a link, is one target. The {@code audited} rows show a table's column. */
    public static List<Target> of(List<String> names, Store store, List<Row> audited) {
        Set<FeedKey> keys = audited.stream().map(Row::key).collect(Collectors.toSet());
        Map<Path, Target> targets = new LinkedHashMap<>();
        names.stream()
                .map(ListFile::named)
                .forEach(file -> targets.putIfAbsent(file.path(), new ListTarget(file, store, keys)));
        return List.copyOf(targets.values());
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public String backupSuffix() {
        return "-" + file.path().getFileName();
    }

    @Override
    public List<Subscription> subscriptions() {

        return ListEditor.entries(name(), file.read(), audited);
    }

    @Override
    public Plan plan(List<Row> rows) {
        Journal<Rewrite> journal = journal();
        byte[] current = file.read();
        List<Subscription> entries = ListEditor.entries(name(), current, audited);
        Set<FeedKey> listed = entries.stream().map(Subscription::key).collect(Collectors.toSet());
        List<String> remarks = new ArrayList<>();
        List<ListChange> changes = new ArrayList<>();
        byte[] restored = current;
        for (Row row : rows) {
            if (row.returns() && !listed.contains(row.key())) {
                restored = puttingBack(row, restored, journal, changes, remarks);
            }
        }
        byte[] before = restored;
        ListRevision revision = ListEditor.revise(name(), before, AuditResult.amendments(rows), audited);
        changes.addAll(revision.changes());
        remarks.addAll(skips(revision, "skip "));
        if (changes.isEmpty()
                && !listed.isEmpty()
                && rows.stream()
                        .noneMatch(row -> listed.contains(row.key())
                                || listed.contains(new FeedKey(String.valueOf(row.newAddress()))))) {
            remarks.add("note: that audit checked none of the feeds in this file");
        }
        return new Plan(words(changes, ListTarget::doing), remarks, () -> current, (at, failures) -> {
            if (changes.isEmpty()) {
                return new Tally(0, 0);
            }
            Run<Rewrite> run = journal.begin(at);
            journal.attach(run, before);
            Entry<Rewrite> entry = journal.announce(run, new Rewrite(name(), changes));
            boolean written = write(current, revision.bytes(), failures);
            journal.record(entry, written ? Outcome.DONE : Outcome.FAILED);
            return written ? new Tally(changes.size(), 0) : new Tally(0, changes.size());
        });
    }

    @Override
    public Optional<Undo> planUndo() {
        Journal<Rewrite> journal = journal();
        byte[] current = file.read();
        for (Run<Rewrite> run : latestFirst(journal)) {
            Rewrite rewrite = run.entries().get(0).step();
            List<ListChange> edits = rewrite.changes().stream()
                    .filter(change -> !change.url().isEmpty())
                    .toList();
            ListRevision reversed = ListUndo.revise(rewrite.name(), journal.attachmentOf(run), edits, current);
            List<Amendment> putBack = rewrite.changes().stream()
                    .filter(change -> change.url().isEmpty())
                    .map(change -> new Amendment(new FeedKey(change.newUrl()), null, "undo"))
                    .toList();
            ListRevision revision =
                    putBack.isEmpty() ? reversed : ListEditor.revise(rewrite.name(), reversed.bytes(), putBack);
            List<String> steps = new ArrayList<>(words(reversed.changes(), ListTarget::undoing));
            steps.addAll(putBack.isEmpty() ? List.of() : words(revision.changes(), ListTarget::doing));
            if (run.finishedAStep() || !steps.isEmpty()) {
                return Optional.of(new Undo(
                        run.startedAt(),
                        new Plan(steps, skips(reversed, "cannot bring back "), () -> current, (at, failures) -> {
                            if (!steps.isEmpty() && !write(current, revision.bytes(), failures)) {
                                return new Tally(0, steps.size());
                            }
                            journal.markUndone(run);
                            return new Tally(steps.size(), 0);
                        })));
            }
        }
        return Optional.empty();
    }

    /** The list with the feed's latest removal taken back. */
    private byte[] puttingBack(
            Row row, byte[] list, Journal<Rewrite> journal, List<ListChange> changes, List<String> remarks) {
        for (Run<Rewrite> run : latestFirst(journal)) {
            Rewrite rewrite = run.entries().get(0).step();
            List<ListChange> removals = rewrite.changes().stream()
                    .filter(change -> change.newUrl().isEmpty() && new FeedKey(change.url()).equals(row.key()))
                    .toList();
            if (!removals.isEmpty()) {
                ListRevision revision = ListUndo.revise(rewrite.name(), journal.attachmentOf(run), removals, list);
                revision.changes()
                        .forEach(change -> changes.add(
                                new ListChange("", change.url(), change.title(), row.why(), change.line(), List.of())));
                remarks.addAll(skips(revision, "cannot put back "));
                return revision.bytes();
            }
        }
        remarks.add(Target.titled(row.listed().title(), "skip " + row.key() + ": " + NOT_REMOVED_HERE));
        return list;
    }

    private boolean write(byte[] expected, byte[] bytes, Consumer<String> failures) {
        try {
            file.replace(expected, bytes);
            return true;
        } catch (UnavailableException refused) {
            failures.accept(String.valueOf(refused.getMessage()));
            return false;
        }
    }

    /** By the way from {@code --out} to the file, so that a project can move with its reports. */
    private Journal<Rewrite> journal() {
        Path target = file.path();
        try {
            Path folder = store.folder().toRealPath();
            target = Objects.equals(folder.getRoot(), target.getRoot()) ? folder.relativize(target) : target;
        } catch (IOException expected) {
            // Without the folder there is no journal under any name.
        }
        return store.journal("list " + target, Rewrite.class);
    }

    /** The runs that may have changed the file. */
    private static List<Run<Rewrite>> latestFirst(Journal<Rewrite> journal) {
        return journal.runs().stream()
                .filter(run -> !run.entries().isEmpty() && run.entries().get(0).outcome() != Outcome.FAILED)
                .sorted(Comparator.comparingInt(run -> -run.number()))
                .toList();
    }

    private static String doing(ListChange change) {
        String newUrl = Passwords.mask(change.newUrl());
        if (change.url().isEmpty()) {
            return "put back " + newUrl + " (" + change.reason() + ")";
        }
        return (newUrl.isEmpty() ? "remove " + change : "change " + change + " to " + newUrl) + " (" + change.reason()
                + ", line " + change.line() + ")";
    }

    private static String undoing(ListChange change) {
        return change.newUrl().isEmpty()
                ? "restore " + change
                : "change " + Passwords.mask(change.newUrl()) + " back to " + change;
    }

    private static List<String> words(List<ListChange> changes, Function<ListChange, String> action) {
        return changes.stream()
                .map(change -> Target.titled(change.title(), action.apply(change)))
                .toList();
    }

    private static List<String> skips(ListRevision revision, String verb) {
        return revision.skipped().stream()
                .map(skipped -> Target.titled(skipped.change().title(), verb + skipped.change() + ": " + skipped.why()))
                .toList();
    }
}
