package io.feedaudit.review;

import io.feedaudit.result.AuditResult;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import java.util.HashSet;
import java.util.Set;

/** The removals that the user has ticked off. They are in the store, since a browser's storage goes with the port. */
record Ticks(Store store) {
    private static final String FILE = "ticks.json";

    record Tick(String folder, String url) {}

    /** {@code list} tells one export from the next, which shows for itself what was removed. */
    record Stored(int list, Set<Tick> ticks) {}

    Set<Tick> on(AuditResult result) {
        try {
            return store.recall(FILE, Stored.class, "")
                    .filter(stored -> stored.list() == listOf(result))
                    .map(Stored::ticks)
                    .orElse(Set.of());
        } catch (BadInputException damaged) {
            // Ticks can be made again, and nothing follows from them.
            return Set.of();
        }
    }

    void set(Tick tick, boolean ticked, AuditResult result) {
        store.locked(() -> {
            Set<Tick> ticks = new HashSet<>(on(result));
            if (ticked) {
                ticks.add(tick);
            } else {
                ticks.remove(tick);
            }
            store.remember(FILE, new Stored(listOf(result), ticks));
            return ticks;
        });
    }

    private static int listOf(AuditResult result) {
        return result.rows().stream()
                .filter(row -> !row.listed().absent())
                .map(row -> row.key().text())
                .toList()
                .hashCode();
    }
}
