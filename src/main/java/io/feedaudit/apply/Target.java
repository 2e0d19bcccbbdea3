package io.feedaudit.apply;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.KnownList;
import io.feedaudit.result.ListId;
import io.feedaudit.store.Journal;
import io.feedaudit.text.Plain;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** What {@code apply} changes: a reader, or one list file. It says only what it can and cannot do, and planning changes nothing. */
public interface Target {
    ListId id();

    /** What to call it after "in". */
    String name();

    /** What follows the time in the name of its backup. */
    String backupSuffix();

    /** As it is now. A reader tells of the {@code failing} whether it gets their entries, which takes further calls. */
    List<Subscription> subscriptions(Predicate<FeedKey> failing);

    Plan plan(List<Amendment> amendments, KnownList known);

    /** Reverses the last of the runs that changed it and are {@code meant}; empty if there is none. */
    Optional<Undo> planUndo(KnownList known, Predicate<Journal.Run<?>> meant);

    /** What a step does to the target, in the order in which a plan shows them. */
    enum Effect {
        ADDS("To add or put back"),
        READDRESSES("To give another address"),
        REMOVES("To take out");

        private final String heading;

        Effect(String heading) {
            this.heading = heading;
        }

        String heading() {
            return heading;
        }
    }

    /** One step of a plan, in words. */
    record Line(Effect effect, String words) {}

    record Plan(List<Line> steps, List<String> remarks, Supplier<byte[]> backup, Execution execution) {}

    record Undo(Journal.Run<?> run, Plan plan) {}

    /** A step that proves needless is in neither count. */
    record Tally(int made, int failed) {}

    interface Execution {
        /** Goes on after a step that fails. */
        Tally carryOut(Instant at, Consumer<String> complaints);
    }

    /** A line of a plan. Some readers use the address, password and all, as the title. */
    static String titled(String title, String words) {
        return title.isEmpty() ? words : "\"" + Plain.cut(TokenMask.mask(title), 60) + "\": " + words;
    }
}
