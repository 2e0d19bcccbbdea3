package io.feedaudit.report;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a feed differs from what was known of it.
 *
 * @param words what happened, as in "newly failing" or "now silent"
 */
public record Change(Row row, String words) {
    /** Since the run that the result is measured from. On a first run everything is new, so there are none. */
    public static List<Change> in(AuditResult result) {
        return result.rows().stream().flatMap(row -> of(row, result).stream()).toList();
    }

    public static Optional<Change> of(Row row, AuditResult result) {
        return result.previousRun() == null
                ? Optional.empty()
                : since(row.checked().baseline(), row);
    }

    /** {@code before} is null if nothing was known. What the user has dealt with is no news. */
    public static Optional<Change> since(@Nullable Gist before, Row row) {
        Gist was = requireNonNullElse(before, Gist.FINE);
        Gist is = row.verdict().gist();
        boolean same = was.equals(is) || was.equals(new Gist(is.action(), is.reason(), is.unread(), true));
        return same || isDealtWith(was, row) ? Optional.empty() : Optional.of(new Change(row, words(was, is, row)));
    }

    private static boolean isDealtWith(Gist was, Row row) {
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

    private static String words(Gist was, Gist is, Row row) {
        Reason reason = is.reason();
        if (reason != Reason.CAME_BACK && row.action() != Action.KEEP && was.action() != row.action()) {
            return row.action() == Action.DROP ? "found dead" : "moved";
        }
        boolean speaksForItself = reason == Reason.TAKEN_OVER
                || reason == Reason.CAME_BACK
                || (reason == Reason.ENDED && was.reason() != reason);
        if (!speaksForItself && is.unread() && !was.unread()) {
            return "not working for " + Plain.span(Policy.UNREAD_AFTER);
        }
        if (!speaksForItself && reason == was.reason() && row.verdict().suggestion() != null) {
            return "perhaps moved";
        }
        if (reason == was.reason() && row.verdict().has(Note.Sign.LEFT_TO_THE_USER)) {
            return "left to you";
        }
        boolean recovered = was.reason().weight() != Reason.Weight.WORKING;
        String recovery =
                was.action() == Action.DROP ? "recovered, so subscribe again if you have unsubscribed" : "recovered";
        return switch (reason) {
            case TAKEN_OVER -> "taken over";
            case CAME_BACK -> "came back";
            case ENDED -> "ended";
            case OK -> recovered ? recovery : "fine again";
            case STALE -> recovered ? recovery : "now silent";
            case EMPTY -> recovered ? recovery : "now empty";
            case MALFORMED -> recovered ? recovery : "now with errors";
            case DOUBTFUL_MOVE -> recovered ? recovery : "redirected doubtfully";
            case TEMPORARY_REDIRECT -> recovered ? recovery : "redirected for now";
            case MOVED, ANNOUNCED, REDISCOVERED -> "moved";
            case GONE,
                    NOT_FOUND,
                    NO_SUCH_HOST,
                    UNREACHABLE,
                    PARKED,
                    TIMEOUT,
                    SERVER_ERROR,
                    TLS_ERROR,
                    NOT_A_FEED,
                    BAD_REDIRECT -> was.reason().strikes() ? "failing in another way" : "newly failing";
            case BLOCKED -> "now blocked";
            case RATE_LIMITED -> "asked to slow down";
            case ROBOTS -> "now closed to robots";
            case INVALID_URL -> "not checked";
        };
    }
}
