package io.feedaudit.result;

import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Policy;
import java.time.Instant;

/** What a row asks of the user, in one sentence. Only a drop, which has proof, says to unsubscribe. */
final class Advice {
    private Advice() {}

    static String on(Row row) {
        if (row.merged()) {
            return "Remove this entry, since its new address is in the same folder already.";
        }
        if (row.decision() != null) {
            return "You decided to " + row.action().word() + " it.";
        }
        if (row.isSetAsideForGood()) {
            return "Nothing to do: it is set aside in your reader.";
        }
        return switch (row.group()) {
            case NEEDS_YOU -> forAPerson(row);
            case DROP -> "Unsubscribe from it.";
            case REPLACE -> "Use the new address.";
            case WAITING -> "Wait: " + outlook(row.checked()) + ".";
            case SILENT -> "Drop it if you expect no more.";
            case FINE -> row.checked().finding().isEmpty() ? "" : "Nothing to do.";
        };
    }

    private static String forAPerson(Row row) {
        return switch (row.need()) {
            case TAKEN_OVER -> "Drop it if that is a stranger's feed, or keep it as it now is.";
            case CAME_BACK -> "Subscribe again, or let apply put it back.";
            case MISREAD -> "Save the list as UTF-8, and audit it again.";
            case SUGGESTION -> "If that is the right feed, use its address.";
            case ENDED -> "Read the notice, and drop the feed unless it will go on.";
            case DUPLICATE -> "Drop one of the two.";
            case MISTYPED -> "Correct it in your list, unless your reader understands it.";
            case SET_ASIDE -> "Bring it back there; if apply set it aside, the next apply does that.";
            case GIVEN_UP -> "Enable or refresh it there.";
            case UNREAD, NEVER_READ -> "Keep it if your reader still gets it, and drop it if not.";
            case NONE -> "";
        };
    }

    private static String outlook(CheckResult checked) {
        Instant dropsAt = checked.verdict().dropsAt();
        if (dropsAt != null) {
            return "if it still fails on " + Plain.day(dropsAt) + ", it will be one to drop";
        }
        Instant since = checked.unreadSince();
        return since == null
                ? "later runs will ask again"
                : "if it is still so on " + Plain.day(since.plus(Policy.UNREAD_AFTER)) + ", you will be asked";
    }
}
