package io.feedaudit.cli;

import io.feedaudit.audit.Audit;
import io.feedaudit.audit.Plan;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Network;
import io.feedaudit.history.History;
import io.feedaudit.report.ProgressBar;
import io.feedaudit.report.ReportFolder;
import io.feedaudit.report.Reports;
import io.feedaudit.report.Summary;
import io.feedaudit.subscriptions.CleanedList;
import io.feedaudit.subscriptions.Listing;
import io.feedaudit.verdict.Progress;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** One audit from the list to the published reports. {@code check} and {@code demo} both run it. */
record AuditJob(Network network, Plan plan, Optional<History> history, ReportFolder folder, Output output) {
    static final String CLEANED = "cleaned.opml";

    /** How the results are told. */
    record Output(String cleanedName, boolean excel, boolean quiet) {}

    Run run(Listing listing, Surroundings surroundings, Clock clock) {
        History.Memory memory = history.map(History::recall).orElse(History.Memory.BLANK);
        if (history.isPresent() && memory.pasts().isEmpty()) {
            Thread loading = new Thread(History::prepare, "sqlite");
            loading.setDaemon(true);
            loading.start();
        }
        Run run;
        try (Fetcher fetcher = new Fetcher(network, memory.pauses(), clock);
                ProgressBar bar = surroundings.terminal() && !output.quiet()
                        ? new ProgressBar(
                                surroundings.out(), listing.subscriptions().size())
                        : null) {
            run = new Audit(fetcher, plan, clock)
                    .run(listing.subscriptions(), memory::of, List.of(), bar != null ? bar : Progress.NONE);
        }
        return run instanceof Run.Conclusive conclusive ? publish(listing, conclusive, surroundings) : run;
    }

    /** The history commits between staging and publishing, so a failure of either leaves both as they were. */
    private Run publish(Listing listing, Run.Conclusive judged, Surroundings surroundings) {
        CleanedList cleaned = CleanedList.of(
                listing,
                judged.verdicts().stream().map(Verdict::finding).toList(),
                surroundings.warnings(output.quiet()));
        Run.Conclusive run = new Run.Conclusive(
                judged.at(),
                judged.verdicts().stream()
                        .map(verdict ->
                                cleaned.merged().contains(verdict.subscription().key())
                                        ? verdict.withDetail(verdict.detail().replaceFirst("; use [^;]*\\.$|\\.$", "")
                                                + "; that address is already in the same folder, so remove this entry.")
                                        : verdict)
                        .toList(),
                judged.pauses());
        new Reports(run, surroundings.clock().getZone(), output.excel())
                .stage(folder, output.cleanedName(), cleaned.bytes());
        history.ifPresent(file -> file.record(run));
        folder.publish();
        if (!output.quiet()) {
            new Summary(surroundings.out(), surroundings.coloured()).print(run, folder.path(), output.cleanedName());
        }
        return run;
    }
}
