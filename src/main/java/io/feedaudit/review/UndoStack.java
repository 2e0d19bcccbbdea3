package io.feedaudit.review;

import io.feedaudit.decide.LastRun;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Row;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The choices of one review, each with what it overwrote. It is kept by the server, so it outlasts a reload. */
final class UndoStack {
    private record Overwrite(
            @Nullable Decision before, @Nullable Decision after) {}

    private final Deque<Map<FeedKey, Overwrite>> steps = new ArrayDeque<>();

    int size() {
        return steps.size();
    }

    /** A choice that changed nothing is no step. */
    void push(Set<FeedKey> chosen, AuditResult before, AuditResult after) {
        Map<FeedKey, @Nullable Decision> earlier = new HashMap<>();
        before.where(row -> chosen.contains(row.key())).forEach(row -> earlier.put(row.key(), row.decision()));
        Map<FeedKey, Overwrite> step = new HashMap<>();
        for (Row row : after.where(one -> chosen.contains(one.key()))) {
            if (!agree(earlier.get(row.key()), row.decision())) {
                step.put(row.key(), new Overwrite(earlier.get(row.key()), row.decision()));
            }
        }
        if (!step.isEmpty()) {
            steps.push(step);
        }
    }

    Set<FeedKey> lastFeeds() {
        return last().keySet();
    }

    /** Takes the last step back, but for the feeds that were decided anew since, by hand or with {@code decide}. */
    LastRun.Edit reversal(AuditResult now) {
        List<Decision> restored = new ArrayList<>();
        List<FeedKey> cleared = new ArrayList<>();
        for (Row row : now.rows()) {
            Overwrite overwrite = last().get(row.key());
            if (overwrite == null || !agree(overwrite.after(), row.decision())) {
                continue;
            }
            if (overwrite.before() == null) {
                cleared.add(row.key());
            } else {
                restored.add(overwrite.before());
            }
        }
        return new LastRun.Edit(restored, cleared);
    }

    /** Only once the reversal is saved, so that a failed undo can be tried again. */
    void pop() {
        steps.poll();
    }

    private Map<FeedKey, Overwrite> last() {
        return steps.isEmpty() ? Map.of() : steps.getFirst();
    }

    private static boolean agree(@Nullable Decision one, @Nullable Decision other) {
        return one == null ? other == null : one.agreesWith(other);
    }
}
