package io.feedaudit.result;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One feed of a run: the audit's verdict, and the user's decision if it holds.
 */
public record Row(
        ListedFeed listed,
        CheckResult checked,
        Verdict verdict,
        @Nullable Decision decision,
        Copy copy) {
    /** What the other subscriptions mean for this one. */
    public enum Copy {
        AS_AUDITED,
        /** It was a duplicate, but the one that it repeats is to be dropped, and no other stands in. */
        LAST,
        /** It is dropped as a duplicate of itself, so one of its entries stays. */
        THINNED,
        /** The list has its new address already. */
        MERGED
    }

    public Row(ListedFeed listed, CheckResult checked, Verdict verdict) {
        this(listed, checked, verdict, null, Copy.AS_AUDITED);
    }

    public Row as(Copy other) {
        return new Row(listed, checked, verdict, decision, other);
    }

    /** Whether it could go and leave its feed in the list, by the audit. */
    public boolean hasACopy() {
        return verdict.duplicateOf() != null || listed.repeated();
    }

    boolean isDuplicate() {
        return listed.repeated() || (verdict.duplicateOf() != null && copy != Copy.LAST);
    }

    public FeedKey key() {
        return listed.key();
    }

    /** What to call it in one line. */
    public String name() {
        return Plain.line(Plain.cut(
                TokenMask.mask(listed.title().isEmpty() ? key().text() : listed.title()),
                listed.title().isEmpty() ? 200 : 60));
    }

    /** The same for all subscriptions that give one feed. */
    public FeedKey original() {
        return requireNonNullElse(verdict.duplicateOf(), key());
    }

    public Action action() {
        return decision != null ? decision.action() : verdict.action();
    }

    public Reason reason() {
        return verdict.reason();
    }

    public @Nullable Address newAddress() {
        return decision != null ? decision.newAddress() : verdict.newAddress();
    }

    public Group group() {
        if (listed.absent()) {
            return decision == null ? Group.NEEDS_YOU : action() == Action.REPLACE ? Group.REPLACE : Group.FINE;
        }
        return switch (action()) {
            case DROP -> Group.DROP;
            case REPLACE -> Group.REPLACE;
            case KEEP -> copy == Copy.THINNED ? Group.DROP : decision == null ? Group.ofKept(this) : Group.FINE;
        };
    }

    /** Whether it belongs in {@code dead_feeds.csv}. */
    public boolean isDead() {
        return decision == null && checked.dead() && !listed.setAside() && !listed.absent();
    }

    /** Whether the user has yet to deal with it. */
    public boolean isOpen() {
        return group() != Group.FINE && decision == null && copy != Copy.THINNED && !isSetAsideForGood();
    }

    /** The reader has set it aside, and nothing speaks for bringing it back. */
    public boolean isSetAsideForGood() {
        return listed.setAside() && action() != Action.KEEP;
    }

    /** The higher, the sooner a person should see it, since long lists are cut. */
    public int urgency() {
        if (group() == Group.FINE) {
            return 0;
        }
        if (!isOpen()) {
            return -1;
        }
        return need() == Need.NONE ? checked.strikes() : Integer.MAX_VALUE - need().rank();
    }

    public Need need() {
        return group() == Group.NEEDS_YOU ? Need.of(this) : Need.NONE;
    }

    /** The newest post that any run saw. */
    public @Nullable Instant lastKnownPost() {
        FeedPreview known = checked.known();
        return checked.lastPost() == null && known != null ? known.newestPost() : checked.lastPost();
    }

    public boolean isDroppedAsDuplicate() {
        return decision != null && decision.asDuplicate();
    }

    /** Whether the list is to have it, at its own address or a new one. A feed that may have come back waits for the user. */
    public boolean isWanted() {
        boolean inDoubt =
                reason() == Reason.CAME_BACK && (verdict.suggestion() != null || verdict.has(Note.Sign.OTHER_TITLE));
        return action() != Action.DROP && (decision != null || !inDoubt);
    }
}
