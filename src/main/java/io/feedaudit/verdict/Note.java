package io.feedaudit.verdict;

import java.time.Instant;

/** One fact that a verdict has to tell, beyond its reason. The reports put it into words. */
public sealed interface Note permits Reprieve, Objection, Proof, Note.Sign, Note.Strike, Note.Grace {
    /** The feed stays until its strikes run out. */
    record Strike(int number, int of) implements Note {}

    /** Its platform has had an outage, so it stays at least this long. */
    record Grace(Instant until) implements Note {}

    enum Sign implements Note {
        /** The feed came with a status that readers may refuse. */
        ERROR_STATUS,
        ALSO_STALE,
        ENDED,
        DISABLED_IN_READER,
        READER_GAVE_UP,
        SEARCH_CUT_OFF,
        /** Nothing shows that the suggestion is the same publication. */
        UNPROVEN,
        /** The suggestion has the title, but not the entries that history knows. */
        AWAITS_ENTRIES,
        /** The old address fails in a way that may pass. */
        AWAITS_STRIKES
    }
}
