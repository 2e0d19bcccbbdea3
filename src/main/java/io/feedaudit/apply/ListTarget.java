package io.feedaudit.apply;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.FormerList;
import io.feedaudit.lists.ListChange;
import io.feedaudit.lists.ListEditor;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.ListRevision;
import io.feedaudit.lists.ListUndo;
import io.feedaudit.lists.Pins;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.KnownList;
import io.feedaudit.result.ListId;
import io.feedaudit.result.Row;
import io.feedaudit.store.Draft;
import io.feedaudit.store.Journal;
import io.feedaudit.store.Journal.Entry;
import io.feedaudit.store.Journal.Outcome;
import io.feedaudit.store.Journal.Run;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One list file, edited in its own format. The journal keeps the changes, and the bytes before and after them. */
public final class ListTarget implements Target {
    private static final String BEFORE = "before";
    private static final String AFTER = "after";
    private static final String PINNED = "--delete-starred removes it anyway, and \"decide keep\" leaves it for good";

    private final String name;

    /** Where its links lead, so that they stay links. */
    private final Path path;

    private final Store store;
    private final Set<FeedKey> audited;
    private final Function<Path, Pins> pins;

    /** A file changes all at once, so a run has one step. Its {@code name} told its format. */
    record Rewrite(String name, List<ListChange> changes) {}

    private ListTarget(String name, Store store, Set<FeedKey> audited, Function<Path, Pins> pins) {
        this.pins = pins;
        this.name = name;
        this.store = store;
        this.audited = audited;
        try {
            if (name.equals("-") || (Files.exists(Path.of(name)) && !Files.isRegularFile(Path.of(name)))) {
                throw new BadInputException("--list " + name + ": only a file can be edited in place");
            }
            this.path = Path.of(name).toRealPath();
        } catch (IOException | InvalidPathException unreadable) {
            throw new BadInputException(name + ": " + Causes.describe(unreadable));
        }
    }

    /**
     * A file that is named twice, also through a link, is one target. The {@code audited} rows show a table's column.
     * The {@code environment} shows where Newsboat has its flagged articles, whose lines stay unless {@code deleteStarred}.
     */
    public static List<Target> of(
            List<String> names,
            Store store,
            List<Row> audited,
            Map<String, String> environment,
            boolean deleteStarred) {
        Function<Path, Pins> pins = file -> deleteStarred ? Pins.NONE : NewsboatCache.of(file, environment);
        Set<FeedKey> keys = audited.stream().map(Row::key).collect(Collectors.toSet());
        Map<Path, Target> targets = new LinkedHashMap<>();
        names.stream()
                .map(name -> new ListTarget(name, store, keys, pins))
                .forEach(target -> targets.putIfAbsent(target.path, target));
        return List.copyOf(targets.values());
    }

