package io.feedaudit.report.page;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.plan.Watch;
import io.feedaudit.report.Wording;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.Row;
import io.feedaudit.store.Store;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code apply} has done to the feeds of a run, set against what is wanted of them now. */
public final class SinceApply {
    static final SinceApply NOTHING = new SinceApply(Map.of());

    private final Map<FeedKey, Watch.Applied> last;

    private SinceApply(Map<FeedKey, Watch.Applied> last) {
        this.last = last;
    }

    /** In a file that is known to be an export, an edit does nothing for the reader. */
    public static SinceApply of(AuditResult run, Store store) {
        if (run.finishing().way() == Finishing.Way.BY_HAND) {
            return NOTHING;
        }
        Map<FeedKey, Watch.Applied> last = new HashMap<>();
        store.lists().watchOf(run.invocation().lists()).applied().stream()
                .filter(one -> !one.at().isBefore(run.startedAt().toInstant()))
                .forEach(one -> last.put(one.feed(), one));
        return new SinceApply(last);
    }

    public boolean isDone(Row row) {
        Watch.Applied applied = last.get(row.key());
        return applied != null && Objects.equals(applied.leftAs(), Watch.destinationOf(row));
    }

    /** The user has changed their mind since. */
    public boolean isToBeRevised(Row row) {
        return last.containsKey(row.key()) && !isDone(row);
    }

    /** As in "183 feeds: 12 need you, 171 fine; 17 more are done". */
    public String counts(AuditResult run) {
        int done = run.where(this::isDone).size();
        return Wording.counts(run.with(run.where(row -> !isDone(row))))
                + (done == 0 ? "" : "; " + done + (done == 1 ? " more is done" : " more are done"));
    }

    /** In place of the audit's advice. */
    Optional<String> adviceOn(Row row) {
        return Optional.ofNullable(last.get(row.key())).map(applied -> advice(row, applied.leftAs()));
    }

    private String advice(Row row, @Nullable FeedKey leftAs) {
        boolean done = isDone(row);
        if (leftAs == null) {
            return "It has been taken out of your list. "
                    + (done ? "If you keep it, the next apply puts it back." : "The next apply puts it back.");
        }
        String next = row.isWanted() ? "The next apply changes its address again." : "The next apply takes it out.";
        if (row.listed().repeated() && leftAs.equals(row.key())) {
            return "Your list now has it once." + (done ? "" : " " + next);
        }
        if (row.listed().absent() || leftAs.equals(row.key())) {
            return "It has been put back in your list." + (done ? "" : " " + next);
        }
        return "It has been given " + (done ? "the" : "a") + " new address. "
                + (done ? "If you keep it, the next apply puts the old one back." : next);
    }
}
