package io.feedaudit.report.files;

import io.feedaudit.lists.CleanedList;
import io.feedaudit.lists.Listing;
import io.feedaudit.report.ByHand;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decisions;
import io.feedaudit.store.StagedFiles;
import io.feedaudit.store.Store;
import java.util.function.Consumer;

/** A run and its list with the decisions carried out. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record DecidedRun(AuditResult result, Listing listing, byte[] cleanedList) {
    public static DecidedRun of(AuditResult audited, Decisions decisions, Listing listing, Consumer<String> warnings) {
        AuditResult decided = audited.deciding(decisions);
        CleanedList cleaned = CleanedList.of(listing, decided.amendments(), warnings);
        return new DecidedRun(decided.merging(cleaned.merged()), listing, cleaned.bytes());
    }

    /** {@code to_import.opml}. The store knows the feeds that came back. */
    public byte[] toImport(Store store) {
        return ByHand.opml(result, listing, store);
    }

    public void stage(StagedFiles files, Store store) {
        Reports.stage(files, store.folder(), result);
        files.stage(result.cleanedName(), true, out -> out.write(cleanedList));
        byte[] toImport = toImport(store);
        files.stage(ByHand.TO_IMPORT, true, out -> out.write(toImport));
    }
}
