package io.feedaudit.apply;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What {@code apply} changes: a reader, or one list file. Planning changes nothing. */
public interface Target {
    /** Why a feed that has come back is not put back. */
    String NOT_REMOVED_HERE = "it works again, but it was not apply that removed it here; to_import.opml has it";

    /** What to call it after "in". */
    String name();

    /** What follows the time in the name of its backup. */
    String backupSuffix();

    /** As it is now. */
    List<Subscription> subscriptions();

    Plan plan(List<Row> rows);

    /** Reverses the last run that changed it; empty if there is none. */
    Optional<Undo> planUndo();

    /** {@code steps} and {@code remarks} are in words. */
    record Plan(List<String> steps, List<String> remarks, Supplier<byte[]> backup, Execution execution) {}

    record Undo(String appliedAt, Plan plan) {}

    /** A step that proves needless is in neither count. */
    record Tally(int made, int failed) {}

    interface Execution {
        /** Goes on after a step that fails. */
        Tally carryOut(Instant at, Consumer<String> complaints);
    }

    /** A line of a plan. Some readers use the address, password and all, as the title. */
    static String titled(String title, String words) {
        return title.isEmpty() ? words : "\"" + Plain.cut(Passwords.mask(title), 60) + "\": " + words;
    }
}
