package io.feedaudit.evidence;

import java.util.List;

/**
 * What all of a feed's entries show together.
 *
 * @param media one has audio or video
 * @param hash of every entry's id and title, in whatever order and whatever their dates; 0 if unknown
 * @param forwarding the addresses in the newest entry, if that says that the feed has moved
 */
public record EntryTraits(boolean media, Notice notice, long hash, Rhythm rhythm, List<String> forwarding) {
    public static final EntryTraits UNKNOWN = new EntryTraits(false, Notice.NONE, 0, Rhythm.UNKNOWN, List.of());

    /** What a feed says that holds nothing but a notice. Histories store the names. */
    public enum Notice {
        NONE,
        MOVED,
        DISCONTINUED,
        MEMBERSHIP_LAPSED,
        BRIDGE_ERROR
    }
}
