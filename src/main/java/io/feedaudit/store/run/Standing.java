package io.feedaudit.store.run;

import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;

/** The audit's own action and reason for a feed at some time, as the words of the reports. */
public record Standing(String action, String reason) {
    /** What goes without saying. */
    public static final Standing FINE = new Standing(Action.KEEP.word(), Reason.OK.word());
}
