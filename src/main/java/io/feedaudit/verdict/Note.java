package io.feedaudit.verdict;

import java.util.stream.Stream;

/** One fact that a verdict has to tell, beyond its reason. The reports put it into words, and a run is stored with its name. */
public sealed interface Note permits Reprieve, Objection, Proof, Note.Sign {
    String name();

    static Note named(String name) {
        return Stream.<Note[]>of(Sign.values(), Reprieve.values(), Objection.values(), Proof.values())
                .flatMap(Stream::of)
                .filter(note -> note.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no such note: " + name));
    }

    enum Sign implements Note {
        /** The feed came with a status that readers may refuse. */
        ERROR_STATUS,
        ALSO_STALE,
        /** It is not stale yet, but has been silent far longer than it ever was. */
        OFF_RHYTHM,
        /** It is a page that works, in a list that does not call it a feed. */
        A_LINK,
        /** It is stale by its unchanged entries, whatever their dates say. */
        FROZEN,
        /** History knows it with entries. */
        LOST_ENTRIES,
        /** It has not worked for {@link Policy#UNREAD_AFTER}. */
        UNREAD,
        /** Its publisher says that no more entries will come. */
        COMPLETE,
        /** Many feeds of its platform have failed alike. */
        OUTAGE,
        /** Its answer may be a wall that no table knows, so it will never be dropped for that. */
        UNKNOWN_ANSWER,
        /** Such an answer has lasted for as long as a drop takes. */
        LEFT_TO_THE_USER,
        /** Only its suggestion keeps it from being dropped. */
        WOULD_BE_DROPPED,
        /** It works, but is disabled or set aside in the reader. */
        DISABLED_IN_READER,
        /** It would be dropped or replaced, but the user has disabled it in the reader and so dealt with it. */
        DISABLED_BY_USER,
        /** It would be dropped or replaced, but its address may have been misread. */
        SPELLING_GUESSED,
        /** It would be dropped or replaced, but an entry with another password is kept. */
        SHARES_ITS_ADDRESS,
        READER_GAVE_UP,
        SEARCH_CUT_OFF,
        /** It came back, but its title has nothing in common with the list's, and history cannot vouch for it. */
        OTHER_TITLE,
        /** It would be replaced, but the new address is to be dropped, or is to be replaced by this one. */
        LEADS_TO_A_DROP,
        /** An earlier run had a suggestion or a replacement, and this one has not found it again. */
        SUGGESTION_MISSED,
        /** Nothing shows that the suggestion is the same publication. */
        UNPROVEN,
        /** The suggestion has the title, but not the entries that history knows. */
        AWAITS_ENTRIES,
        /** The old address fails in a way that may pass. */
        AWAITS_STRIKES,
        /** The suggestion goes on where this feed has stopped, or cannot be read. */
        GOES_ON_ELSEWHERE,
        /** Its newest entry says that it has moved, and leads to the suggestion. */
        FORWARDED
    }
}
