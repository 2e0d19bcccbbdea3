package io.feedaudit.report;

import io.feedaudit.store.run.Row;

/**
 * A verdict in two short sentences. Both are empty if all is well.
 *
 * @param finding what happened
 * @param advice what to do
 */
public record Detail(String finding, String advice) {
    public static Detail of(Row row) {
        return new Detail(row.checked().finding(), row.advice());
    }

    public Detail withoutCommand(String command) {
        return this;
    }

    public String text() {
        return (finding + " " + advice).strip();
    }
}
