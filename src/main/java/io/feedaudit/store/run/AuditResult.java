package io.feedaudit.store.run;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.lists.Amendment;
import io.feedaudit.store.decisions.Decisions;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * One conclusive run, with its rows in the order of the list.
 *
 * @param startedAt ISO 8601 with the offset
 * @param previousRun when the run before it started; empty if there was none
 * @param cleanedName the file name of the cleaned list
 * @param excel its CSVs begin with a byte order mark
 * @param applyTarget the options that point {@code apply} at this list or reader; none for standard input
 */
public record AuditResult(
        String startedAt,
        String previousRun,
        String cleanedName,
        boolean excel,
        List<String> applyTarget,
        List<Row> rows) {
    /** The same run under these decisions alone. */
    public AuditResult deciding(Decisions decisions) {
        return mapping(row -> {
            Row decided = new Row(row.listed(), row.checked(), decisions.on(row.key()), false, null);
            // On a first run everything is new.
            Change change =
                    previousRun.isEmpty() ? null : Change.since(row.checked().before(), decided);
            return change == null ? decided : new Row(row.listed(), row.checked(), decided.decision(), false, change);
        });
    }

    /** Notes the entries that the cleaned list leaves out because their new address is there already. */
    public AuditResult merging(Set<FeedKey> merged) {
        return merged.isEmpty()
                ? this
                : mapping(row ->
                        new Row(row.listed(), row.checked(), row.decision(), merged.contains(row.key()), row.change()));
    }

    public List<Row> where(Predicate<Row> test) {
        return rows.stream().filter(test).toList();
    }

    /** The most pressing first. */
    public List<Row> in(Group group) {
        return rows.stream()
                .filter(row -> row.group() == group)
                .sorted(Comparator.comparingInt(row -> -row.urgency()))
                .toList();
    }

    public List<Row> changed() {
        return where(row -> row.change() != null);
    }

    public List<Finding> findings() {
        return rows.stream().map(Row::finding).toList();
    }

    private AuditResult mapping(UnaryOperator<Row> each) {
        return new AuditResult(
                startedAt,
                previousRun,
                cleanedName,
                excel,
                applyTarget,
                rows.stream().map(each).toList());
    }

    public List<Amendment> amendments() {
        return rows.stream()
                .filter(row -> row.action() != Action.KEEP)
                .map(row ->
                        new Amendment(row.key(), row.newAddress(), row.reason().word()))
                .toList();
    }
}
