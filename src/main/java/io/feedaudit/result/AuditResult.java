package io.feedaudit.result;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.lists.Amendment;
import io.feedaudit.verdict.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One conclusive run, with its rows in the order of the list.
 *
 * @param startedAt ISO 8601 with the offset
 * @param previousRun when the run before it started; empty if there was none
 * @param cleanedName the file name of the cleaned list
 * @param excel its CSVs begin with a byte order mark
 * @param applyTarget the options that point {@code apply} at this list or reader; none for standard input
 * @param options those of the audit that bear on requests and verdicts, for {@code apply} to ask in the same way
 * @param export null unless the list is OPML
 */
public record AuditResult(
        String startedAt,
        String previousRun,
        String cleanedName,
        boolean excel,
        List<String> applyTarget,
        List<String> options,
        @Nullable Export export,
        List<Row> rows) {
    /** The same run under these decisions alone. */
    public AuditResult deciding(Decisions decisions) {
        Set<FeedKey> lastCopies = lastCopies(decisions);
        Set<FeedKey> given = new HashSet<>();
        return mapping(row -> {
            Decision decision = lastCopies.contains(row.key()) ? null : decisions.on(row.key());
            boolean first = (decision == null || decision.action() != Action.DROP) && given.add(row.original());
            Decision ofOriginal = decisions.on(row.original());
            boolean lastCopy = first
                    && ofOriginal != null
                    && ofOriginal.action() == Action.DROP
                    && !lastCopies.contains(row.original());
            Row decided = new Row(row.listed(), row.checked(), decision, false, lastCopy, null);
            // On a first run everything is new.
            return previousRun.isEmpty()
                    ? decided
                    : decided.withChange(Change.since(row.checked().before(), decided));
        });
    }

    /** Notes the entries that the cleaned list leaves out because their new address is there already. */
    public AuditResult merging(Set<FeedKey> merged) {
        return merged.isEmpty()
                ? this
                : mapping(row -> new Row(
                        row.listed(),
                        row.checked(),
                        row.decision(),
                        merged.contains(row.key()),
                        row.lastCopy(),
                        row.change()));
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

    public List<Row> changed() {
        return where(row -> row.change() != null);
    }

    private AuditResult mapping(UnaryOperator<Row> each) {
        return new AuditResult(
                startedAt,
                previousRun,
                cleanedName,
                excel,
                applyTarget,
                options,
                export,
                rows.stream().map(each).toList());
    }

    public List<Amendment> amendments() {
        return amendments(rows);
    }

    public static List<Amendment> amendments(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.action() != Action.KEEP)
                .map(row -> new Amendment(row.key(), row.newAddress(), row.why()))
                .toList();
    }

    /** Whether an address in it lets its holder in. */
    public boolean holdsToken() {
        return rows.stream()
                .flatMap(row -> Stream.of(
                        row.key(),
                        row.newAddress(),
                        row.verdict().offer(),
                        row.checked().finalUrl(),
                        row.listed().siteUrl(),
                        row.listed().title(),
                        row.listed().source()))
                .anyMatch(text -> text != null && TokenMask.holdsToken(text.toString()));
    }

    /** Those that are dropped as duplicates, though no other subscription would be left to give their feed. */
    private Set<FeedKey> lastCopies(Decisions decisions) {
        Set<FeedKey> covered = new HashSet<>();
        List<Row> conditional = new ArrayList<>();
        for (Row row : rows) {
            Decision decision = decisions.on(row.key());
            if (decision != null && decision.asDuplicate()) {
                conditional.add(row);
            } else if (!row.listed().setAside() && (decision == null || decision.action() != Action.DROP)) {
                covered.add(row.original());
            }
        }
        conditional.sort(Comparator.comparing(row -> row.listed().setAside()));
        return conditional.stream()
                .filter(row -> covered.add(row.original()))
                .map(Row::key)
                .collect(Collectors.toSet());
    }
}
