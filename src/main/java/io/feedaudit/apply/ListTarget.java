package io.feedaudit.apply;

import io.feedaudit.apply.Journal.Entry;
import io.feedaudit.apply.Journal.Outcome;
import io.feedaudit.apply.Journal.Run;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.Amendment;
import io.feedaudit.lists.ListChange;
import io.feedaudit.lists.ListEditor;
import io.feedaudit.lists.ListRevision;
import io.feedaudit.lists.ListUndo;
import io.feedaudit.store.file.StagedFiles;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** One list file, edited in its own format. The journal keeps the changes and the bytes that they were made to. */
public final class ListTarget implements Target {
    private final ListFile file;
    private final Path out;

    /** A file changes all at once, so a run has one step. Its {@code name} told its format. */
    record Rewrite(String name, List<ListChange> changes) {}

    private ListTarget(ListFile file, Path out) {
        this.file = file;
        this.out = out;
    }

    /** A file that is named twice, also through a link, is one target. */
    public static List<Target> of(List<String> names, Path out) {
        Map<Path, Target> targets = new LinkedHashMap<>();
        names.stream()
                .map(ListFile::named)
                .forEach(file -> targets.putIfAbsent(file.path(), new ListTarget(file, out)));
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
    public Plan plan(List<Finding> findings) {
        Journal<Rewrite> journal = journal();
        byte[] before = file.read();
        ListRevision revision = ListEditor.revise(name(), before, amendments(findings));
        List<String> remarks = skips(revision, "skip ");
        if (revision.changes().isEmpty() && !concerns(ListEditor.entries(name(), before), findings)) {
            remarks.add("note: that audit checked none of the feeds in this file");
        }
        return new Plan(
                words(
                        revision,
                        change -> (change.newUrl().isEmpty()
                                        ? "remove " + change
                                        : "change " + change + " to " + Passwords.mask(change.newUrl()))
                                + " (" + change.reason() + ", line " + change.line() + ")"),
                remarks,
                () -> before,
                (at, failures) -> revision.changes().isEmpty() ? 0 : rewrite(journal, at, before, revision, failures));
    }

    @Override
    public Optional<Undo> planUndo() {
        Journal<Rewrite> journal = journal();
        byte[] current = file.read();
        List<Run<Rewrite>> runs = journal.runs();
        for (int n = runs.size() - 1; n >= 0; n--) {
            Run<Rewrite> run = runs.get(n);
            if (run.entries().isEmpty() || run.entries().get(0).outcome() == Outcome.FAILED) {
                continue;
            }
            Rewrite rewrite = run.entries().get(0).step();
            ListRevision revision = ListUndo.revise(rewrite.name(), original(journal, run), rewrite.changes(), current);
            if (run.finishedAStep() || !revision.changes().isEmpty()) {
                return Optional.of(new Undo(
                        run.startedAt(),
                        new Plan(
                                words(
                                        revision,
                                        change -> change.newUrl().isEmpty()
                                                ? "restore " + change
                                                : "change " + Passwords.mask(change.newUrl()) + " back to " + change),
                                skips(revision, "cannot bring back "),
                                () -> current,
                                (at, failures) -> {
                                    int failed = revision.changes().isEmpty() ? 0 : write(current, revision, failures);
                                    if (failed == 0) {
                                        journal.markUndone(run);
                                    }
                                    return failed;
                                })));
            }
        }
        return Optional.empty();
    }

    private int rewrite(
            Journal<Rewrite> journal, Instant at, byte[] before, ListRevision revision, Consumer<String> failures) {
        Run<Rewrite> run = journal.begin(at);
        StagedFiles.saveForOwner(out, out.relativize(journal.attachmentOf(run)).toString(), before);
        Entry<Rewrite> entry = journal.announce(run, new Rewrite(name(), revision.changes()));
        int failed = write(before, revision, failures);
        journal.record(entry, failed == 0 ? Outcome.DONE : Outcome.FAILED);
        return failed;
    }

    private int write(byte[] expected, ListRevision revision, Consumer<String> failures) {
        try {
            file.replace(expected, revision.bytes());
            return 0;
        } catch (UnavailableException refused) {
            failures.accept(String.valueOf(refused.getMessage()));
            return revision.changes().size();
        }
    }

    /** By the way from {@code --out} to the file, so that a project can move with its reports. */
    private Journal<Rewrite> journal() {
        Path target = file.path();
        try {
            Path folder = out.toRealPath();
            target = Objects.equals(folder.getRoot(), target.getRoot()) ? folder.relativize(target) : target;
        } catch (IOException expected) {
            // Without the folder there is no journal under any name.
        }
        return new Journal<>(out, "list " + target, Rewrite.class);
    }

    private static byte[] original(Journal<Rewrite> journal, Run<Rewrite> run) {
        try {
            return Files.readAllBytes(journal.attachmentOf(run));
        } catch (IOException unreadable) {
            throw new UnavailableException("cannot undo without " + journal.attachmentOf(run), unreadable);
        }
    }

    private static List<String> words(ListRevision revision, Function<ListChange, String> action) {
        return revision.changes().stream()
                .map(change -> Step.titled(change.title(), action.apply(change)))
                .toList();
    }

    private static List<String> skips(ListRevision revision, String verb) {
        List<String> skips = new ArrayList<>();
        revision.skipped()
                .forEach(skipped -> skips.add(
                        Step.titled(skipped.change().title(), verb + skipped.change() + ": " + skipped.why())));
        return skips;
    }

    private static boolean concerns(List<Subscription> entries, List<Finding> findings) {
        Set<String> audited = new HashSet<>();
        findings.forEach(
                finding -> audited.addAll(List.of(finding.key().text(), String.valueOf(finding.newAddress()))));
        return entries.isEmpty()
                || entries.stream()
                        .anyMatch(entry -> audited.contains(entry.key().text()));
    }

    private static List<Amendment> amendments(List<Finding> findings) {
        return findings.stream()
                .filter(one -> one.action() != Action.KEEP)
                .map(one -> new Amendment(one.key(), one.newAddress(), one.decided() ? "your decision" : one.reason()))
                .toList();
    }
}
