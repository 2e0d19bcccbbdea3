package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the audit makes of one subscription. The user's decision comes later.
 *
 * @param newAddress set for a replacement, and only then
 * @param duplicateOf an earlier subscription that gives the same feed
 * @param dropsAt the earliest time at which it is dropped, if it goes on failing
 */
public record Verdict(
        Action action,
        Reason reason,
        List<Note> notes,
        @Nullable Address newAddress,
        @Nullable Address suggestion,
        @Nullable FeedKey duplicateOf,
        @Nullable Instant dropsAt) {
    /** What goes without saying. */
    public static final Verdict FINE = keep(Reason.OK);

    public static Verdict keep(Reason reason, Note... notes) {
        return new Verdict(Action.KEEP, reason, List.of(notes), null, null, null, null);
    }

    public static Verdict drop(Reason reason) {
        return new Verdict(Action.DROP, reason, List.of(), null, null, null, null);
    }

    public static Verdict replace(Reason reason, Address newAddress) {
        return new Verdict(Action.REPLACE, reason, List.of(), newAddress, null, null, null);
    }

    /** The reverse of {@link #words}. */
    public static Verdict ofWords(String words) {
        String[] parts = words.toUpperCase(Locale.ROOT).split(" ", -1);
        return new Verdict(
                Action.valueOf(parts[0]),
                Reason.valueOf(parts[1]),
                Stream.of(parts).skip(2).map(Note::named).toList(),
                null,
                null,
                null,
                null);
    }

    /** The part whose change is news, as in {@code keep blocked unread}. Histories store it. */
    public String words() {
        boolean suggested = has(Note.Sign.SUGGESTED) || (suggestion != null && reason != Reason.DOUBTFUL_MOVE);
        return action.word() + " " + reason.word() + (has(Note.Sign.UNREAD) ? " unread" : "")
                + (suggested ? " suggested" : "");
    }

    public boolean has(Note note) {
        return notes.contains(note);
    }

    /** The address that deciding to replace the feed would accept. */
    public @Nullable Address offer() {
        return newAddress != null ? newAddress : suggestion;
    }

    public Verdict noting(boolean holds, Note note) {
        return holds
                ? new Verdict(
                        action,
                        reason,
                        Stream.concat(notes.stream(), Stream.of(note)).toList(),
                        newAddress,
                        suggestion,
                        duplicateOf,
                        dropsAt)
                : this;
    }

    /** Kept, whatever it was: a feed with a suggestion is never dropped unasked. */
    public Verdict suggesting(@Nullable Address address, Note why) {
        return new Verdict(Action.KEEP, reason, notes, null, address, duplicateOf, null).noting(true, why);
    }

    public Verdict droppingAt(Instant time) {
        return new Verdict(action, reason, notes, newAddress, suggestion, duplicateOf, time);
    }

    public Verdict asDuplicateOf(FeedKey original) {
        return new Verdict(action, reason, notes, newAddress, suggestion, original, dropsAt);
    }
}
