package io.feedaudit.job;

import io.feedaudit.audit.Audit;
import io.feedaudit.history.History;
import io.feedaudit.report.Reports;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Drafts;
import io.feedaudit.result.StateFolder;
import io.feedaudit.subscriptions.CleanedList;
import io.feedaudit.subscriptions.Listing;
import io.feedaudit.verdict.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a sample of a run to nowhere while its last answers are awaited. Loading and compiling the writers is half of
 * what the reports of a few thousand feeds take.
 */
record Rehearsal(AuditJob job, Listing listing) implements Audit.Preparation {
    @Override
    public List<Runnable> stepsFor(Run.Conclusive sample) {
        AuditResult result = job.rows(sample);
        List<Runnable> steps = new ArrayList<>();
        steps.add(() -> CleanedList.of(listing, result.findings(), warning -> {}));
        Drafts discarded = (name, ownerOnly, contents) -> steps.add(() -> discard(contents));
        Reports.stage(discarded, job.folder().path(), result, new byte[0]);
        StateFolder.stageRun(discarded, result, new byte[0]);
        if (job.history().isPresent()) {
            steps.add(() -> History.rehearse(sample));
        }
        return steps;
    }

    private static void discard(Drafts.Contents contents) {
        try {
            contents.writeTo(OutputStream.nullOutputStream());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
