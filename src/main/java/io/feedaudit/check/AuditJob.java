package io.feedaudit.check;

import io.feedaudit.audit.Audit;
import io.feedaudit.audit.AuditOptions;
import io.feedaudit.audit.Progress;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Network;
import io.feedaudit.lists.Listing;
import io.feedaudit.report.Rows;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.store.HeldFolder;
import io.feedaudit.store.ReportsLock;
import io.feedaudit.store.Store;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.decisions.Decisions;
import io.feedaudit.store.decisions.DecisionsFile;
import io.feedaudit.store.file.StagedFiles;
import io.feedaudit.store.history.History;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Row;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.CheckLetter;
import io.feedaudit.verdict.Run;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One audit from the list to the published reports. {@code check} and {@code demo} both run it. */
public record AuditJob(
        Network network, AuditOptions plan, Optional<History> history, HeldFolder folder, Output output, Clock clock) {
    public static final String CLEANED = "cleaned.opml";

    /** How the results are written. */
    public record Output(
            DecisionsFile decisions,
            String cleanedName,
            boolean excel,
            List<String> applyTarget,
            Consumer<String> warnings) {}

    public Run check(AuditScope scope, Decisions decisions, Progress progress) {
        History.Memory memory = history.map(History::recall).orElse(History.Memory.BLANK);
        try (Fetcher fetcher = new Fetcher(network, memory.pauses(), clock)) {
            return new Audit(fetcher, plan, clock)
                    .run(scope.feeds(), feed -> accepting(memory.of(feed), feed, decisions), scope.standby(), progress);
        }
    }

    /**
     * The history commits between staging and publishing, so a failure of either leaves both as they were.
     *
     * @param atStart the decisions to go by if their file has been spoilt since the run began
     */
    public AuditResult publish(Listing listing, Run.Conclusive run, Decisions atStart) {
        Path out = folder.path();
        AuditResult audited = rows(run);
        return ReportsLock.holding(out, () -> {
            Decisions decisions = latest(atStart);
            DecidedRun decided = DecidedRun.of(audited, decisions, listing, output.warnings());
            warnOfNearMisses(decided.result(), decisions);
            try (StagedFiles files = new StagedFiles(out)) {
                decided.stage(files, out, output.decisions());
                Store.stageRun(files, audited, listing.asOpml());
                history.ifPresent(file -> file.record(run));
                files.publish();
            }
            return decided.result();
        });
    }

    AuditResult rows(Run.Conclusive run) {
        return Rows.of(run, clock.getZone(), folder.path(), output.cleanedName(), output.excel(), output.applyTarget());
    }

    /** A takeover is accepted only after a run has reported it, so an old decision to keep cannot hide one. */
    private static Past accepting(Past past, Subscription feed, Decisions decisions) {
        return past.marks().endsWith(String.valueOf(CheckLetter.TAKEN_OVER.letter())) && decisions.keeps(feed.key())
                ? past.withoutReading()
                : past;
    }

    /** A decision that was typed a little differently from the list would otherwise lose a favourite in silence. */
    private void warnOfNearMisses(AuditResult result, Decisions decisions) {
        Map<FeedKey, Decision> unused = new HashMap<>(decisions.byFeed());
        result.rows().forEach(row -> unused.remove(row.key()));
        Map<String, FeedKey> kept = new HashMap<>();
        unused.keySet().stream().filter(decisions::keeps).forEach(key -> kept.put(key.bare(), key));
        for (Row row : result.where(one -> one.action() != Action.KEEP && one.decision() == null)) {
            FeedKey near = kept.get(row.key().bare());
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
