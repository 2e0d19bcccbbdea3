package io.feedaudit.result;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One feed of a run: the audit's verdict after the user's decision.
 *
 * @param merged its new address is in its folder already, so the cleaned list leaves it out
 * @param lastCopy it was a duplicate, but the subscription that it repeats is to be dropped, and no other stands in
 * @param change since the run before
 */
public record Row(
        ListedFeed listed,
        CheckResult checked,
        @Nullable Decision decision,
        boolean merged,
        boolean lastCopy,
        @Nullable Change change) {
    public Row(ListedFeed listed, CheckResult checked) {
        this(listed, checked, null, false, false, null);
    }

    public Row withChange(@Nullable Change other) {
        return new Row(listed, checked, decision, merged, lastCopy, other);
    }

    boolean isDuplicate() {
        return verdict().duplicateOf() != null && !lastCopy;
    }

    public FeedKey key() {
        return listed.key();
    }

    /** What to call it in one line. */
    public String name() {
        return Plain.line(listed.title().isEmpty() ? Plain.cut(key().text(), 200) : Plain.cut(listed.title(), 60));
    }

    /** The audit's own. */
    public Verdict verdict() {
        return checked.verdict();
    }

    /** The same for all subscriptions that give one feed. */
    public FeedKey original() {
        return requireNonNullElse(verdict().duplicateOf(), key());
    }

    public Action action() {
        return decision != null ? decision.action() : verdict().action();
    }

    public Reason reason() {
        return verdict().reason();
    }

    public @Nullable Address newAddress() {
        return decision != null ? decision.newAddress() : verdict().newAddress();
    }

    public Group group() {
        return switch (action()) {
            case DROP -> Group.DROP;
            case REPLACE -> Group.REPLACE;
            case KEEP -> decision == null ? Group.ofKept(this) : Group.FINE;
        };
    }

    /** Whether it belongs in {@code dead_feeds.csv}. */
    public boolean isDead() {
        return decision == null && checked.dead() && !listed.setAside();
    }

    /** Whether the user has yet to deal with it. */
    public boolean isOpen() {
        return group() != Group.FINE && decision == null && !isSetAsideForGood();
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

    /** What is left to do, in one sentence; empty if all is well. */
    public String advice() {
        return Advice.on(this);
    }

    /** What happened and what to do, in a sentence each; empty if all is well. */
    public String detail() {
        return (checked.finding() + " " + advice()).strip();
    }

    public Need need() {
        return group() == Group.NEEDS_YOU ? Need.of(this) : Need.NONE;
    }

    /** The day of the newest post that any run saw, or empty. */
    public String lastKnownPost() {
        FeedPreview known = checked.known();
        Instant newest = known == null ? null : known.newestPost();
        return checked.lastPost().isEmpty() && newest != null ? Plain.day(newest) : checked.lastPost();
    }

    /** Links come from parsed addresses only, which are always http or https. Empty if there is none. */
    public String link() {
        return linkTo(Address.parse(key().text()).orElse(null));
    }

    public String newLink() {
        return linkTo(newAddress());
    }

    /** Empty if following it would hand a token to another site. */
    public String archiveLink() {
        String link = link();
        return link.isEmpty() || TokenMask.holdsToken(link) ? "" : "https://web.archive.org/web/*/" + link;
    }

    /** In the few words of a plan. */
    public String why() {
        return decision != null ? "your decision" : reason().word();
    }

    public boolean isDroppedAsDuplicate() {
        return decision != null && decision.asDuplicate();
    }

    /** Whether it was removed as dead, and is to be put back. */
    public boolean returns() {
        return reason() == Reason.CAME_BACK && action() == Action.KEEP;
    }

    private static String linkTo(@Nullable Address address) {
        return address == null ? "" : address.withoutLogin();
    }
}