    @Override
    public ListId id() {
        return ListId.Saved.at(Path.of(name));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String backupSuffix() {
        return "-" + path.getFileName();
    }

    @Override
    public List<Subscription> subscriptions(Predicate<FeedKey> failing) {
        return ListEditor.of(name, read(), audited).subscriptions();
    }

    @Override
    public Plan plan(List<Amendment> amendments, KnownList known) {
        Journal<Rewrite> journal = store.journal(known.name(), Rewrite.class);
        byte[] current = read();
        Pins pinned = pins.apply(Path.of(name));
        ListRevision revision = ListEditor.of(name, current, audited)
                .keeping(url -> pinned.why(url).map(why -> why + ", so this line stays; " + PINNED))
                .revise(
                        amendments,
                        latestFirst(journal).stream()
                                .map(run -> before(run, journal))
                                .toList());
        List<ListChange> changes = revision.changes();
        return new Plan(
                changes.stream().map(ListTarget::doing).toList(),
                skips(revision, change -> "skip "),
                () -> current,
                (at, failures) -> {
                    if (changes.isEmpty()) {
                        return new Tally(0, 0);
                    }
                    Run<Rewrite> run = journal.begin(at);
                    journal.attach(run, BEFORE, current);
                    journal.attach(run, AFTER, revision.bytes());
                    Entry<Rewrite> entry = journal.announce(run, new Rewrite(name, changes));
                    boolean written = write(current, revision.bytes(), failures);
                    journal.record(entry, written ? Outcome.DONE : Outcome.FAILED);
                    return written ? new Tally(changes.size(), 0) : new Tally(0, changes.size());
                });
    }

    @Override
    public Optional<Undo> planUndo(KnownList known, Predicate<Run<?>> meant) {
        Journal<Rewrite> journal = store.journal(known.name(), Rewrite.class);
        for (Run<Rewrite> run : latestFirst(journal).stream().filter(meant).toList()) {
            byte[] current = read();
            ListRevision revision = ListUndo.revise(
                    before(run, journal),
                    journal.hasAttachment(run, AFTER) ? journal.attachmentOf(run, AFTER) : null,
                    current,
                    pins.apply(Path.of(name)));
            List<Line> steps =
                    revision.changes().stream().map(ListTarget::undoing).toList();
            if (run.finishedAStep() || !steps.isEmpty()) {
                return Optional.of(new Undo(
                        run,
                        new Plan(
                                steps,
                                skips(revision, change -> change.adds() ? "cannot remove " : "cannot bring back "),
                                () -> current,
                                (at, failures) -> {
                                    if (!steps.isEmpty() && !write(current, revision.bytes(), failures)) {
                                        return new Tally(0, steps.size());
                                    }
                                    // A list known only by its feeds has got its own journal since the plan.
                                    store.journal(
                                                    store.lists()
                                                            .named(id())
                                                            .orElse(known)
                                                            .name(),
                                                    Rewrite.class)
                                            .markUndone(run);
                                    return new Tally(steps.size(), 0);
                                })));
            }
        }
        return Optional.empty();
    }

    private byte[] read() {
        return ListFiles.load(name, InputStream.nullInputStream());
    }

    /** Only if the file still is as {@code expected}. */
    private boolean write(byte[] expected, byte[] bytes, Consumer<String> failures) {
        try {
            if (Draft.replaceUsersFile(path, expected, bytes)) {
                return true;
            }
            failures.accept(name + " has changed since the plan was made, and was left alone");
        } catch (IOException failed) {
            failures.accept("cannot write " + name + ": " + Causes.describe(failed));
        }
        return false;
    }

    private static FormerList before(Run<Rewrite> run, Journal<Rewrite> journal) {
        Rewrite rewrite = run.entries().get(0).step();
        return new FormerList(rewrite.name(), () -> journal.attachmentOf(run, BEFORE), rewrite.changes());
    }

    /** The runs that may have changed the file. */
    private static List<Run<Rewrite>> latestFirst(Journal<Rewrite> journal) {
        return journal.runs().stream()
                .filter(run -> !run.entries().isEmpty() && run.entries().get(0).outcome() != Outcome.FAILED)
                .sorted(Comparator.comparingInt(run -> -run.number()))
                .toList();
    }

    private static Line doing(ListChange change) {
        if (change.adds()) {
            return line(
                    Effect.ADDS,
                    change,
                    (change.line() == 0 ? "put back " : "add ") + change + " (" + change.reason() + ")");
        }
        String why = " (" + change.reason() + ", line " + change.line() + ")";
        return change.removes()
                ? line(Effect.REMOVES, change, "remove " + change + why)
                : line(Effect.READDRESSES, change, "change " + change + " to " + Passwords.mask(change.newUrl()) + why);
    }

    private static Line undoing(ListChange change) {
        if (change.adds()) {
            return line(Effect.REMOVES, change, "remove " + change);
        }
        return change.removes()
                ? line(Effect.ADDS, change, "restore " + change)
                : line(Effect.READDRESSES, change, "change " + Passwords.mask(change.newUrl()) + " back to " + change);
    }

    private static Line line(Effect effect, ListChange change, String words) {
        return new Line(effect, Target.titled(change.title(), words));
    }

    private static List<String> skips(ListRevision revision, Function<ListChange, String> verb) {
        return revision.skipped().stream()
                .map(skipped -> Target.titled(
                        skipped.change().title(),
                        verb.apply(skipped.change()) + skipped.change() + ": " + skipped.why()))
                .toList();
    }
}
