package io.feedaudit.report;

import io.feedaudit.store.run.Row;
import io.feedaudit.verdict.Judgement;
import java.nio.file.Path;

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

    public static Detail of(Judgement judged, Path out) {
        return of(Rows.of(judged));
    }

    public Detail withoutCommand(String command) {
        return this;
    }

    public String text() {
        return (finding + " " + advice).strip();
    }
}
