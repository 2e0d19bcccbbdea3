package io.feedaudit.decide;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.plan.WantedList;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Row;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A choice that was saved.
 *
 * @param written the decisions as they were read back
 */
public record SavedChoice(Choice choice, WantedList before, WantedList after, Decisions written) {
    /** What to remember in order to take it back. */
    public Choice undoable() {
        return choice.asSaved(written);
    }

    /** The feeds that it moves to an address which the list has already. */
    List<Row> merged() {
        Set<FeedKey> decided = choice.made().stream().map(Decision::key).collect(Collectors.toSet());
        return after.result().where(row -> row.copy() == Row.Copy.MERGED && decided.contains(row.key()));
    }

    /** The copies that were dropped as duplicates, and stay after all since the choice drops the others. */
    List<Row> lastCopies() {
        Set<FeedKey> wereDropped = before.result().where(Row::isDroppedAsDuplicate).stream()
                .map(Row::key)
                .collect(Collectors.toSet());
        return after.result()
                .where(row ->
                        wereDropped.contains(row.key()) && row.decision() == null && written.on(row.key()) != null);
    }
}
