package io.feedaudit.report;

import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import java.time.Instant;

/** What a row asks of the user, in one sentence. Only a drop, which has proof, says to unsubscribe. */
public final class Advice {
    private Advice() {}

    /** What happened and what to do, in a sentence each; empty if all is well. */
    public static String detail(Row row) {
        return (row.checked().finding() + " " + on(row)).strip();
    }

    /** Empty if all is well. */
    public static String on(Row row) {
        if (row.isSetAsideForGood() && row.decision() == null) {
            return "Nothing to do: it is set aside in your reader.";
        }
        if (row.copy() == Row.Copy.MERGED && !row.listed().absent()) {
            return "Remove this entry, since your list has its new address already.";
        }
        if (row.copy() == Row.Copy.THINNED) {
            return "You decided to drop its repetitions, and one entry stays.";
        }
        if (row.decision() != null) {
            return "You decided to " + row.action().word() + " it"
                    + (row.listed().absent() && row.isWanted() ? ", so apply or to_import.opml puts it back." : ".");
        }
        return switch (row.group()) {
            case NEEDS_YOU -> row.need().advice();
            case DROP -> "Unsubscribe from it.";
            case REPLACE -> "Use the new address.";
            case WAITING -> "Wait: " + outlook(row) + ".";
            case SILENT -> "Drop it if you expect no more.";
            case FINE -> row.checked().finding().isEmpty() ? "" : "Nothing to do.";
        };
    }

    private static String outlook(Row row) {
        Instant dropsAt = row.verdict().dropsAt();
        if (dropsAt != null) {
            return "if it still fails on " + Plain.day(dropsAt)
                    + (row.verdict().has(Note.Sign.UNKNOWN_ANSWER)
                            ? ", you will be asked"
                            : ", it will be one to drop");
        }
        Instant since = row.checked().unreadSince();
        return since == null
                ? "later runs will ask again"
                : "if it is still so on " + Plain.day(since.plus(Policy.UNREAD_AFTER)) + ", you will be asked";
    }
}
