package io.feedaudit.result;

import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;

/** Why no later run will settle a kept feed, the most pressing first. */
public enum Need {
    TAKEN_OVER,
    CAME_BACK,
    /** Its address may have been misread. */
    MISREAD,
    SUGGESTION,
    ENDED,
    DUPLICATE,
    MISTYPED,
    /** It works, but the reader holds it as dead. */
    SET_ASIDE,
    /** It works, but the reader has stopped asking. */
    GIVEN_UP,
    UNREAD,
    /** This tool has been kept out from the start. */
    NEVER_READ,
    NONE;

    /** 0 for the most pressing. */
    @SuppressWarnings("EnumOrdinal") // The order is the meaning.
    int rank() {
        return ordinal();
    }

    static Need of(Row row) {
        for (Need need : values()) {
            if (need.holds(row)) {
                return need;
            }
        }
        return NONE;
    }

    private boolean holds(Row row) {
        Verdict verdict = row.verdict();
        Reason reason = verdict.reason();
        return switch (this) {
            case TAKEN_OVER -> reason == Reason.TAKEN_OVER;
            case CAME_BACK -> reason == Reason.CAME_BACK;
            case MISREAD -> verdict.has(Note.Sign.SPELLING_GUESSED);
            case SUGGESTION -> verdict.suggestion() != null;
            case ENDED -> reason == Reason.ENDED;
            case DUPLICATE -> row.isDuplicate();
            case MISTYPED -> reason == Reason.INVALID_URL;
            case SET_ASIDE -> row.listed().setAside();
            case GIVEN_UP -> verdict.has(Note.Sign.READER_GAVE_UP);
            case UNREAD -> verdict.has(Note.Sign.UNREAD);
            case NEVER_READ ->
                (reason == Reason.BLOCKED || reason == Reason.TLS_ERROR)
                        && row.checked().lastWorked() == null;
            case NONE -> false;
        };
    }
}
