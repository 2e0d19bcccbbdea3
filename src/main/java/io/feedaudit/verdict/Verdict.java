package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the audit makes of one subscription. The user's decision comes later.
 *
 * @param newAddress set for a replacement, and only then
 * @param duplicateOf an earlier subscription that gives the same feed
 * @param dropsAt the earliest time at which it is dropped, or with an unknown answer left to the user, if it goes on failing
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

    public Gist gist() {
        return new Gist(
                action,
                reason,
                has(Note.Sign.UNREAD),
                suggestion != null && reason != Reason.DOUBTFUL_MOVE,
                has(Note.Sign.LEFT_TO_THE_USER));
    }

    /** Whether a reader that asks the address gets the publication's entries, if it has any. */
    public boolean deliversItsFeed() {
        return reason.weight() == Reason.Weight.WORKING
                && !reason.isAnothersFeed()
                && !has(Note.Sign.LOST_ENTRIES)
                && !has(Note.Sign.ERROR_STATUS);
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

    public Verdict leadingTo(Address other) {
        return new Verdict(action, reason, notes, other, suggestion, duplicateOf, dropsAt);
    }

    public Verdict droppingAt(Instant time) {
        return new Verdict(action, reason, notes, newAddress, suggestion, duplicateOf, time);
    }

    public Verdict asDuplicateOf(FeedKey original) {
        return new Verdict(action, reason, notes, newAddress, suggestion, original, dropsAt);
    }
}
