package io.feedaudit.job;

import io.feedaudit.decision.Decisions;
import io.feedaudit.decision.DecisionsFile;
import io.feedaudit.report.Reports;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.StagedFiles;
import io.feedaudit.result.StateFolder;
import io.feedaudit.subscriptions.CleanedList;
import io.feedaudit.subscriptions.Listing;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A run and its list with the decisions carried out. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record DecidedRun(AuditResult result, byte[] cleanedList) {
    static DecidedRun of(AuditResult audited, Decisions decisions, Listing listing, Consumer<String> warnings) {
        AuditResult decided = audited.deciding(decisions);
        CleanedList cleaned = CleanedList.of(listing, decided.findings(), warnings);
        return new DecidedRun(decided.merging(cleaned.merged()), cleaned.bytes());
    }

    void stage(StagedFiles files, Path out, DecisionsFile decisions) {
        Reports.stage(files, out, result, cleanedList);
        new StateFolder(out).stageDecisionsPath(files, decisions.path());
    }
}
