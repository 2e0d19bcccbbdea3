package io.feedaudit.result;

import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;

/** Why no later run will settle a kept feed, the most pressing first. */
public enum Need {
    TAKEN_OVER("Taken over", "Drop it if that is a stranger's feed, or keep it as it now is."),
    NOT_ARRIVED("Missing from your list", "Import it or run apply. If you no longer want it, drop it."),
    CAME_BACK("Came back", "Subscribe again, or let apply put it back."),
    PERHAPS_BACK("Perhaps back", "Keep it if that is your feed, and apply will put it back. If not, drop it."),
    MISREAD("Address may be misread", "Save the list as UTF-8, and audit it again."),
    MOVED_TO_A_DROP(
            "Moved to an address that you gave up", "Drop this one too, or clear your decision on the other address."),
    SUGGESTION("Perhaps moved", "If that is the right feed, use its address."),
    ENDED("Has ended", "Read the notice, and drop the feed unless it will go on."),
    UNKNOWN_ANSWER(
            "Unknown answer",
            "The site may be dead, or may only keep this tool out. Drop the feed unless your reader still gets it."),
    DUPLICATE("Duplicate", "Drop one of the two."),
    MISTYPED("Not a web address", "Correct it in your list, unless your reader understands it."),
    /** It works, but the reader holds it as dead. */
    SET_ASIDE("Works again", "Bring it back there; if apply set it aside, the next apply does that."),
    /** It works, but the reader has stopped asking. */
    GIVEN_UP("Reader gave up", "Enable or refresh it there."),
    UNREAD(
            "Not working for " + Plain.span(Policy.UNREAD_AFTER),
            "Keep it if your reader still gets it, and drop it if not."),
    /** This tool has been kept out from the start. */
    NEVER_READ("Could not be read from here", "Keep it if your reader still gets it, and drop it if not."),
    NONE("", "");

    private final String label;
    private final String advice;

    Need(String label, String advice) {
        this.label = label;
        this.advice = advice;
    }

    public String label() {
        return label;
    }

    public String advice() {
        return advice;
    }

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
            case NOT_ARRIVED -> row.listed().absent() && reason != Reason.CAME_BACK;
            case CAME_BACK -> reason == Reason.CAME_BACK && row.isWanted();
            case PERHAPS_BACK -> verdict.has(Note.Sign.OTHER_TITLE);
            case MISREAD -> verdict.has(Note.Sign.SPELLING_GUESSED);
            case MOVED_TO_A_DROP -> verdict.has(Note.Sign.LEADS_TO_A_DROP);
            case SUGGESTION -> verdict.suggestion() != null;
            case ENDED -> reason == Reason.ENDED;
            case UNKNOWN_ANSWER -> verdict.has(Note.Sign.LEFT_TO_THE_USER);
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
