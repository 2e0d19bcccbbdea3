package io.feedaudit.audit;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.Listing;
import io.feedaudit.plan.KnownList;
import io.feedaudit.plan.WantedList;
import io.feedaudit.plan.Watch;
import io.feedaudit.report.Rows;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.ListId;
import io.feedaudit.result.Row;
import io.feedaudit.store.DecisionsFile;
import io.feedaudit.store.History;
import io.feedaudit.store.KnownLists;
import io.feedaudit.store.StagedFiles;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.CheckLetter;
import io.feedaudit.verdict.Run;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One audit from the list to the published reports. {@code check} and {@code demo} both run it. */
public final class AuditJob {
    public static final String CLEANED = "cleaned.opml";

    private final Store store;
    private final Invocation invocation;
    private final Listing listing;
    private final DecisionsFile decisionsFile;
    private final Decisions atStart;
    private final Consumer<String> warnings;

    /** Null unless the run is narrowed to what this older list lacks. */
    private final @Nullable List<Subscription> old;

    public AuditJob(
            Store store,
            Invocation invocation,
            Listing listing,
            @Nullable List<Subscription> old,
            DecisionsFile decisionsFile,
            Consumer<String> warnings) {
        this.store = store;
        this.invocation = invocation;
        this.listing = listing;
        this.old = old;
        this.decisionsFile = decisionsFile;
        this.atStart = decisionsFile.read();
        this.warnings = warnings;
    }

    /** The feeds of an older list are not checked, but may be asked to show that the network works. */
    public Run check(Auditor auditor, History.Memory memory, Progress progress) {
        Set<FeedKey> taken = (old != null ? old : listing.subscriptions())
                .stream().map(Subscription::key).collect(Collectors.toCollection(HashSet::new));
        Watch watch = old != null
                ? Watch.NONE
                : meetings(store.lists(), atStart, auditor.clock().instant()).stream()
                        .map(met -> met.list().watch())
                        .reduce(Watch.NONE, Watch::and);
        List<Subscription> feeds = old != null
                ? listing.subscriptions().stream()
                        .filter(feed -> !taken.contains(feed.key()))
                        .toList()
                : Stream.concat(
                                listing.subscriptions().stream(),
                                watch.awaited().stream().filter(feed -> taken.add(feed.key())))
                        .toList();
        List<Subscription> dead =
                watch.dead().stream().filter(feed -> taken.add(feed.key())).toList();
        progress.expect(feeds.size());
        return auditor.run(
                memory.pauses(),
                audit -> audit.run(
                        feeds,
                        dead,
                        requireNonNullElse(old, List.of()),
                        feed -> accepting(memory.of(feed), feed),
                        progress));
    }

    /** The history commits between staging and publishing, so a failure of either leaves both as they were. */
    public DecidedRun publish(Run.Conclusive run, ZoneId zone, boolean withHistory) {
        Baseline baseline = Baseline.of(run, store, zone);
        List<Row> rows = Rows.of(run.judgements(), listing, baseline::gistOf, zone);
        return store.locked(() -> {
            Decisions decisions = latestDecisions();
            KnownLists lists = store.lists();
            List<KnownList.Meeting> meetings = meetings(lists, decisions, run.at());
            AuditResult audited = new AuditResult(
                    Rows.time(run.at(), zone),
                    baseline.at(),
                    invocation,
                    meetings.stream()
                            .map(KnownList.Meeting::finishing)
                            .reduce(Finishing::and)
                            .orElseThrow(),
                    rows.stream()
                            .filter(row -> !row.listed().absent() || isStillAwaited(row, decisions))
                            .toList());
            WantedList wanted = new WantedList(audited, decisions);
            for (int n = 0; old == null && n < meetings.size(); n++) {
                lists.put(
                        invocation.lists().get(n),
                        meetings.get(n)
                                .list()
                                .expecting(
                                        wanted.result(), listing.lists().get(n).subscriptions()));
            }
            DecidedRun decided = DecidedRun.of(wanted, listing, lists.watchOf(invocation.lists()));
            warnOfNearMisses(wanted);
            try (StagedFiles files = store.staging()) {
                store.stageRun(files, audited, listing);
                lists.stage(files);
                store.stageDecisionsPath(files, decisionsFile);
                decided.stage(files, store.folder(), warnings);
                if (withHistory) {
                    store.history().record(run, History.Move.in(wanted.result(), row -> row.decision() != null));
                }
                files.publish();
            }
            return decided;
        });
    }

    /** One for each list. */
    private List<KnownList.Meeting> meetings(KnownLists lists, Decisions decisions, Instant now) {
        List<KnownList.Meeting> meetings = new ArrayList<>();
        for (int n = 0; n < invocation.lists().size(); n++) {
            ListId id = invocation.lists().get(n);
            Listing list = listing.lists().get(n);
            long saved = id instanceof ListId.Saved file
                    ? Path.of(file.path()).toFile().lastModified()
                    : 0;
            meetings.add(lists.find(id, list.subscriptions())
                    .meeting(
                            list.subscriptions(),
                            id.canBeChanged() ? list.way() : Finishing.Way.BY_HAND,
                            lists.named(id).isEmpty(),
                            saved == 0 ? null : Instant.ofEpochMilli(saved),
                            decisions,
                            now));
        }
        return meetings;
    }

    /** A new address is not missed while it is dead, or while the list has its feed under another. */
    private static boolean isStillAwaited(Row row, Decisions decisions) {
        return row.verdict().duplicateOf() == null && (row.action() != Action.DROP || decisions.on(row.key()) != null);
    }

    /** A takeover is accepted only after a run has reported it, so an old decision to keep cannot hide one. */
    private Past accepting(Past past, Subscription feed) {
        return CheckLetter.TAKEN_OVER.isLatestOf(past) && atStart.keeps(feed.key()) ? past.withReading(null) : past;
    }

    /** A decision that was typed a little differently from the list would otherwise lose a favourite in silence. */
    private void warnOfNearMisses(WantedList wanted) {
        Set<FeedKey> unused = new HashSet<>(wanted.decisions().byFeed().keySet());
        wanted.result().rows().forEach(row -> unused.remove(row.key()));
        Map<String, FeedKey> kept = new HashMap<>();
        unused.stream().filter(wanted.decisions()::keeps).forEach(key -> kept.put(Spellings.loose(key.text()), key));
        for (Row row : wanted.result()
                .where(one -> !kept.isEmpty() && one.action() != Action.KEEP && one.decision() == null)) {
            FeedKey near = kept.get(Spellings.loose(row.key().text()));
            if (near != null) {
                warnings.accept(decisionsFile.path() + " keeps " + near + ", but the list has " + row.key()
                        + ", so that decision does not count");
            }
        }
    }

    private Decisions latestDecisions() {
        try {
            return decisionsFile.read();
        } catch (BadInputException spoilt) {
            warnings.accept(spoilt.getMessage() + "; went by the decisions as they were when the run began");
            return atStart;
        }
    }
}
