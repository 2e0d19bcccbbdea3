package io.feedaudit.result;

import io.feedaudit.evidence.TokenMask;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One conclusive run, with its rows in the order of the list.
 *
 * @param previousRun when the run started that changes are measured from; null if there was none
 */
public record AuditResult(
        OffsetDateTime startedAt,
        @Nullable OffsetDateTime previousRun,
        Invocation invocation,
        Finishing finishing,
        List<Row> rows) {
    public AuditResult with(List<Row> others) {
        return new AuditResult(startedAt, previousRun, invocation, finishing, others);
    }

    public List<Row> where(Predicate<Row> test) {
        return rows.stream().filter(test).toList();
    }

    /** The most pressing first. What the reader has set aside for good is in no group, since nothing is left to do. */
    public List<Row> in(Group group) {
        return rows.stream()
                .filter(row -> row.group() == group && !row.isSetAsideForGood())
                .sorted(Comparator.comparingInt(row -> -row.urgency()))
                .toList();
    }

    /** Whether an address in it lets its holder in. */
    public boolean holdsToken() {
        return rows.stream()
                .flatMap(row -> Stream.of(
                        row.key(),
                        row.newAddress(),
                        row.verdict().offer(),
                        row.checked().end(),
                        row.listed().siteUrl(),
                        row.listed().title(),
                        row.checked().known() == null
                                ? null
                                : row.checked().known().title(),
                        row.listed().source()))
                .anyMatch(text -> text != null && TokenMask.holdsToken(text.toString()));
    }
}
