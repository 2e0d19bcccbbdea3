package io.feedaudit.report;

import io.feedaudit.result.Need;
import io.feedaudit.result.Row;

/** The few words that the page and {@code decide} call a feed's case by. A decision does not change them. */
public final class Label {
    private Label() {}

    /** Why it needs the user, or else its reason. */
    public static String of(Row row) {
        Need need = needOf(row);
        return need != Need.NONE ? need.label() : Wording.label(row);
    }

    /** What it would ask of the user without their decision on it. */
    public static Need needOf(Row row) {
        return new Row(row.listed(), row.checked(), row.verdict())
                .as(row.copy() == Row.Copy.LAST ? Row.Copy.LAST : Row.Copy.AS_AUDITED)
                .need();
    }
}
