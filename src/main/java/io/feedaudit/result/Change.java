package io.feedaudit.result;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * How a feed differs from what was known of it.
 *
 * @param words what happened, as in "newly failing" or "gone quiet"
 * @param before null if nothing was known
 */
public record Change(String words, @Nullable Verdict before) {
    /** Null if there is nothing to tell. What the user has dealt with is no news. */
    public static @Nullable Change since(@Nullable Verdict before, Row row) {
        Verdict was = requireNonNullElse(before, Verdict.FINE);
        boolean lostSuggestion = was.words().equals(row.verdict().words() + " suggested");
        return lostSuggestion || was.words().equals(row.verdict().words()) || isDealtWith(was, row)
                ? null
                : new Change(words(was, row), before);
    }

    private static boolean isDealtWith(Verdict was, Row row) {
        Decision decision = row.decision();
        if (decision == null) {
            // Newsboat's query: and exec: are no addresses, and are meant that way.
            boolean readersOwn = Subscription.of(row.key().text()).isReadersOwn();
            boolean putBack = was.reason() == Reason.CAME_BACK && row.reason() == Reason.OK;
            return readersOwn
                    || putBack
                    || row.verdict().has(Note.Sign.DISABLED_BY_USER)
                    || (row.listed().setAside() && row.reason().weight() != Reason.Weight.WORKING);
        }
        boolean acceptedTakeover = was.reason() == Reason.TAKEN_OVER && row.reason() == Reason.OK;
        return decision.action() != Action.KEEP || was.reason() == row.reason() || acceptedTakeover;
    }

    private static String words(Verdict was, Row row) {
        Reason reason = row.reason();
        if (row.action() != Action.KEEP && was.action() != row.action()) {
            return row.action() == Action.DROP ? "found dead" : "moved";
        }
        if (reason == Reason.TAKEN_OVER) {
            return "taken over";
        }
        if (reason == Reason.ENDED && was.reason() != reason) {
            return "ended";
        }
        if (reason == Reason.CAME_BACK) {
            return "came back";
        }
        if (row.verdict().has(Note.Sign.UNREAD) && !was.has(Note.Sign.UNREAD)) {
            return "unread for " + Plain.span(Policy.UNREAD_AFTER);
        }
        if (reason == was.reason() && row.verdict().suggestion() != null) {
            return "perhaps moved";
        }
        Reason earlier = was.reason();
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
            case STALE -> "gone quiet";
            case MALFORMED -> "now with errors";
            case RATE_LIMITED -> "asked to slow down";
            case ROBOTS -> "now closed to robots";
            case INVALID_URL -> "not checked";
            case DOUBTFUL_MOVE -> "redirected doubtfully";
            case TEMPORARY_REDIRECT -> "redirected for now";
            default -> "now " + reason.word().replace('_', ' ');
        };
    }
}
