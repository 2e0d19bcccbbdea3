package io.feedaudit.audit;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.lists.Listing;
import io.feedaudit.report.ByHand;
import io.feedaudit.report.Rows;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Row;
import io.feedaudit.store.DecisionsFile;
import io.feedaudit.store.History;
import io.feedaudit.store.StagedFiles;
import io.feedaudit.store.Store;
import io.feedaudit.store.Watchlist;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.CheckLetter;
import io.feedaudit.verdict.Run;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One audit from the list to the published reports. {@code check} and {@code demo} both run it. */
public record AuditJob(Auditor auditor, boolean withHistory, Store store, Output output) {
    public AuditJob(Network network, AuditOptions plan, boolean withHistory, Store store, Output output, Clock clock) {
        this(new Auditor(network, plan, clock), withHistory, store, output);
    }

    public static final String CLEANED = "cleaned.opml";

    /** How the results are written. */
    public record Output(
            DecisionsFile decisions,
            String cleanedName,
            boolean excel,
            List<String> applyTarget,
            List<String> options,
            Consumer<String> warnings) {}

    public Run check(Listing listing, AuditScope scope, Decisions decisions, Progress progress) {
        History.Memory memory = withHistory ? store.history().recall() : History.Memory.BLANK;
        List<Subscription> watched = scope.whole()
                ? watchlist(listing)
                        .due(
                                output.applyTarget(),
                                listing.subscriptions(),
                                decisions,
                                auditor.clock().instant())
                : List.of();
        return auditor.run(
                memory.pauses(),
                audit -> audit.run(
                        scope.feeds(),
                        watched,
                        scope.standby(),
                        feed -> accepting(memory.of(feed), feed, decisions),
                        progress));
    }

    /**
     * The history commits between staging and publishing, so a failure of either leaves both as they were.
     *
     * @param atStart the decisions to go by if their file has been spoilt since the run began
     */
    public AuditResult publish(Listing listing, AuditScope scope, Run.Conclusive run, Decisions atStart) {
        AuditResult audited = Rows.of(
                run,
                auditor.clock().getZone(),
                output.cleanedName(),
                output.excel(),
                output.applyTarget(),
                output.options(),
                listing.isOpml() ? ByHand.export(listing, output.applyTarget(), store, atStart) : null);
        return store.locked(() -> {
            Decisions decisions = latest(atStart);
            DecidedRun decided = DecidedRun.of(audited, decisions, listing, output.warnings());
            warnOfNearMisses(decided.result(), decisions);
            try (StagedFiles files = store.staging()) {
                decided.stage(files, store);
                store.stageRun(files, audited, listing);
                store.stageDecisionsPath(files, output.decisions());
                if (scope.whole()) {
                    store.stageWatchlist(
                            files, watchlist(listing).after(decided.result(), listing.subscriptions(), run.at()));
                }
                if (withHistory) {
                    store.history()
                            .record(
                                    run,
                                    History.Move.decidedIn(decided.result().rows().stream()
                                            .flatMap(row -> Stream.ofNullable(row.decision()))
                                            .toList()));
                }
                files.publish();
            }
            return decided.result();
        });
    }

    /** A list under a new name is the last run's if it has most of that run's feeds. */
    private Watchlist watchlist(Listing listing) {
        Watchlist stored = store.watchlist();
        if (!stored.has(list -> !list.equals(output.applyTarget()))) {
            return stored;
        }
        try {
            AuditResult last = store.lastRun();
            Set<FeedKey> listed =
                    listing.subscriptions().stream().map(Subscription::key).collect(Collectors.toSet());
            List<Row> kept = last.where(row -> row.action() == Action.KEEP);
            return kept.stream().filter(row -> listed.contains(row.key())).count() * 2 > kept.size()
                    ? stored.renaming(last.applyTarget(), output.applyTarget())
                    : stored;
        } catch (BadInputException noRunToCompareWith) {
            return stored;
        }
    }

    /** A takeover is accepted only after a run has reported it, so an old decision to keep cannot hide one. */
    private static Past accepting(Past past, Subscription feed, Decisions decisions) {
        return CheckLetter.TAKEN_OVER.isLatestOf(past) && decisions.keeps(feed.key()) ? past.withReading(null) : past;
    }

    /** A decision that was typed a little differently from the list would otherwise lose a favourite in silence. */
    private void warnOfNearMisses(AuditResult result, Decisions decisions) {
        Map<FeedKey, Decision> unused = new HashMap<>(decisions.byFeed());
        result.rows().forEach(row -> unused.remove(row.key()));
        Map<String, FeedKey> kept = new HashMap<>();
        unused.keySet().stream()
                .filter(decisions::keeps)
                .forEach(key -> kept.put(key.bare().toLowerCase(Locale.ROOT), key));
        for (Row row : result.where(one -> one.action() != Action.KEEP && one.decision() == null)) {
            FeedKey near = kept.get(row.key().bare().toLowerCase(Locale.ROOT));
            if (near != null) {
                output.warnings()
                        .accept(output.decisions().path() + " keeps " + near + ", but the list has " + row.key()
                                + ", so that decision does not count");
            }
        }
    }

    private Decisions latest(Decisions atStart) {
        try {
            return output.decisions().read();
        } catch (BadInputException spoilt) {
            output.warnings().accept(spoilt.getMessage() + "; went by the decisions as they were when the run began");
            return atStart;
        }
    }
}
