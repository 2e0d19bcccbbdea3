package io.feedaudit.store.run;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.store.decisions.Decision;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a feed differs from what was known of it.
 *
 * @param words what happened, as in "newly failing" or "now stale"
 * @param before null if nothing was known
 */
public record Change(String words, @Nullable Standing before) {
    /** Null if there is nothing to tell. What the user has dealt with is no news. */
    public static @Nullable Change since(@Nullable Standing before, Row row) {
        Standing was = requireNonNullElse(before, Standing.FINE);
        return was.equals(row.checked().standing()) || isDealtWith(was, row)
                ? null
                : new Change(words(was, row), before);
    }

    private static boolean isDealtWith(Standing was, Row row) {
        Decision decision = row.decision();
        if (decision == null) {
            // Newsboat's query: and exec: are no addresses, and are meant that way.
            boolean readersOwn =
                    row.reason() == Reason.INVALID_URL && !row.checked().needsALook();
            return readersOwn || (row.listed().setAside() && row.reason().weight() != Reason.Weight.WORKING);
        }
        boolean acceptedTakeover = was.reason().equals(Reason.TAKEN_OVER.word()) && row.reason() == Reason.OK;
        return decision.action() != Action.KEEP
                || was.reason().equals(row.reason().word())
                || acceptedTakeover;
    }

    private static String words(Standing was, Row row) {
        Reason reason = row.reason();
        if (row.action() != Action.KEEP && !was.action().equals(row.action().word())) {
            return row.action() == Action.DROP ? "newly dropped" : "moved";
        }
        if (reason == Reason.TAKEN_OVER) {
            return "taken over";
        }
        Reason earlier = Stream.of(Reason.values())
                .filter(one -> one.word().equals(was.reason()))
                .findFirst()
                .orElse(Reason.OK);
        if (reason.strikes()) {
            return earlier.strikes() ? "failing in another way" : "newly failing";
        }
        if (reason.weight() == Reason.Weight.WORKING
                && earlier.weight() != Reason.Weight.WORKING
                && reason != Reason.REDISCOVERED) {
            return "recovered";
        }
        return switch (reason) {
            case OK -> "fine again";
            case ROBOTS -> "now closed to robots";
            case INVALID_URL -> "not checked";
            case DOUBTFUL_MOVE -> "redirected doubtfully";
            case TEMPORARY_REDIRECT -> "redirected for now";
            default -> "now " + reason.word().replace('_', ' ');
        };
    }
}
