package io.feedaudit.verdict.rules;

import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.succession.AssessedCandidate;
import io.feedaudit.verdict.succession.Candidate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A verdict's decision, before the feed's past is brought up to date. */
record Ruling(
        Action action,
        Reason reason,
        List<Note> notes,
        @Nullable Candidate replacement,
        @Nullable Candidate suggestion) {
    static Ruling keep(Reason reason, Note... notes) {
        return new Ruling(Action.KEEP, reason, List.of(notes), null, null);
    }

    static Ruling drop(Reason reason) {
        return new Ruling(Action.DROP, reason, List.of(), null, null);
    }

    static Ruling replace(Reason reason, AssessedCandidate successor) {
        return new Ruling(
                Action.REPLACE,
                reason,
                Stream.<Note>ofNullable(successor.proof()).toList(),
                successor.candidate(),
                null);
    }

    Ruling noting(boolean holds, Note note) {
        return holds
                ? new Ruling(
                        action,
                        reason,
                        Stream.concat(notes.stream(), Stream.of(note)).toList(),
                        replacement,
                        suggestion)
                : this;
    }

    /** {@code otherwise} says what is missing where nothing speaks against it. */
    Ruling suggesting(AssessedCandidate successor, Note otherwise) {
        Note why = successor.objections().isEmpty()
                ? otherwise
                : successor.objections().get(0);
        return new Ruling(action, reason, notes, null, successor.candidate()).noting(true, why);
    }
}
