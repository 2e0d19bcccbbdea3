package io.feedaudit.store.run;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Verdict;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What a feed asks of the user. Every output sorts the feeds into these. */
public enum Group {
    DROP("Drop"),
    REPLACE("Replace"),
    /** No later run will settle it. */
    NEEDS_YOU("Needs you"),
    /** It fails now, and later runs will tell. */
    WAITING("Waiting"),
    SILENT("Silent"),
    FINE("Fine");

    private static final Set<Reason> FOR_A_PERSON =
            EnumSet.of(Reason.TAKEN_OVER, Reason.ENDED, Reason.CAME_BACK, Reason.INVALID_URL);

    private final String heading;

    Group(String heading) {
        this.heading = heading;
    }

    public String heading() {
        return heading;
    }

    /** As in the column {@code group}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** For a feed that is kept, and on which the user has not decided. */
    static Group ofKept(Listed listed, Checked checked) {
        Verdict verdict = checked.verdict();
        Reason reason = verdict.reason();
        boolean fails = reason.weight() != Reason.Weight.WORKING;
        boolean readersOwn = Subscription.of(listed.key().text()).isReadersOwn();
        if (readersOwn
                || verdict.has(Note.Sign.DISABLED_BY_USER)
                || (listed.setAside() && (fails || verdict.duplicateOf() != null))) {
            return FINE;
        }
        boolean neverGotIn = (reason == Reason.BLOCKED || reason == Reason.TLS_ERROR) && checked.lastWorked() == null;
        if (FOR_A_PERSON.contains(reason)
                || neverGotIn
                || listed.setAside()
                || verdict.suggestion() != null
                || verdict.duplicateOf() != null
                || Stream.of(Note.Sign.UNREAD, Note.Sign.SPELLING_GUESSED, Note.Sign.READER_GAVE_UP)
                        .anyMatch(verdict::has)) {
            return NEEDS_YOU;
        }
        if (fails) {
            return verdict.has(Reprieve.READER_GETS_IT) ? FINE : WAITING;
        }
        return reason == Reason.STALE || reason == Reason.EMPTY ? SILENT : FINE;
    }
}
