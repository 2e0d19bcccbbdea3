package io.feedaudit.decide;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Row;
import io.feedaudit.verdict.Action;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        List<Step> steps = new ArrayList<>();
        Map<String, Integer> spared = new LinkedHashMap<>();
        Set<FeedKey> lastCopies = action == Action.DROP && selection.duplicates() ? lastCopies(result) : Set.of();
        for (Row row : selection.of(result)) {
            String why = selection.addresses().isEmpty() ? whySpared(action, row, lastCopies) : "";
            if (!why.isEmpty()) {
                spared.merge(why, 1, Integer::sum);
            } else if (action != null) {
                steps.add(new Step(row, LastRun.decision(action, row)));
            } else if (row.decision() != null) {
                steps.add(new Step(row, null));
            }
        }
        return new Choice(steps, spared);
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
    private static String whySpared(@Nullable Action action, Row row, Set<FeedKey> lastCopies) {
        if (action == null || action == Action.KEEP) {
            return "";
        }
        Decision earlier = row.decision();
        if (earlier != null
                && (earlier.action() != action
                        || (action == Action.REPLACE
                                && !String.valueOf(earlier.newAddress()).equals(String.valueOf(LastRun.offer(row)))))) {
            return DECIDED_OTHERWISE;
        }
        if (action == Action.REPLACE && LastRun.offer(row) == null) {
            return "without a suggestion";
        }
        return lastCopies.contains(row.key()) ? "whose other copies are dropped" : "";
    }

    /** The first duplicate that stays, for each feed whose original is dropped. */
    private static Set<FeedKey> lastCopies(AuditResult result) {
        Set<String> uncovered = new HashSet<>();
        Set<FeedKey> last = new HashSet<>();
        for (Row row : result.rows()) {
            if (row.action() == Action.DROP) {
                uncovered.add(row.key().text());
            } else if (uncovered.remove(row.checked().duplicateOf())) {
                last.add(row.key());
            }
        }
        return last;
    }
}
