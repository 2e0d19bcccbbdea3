package io.feedaudit.decide;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Row;
import io.feedaudit.verdict.Action;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One decision, or none, put to a selection of feeds.
 *
 * @param steps the feeds that it is put to
 * @param spared how many selected feeds it leaves alone, by the reason
 */
public record Choice(List<Step> steps, Map<String, Integer> spared) {
    static final String DECIDED_OTHERWISE = "that you decided otherwise; to change that, give the address";

    /** {@code row} is the feed as it was before. */
    public record Step(Row row, @Nullable Decision after) {
        boolean changesAnything() {
            return after == null ? row.decision() != null : !after.agreesWith(row.decision());
        }
    }

    /** Without an action, it clears the decisions. */
    static Choice of(@Nullable Action action, Selection selection, AuditResult result) {
        List<Row> rows = new ArrayList<>();
        Map<String, Integer> spared = new LinkedHashMap<>();
        for (Row row : selection.of(result)) {
            String why = selection.addresses().isEmpty() ? whySpared(action, row) : "";
            if (!why.isEmpty()) {
                spared.merge(why, 1, Integer::sum);
            } else if (action != null || row.decision() != null) {
                rows.add(row);
            }
        }
        List<Decision> made = action == null ? List.of() : decisions(action, rows, result, selection.duplicates());
        return new Choice(
                IntStream.range(0, rows.size())
                        .mapToObj(n -> new Step(rows.get(n), action == null ? null : made.get(n)))
                        .toList(),
                spared);
    }

    /** To drop one copy of a feed is not to drop the feed, unless every copy goes and they were not chosen as duplicates. */
    static List<Decision> decisions(Action action, List<Row> rows, AuditResult result, boolean asDuplicates) {
        Set<FeedKey> chosen = rows.stream().map(Row::key).collect(Collectors.toSet());
        Set<FeedKey> stillGiven = result.rows().stream()
                .filter(row -> !chosen.contains(row.key()) && row.action() != Action.DROP)
                .map(Row::original)
                .collect(Collectors.toSet());
        return rows.stream()
                .map(row -> action == Action.DROP && (asDuplicates || stillGiven.contains(row.original()))
                        ? Decision.droppingDuplicate(row.key())
                        : LastRun.decision(action, row))
                .toList();
    }

    LastRun.Edit edit() {
        List<Step> changes = steps.stream().filter(Step::changesAnything).toList();
        return new LastRun.Edit(
                changes.stream()
                        .flatMap(step -> Stream.ofNullable(step.after()))
                        .toList(),
                changes.stream()
                        .filter(step -> step.after() == null)
                        .map(step -> step.row().key())
                        .toList());
    }

    /** A sweep never removes a feed against an earlier decision. Naming the feed does. */
    private static String whySpared(@Nullable Action action, Row row) {
        if (action == null || action == Action.KEEP) {
            return "";
        }
        Decision earlier = row.decision();
        if (earlier != null
                && (earlier.action() != action
                        || (action == Action.REPLACE
                                && !String.valueOf(earlier.newAddress())
                                        .equals(String.valueOf(row.verdict().offer()))))) {
            return DECIDED_OTHERWISE;
        }
        return action == Action.REPLACE && row.verdict().offer() == null ? "without a suggestion" : "";
    }
}
