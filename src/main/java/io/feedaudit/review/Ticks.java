package io.feedaudit.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.result.AuditResult;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** The removals that the user has ticked off. They are in the store, since a browser's storage goes with the port. */
record Ticks(Store store) {
    private static final String FILE = "state/ticks.json";
    private static final ObjectMapper JSON = new ObjectMapper();

    record Tick(String folder, String url) {}

    /** {@code list} tells one export from the next, which shows for itself what was removed. */
    record Stored(int list, Set<Tick> ticks) {}

    Set<Tick> on(AuditResult result) {
        Path file = store.folder().resolve(FILE);
        try {
            Stored stored = Files.exists(file) ? JSON.readValue(file.toFile(), Stored.class) : null;
            return stored != null && stored.list() == listOf(result) ? stored.ticks() : Set.of();
        } catch (JacksonException damaged) {
            // Ticks can be made again, and nothing follows from them.
            return Set.of();
        } catch (IOException unreadable) {
            throw new UnavailableException("cannot read " + file, unreadable);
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
            String json = JSON.valueToTree(new Stored(listOf(result), ticks)).toString();
            return store.saveForOwner(FILE, json.getBytes(UTF_8));
        });
    }

    private static int listOf(AuditResult result) {
        return result.rows().stream()
                .filter(row -> row.reason() != Reason.CAME_BACK)
                .map(row -> row.key().text())
                .toList()
                .hashCode();
    }
}
