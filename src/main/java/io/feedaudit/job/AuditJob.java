package io.feedaudit.job;

import io.feedaudit.audit.Audit;
import io.feedaudit.audit.AuditOptions;
import io.feedaudit.decision.Decision;
import io.feedaudit.decision.Decisions;
import io.feedaudit.decision.DecisionsFile;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Network;
import io.feedaudit.history.History;
import io.feedaudit.report.ReportFolder;
import io.feedaudit.report.Rows;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.result.StagedFiles;
import io.feedaudit.result.StateFolder;
import io.feedaudit.subscriptions.Listing;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Mark;
import io.feedaudit.verdict.Progress;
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
        Network network,
        AuditOptions plan,
        Optional<History> history,
        ReportFolder folder,
        Output output,
        Clock clock) {
    public static final String CLEANED = "cleaned.opml";

    /** How the results are written. */
    public record Output(
            DecisionsFile decisions,
            String cleanedName,
            boolean excel,
            List<String> applyTarget,
            Consumer<String> warnings) {}

    public Run check(Listing listing, AuditScope scope, Decisions decisions, Progress progress) {
        History.Memory memory = history.map(History::recall).orElse(History.Memory.BLANK);
        if (history.isPresent() && memory.pasts().isEmpty()) {
            Thread loading = new Thread(History::prepare, "sqlite");
            loading.setDaemon(true);
            loading.start();
        }
        try (Fetcher fetcher = new Fetcher(network, memory.pauses(), clock)) {
            return new Audit(fetcher, plan, clock)
                    .run(
                            scope.feeds(),
                            feed -> accepting(memory.of(feed), feed, decisions),
                            scope.standby(),
                            progress,
                            new Rehearsal(this, listing));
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
                StateFolder.stageRun(files, audited, listing.asOpml());
                history.ifPresent(file -> file.record(run, files::awaitDrafts));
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
        return past.marks().endsWith(String.valueOf(Mark.TAKEN_OVER.letter())) && decisions.keeps(feed.key())
                ? past.withoutReading()
                : past;
    }

    /** A decision that was typed a little differently from the list would otherwise lose a favourite in silence. */
    private void warnOfNearMisses(AuditResult result, Decisions decisions) {
        Map<FeedKey, Decision> unused = new HashMap<>(decisions.byFeed());
        result.rows().forEach(row -> unused.remove(row.key()));
        Map<String, FeedKey> kept = new HashMap<>();
        unused.keySet().stream().filter(decisions::keeps).forEach(key -> kept.put(FeedIndex.bare(key.text()), key));
        for (Row row : result.where(one -> one.action() != Action.KEEP && one.decision() == null)) {
            FeedKey near = kept.get(FeedIndex.bare(row.key().text()));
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
