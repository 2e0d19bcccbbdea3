package io.feedaudit.report.files;

import io.feedaudit.lists.CleanedList;
import io.feedaudit.lists.Listing;
import io.feedaudit.lists.OpmlWriter;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.WantedList;
import io.feedaudit.plan.Watch;
import io.feedaudit.report.ByHand;
import io.feedaudit.result.AuditResult;
import io.feedaudit.store.StagedFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A run under the user's decisions, with the ways to finish that need no {@code apply}. */
public record DecidedRun(AuditResult result, Listing listing, List<Amendment> amendments, ByHand byHand) {
    /** The list is as the audit read it, so what {@code apply} has done since does not count. */
    public static DecidedRun of(WantedList wanted, Listing listing, Watch watch) {
        List<Amendment> amendments =
                wanted.amendments(listing.subscriptions(), new Watch(watch.departures(), List.of()), Set.of());
        return new DecidedRun(wanted.result(), listing, amendments, ByHand.of(listing, amendments));
    }

    public byte[] cleanedList(Consumer<String> warnings) {
        return CleanedList.of(listing, amendments, warnings);
    }

    public byte[] toImport() {
        return OpmlWriter.of(byHand.imports());
    }

    public void stage(StagedFiles files, Path folder, Consumer<String> warnings) {
        Reports.stage(files, folder, result, byHand.removals());
        files.stage(result.invocation().cleanedName(), true, out -> out.write(cleanedList(warnings)));
        files.stage(ByHand.TO_IMPORT, true, out -> out.write(toImport()));
    }
}
