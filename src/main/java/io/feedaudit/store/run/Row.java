package io.feedaudit.store.run;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import io.feedaudit.verdict.Reason;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One feed of a run, with the user's last word on it.
 *
 * @param merged its new address is in its folder already, so the cleaned list leaves it out
 * @param change since the run before
 */
public record Row(
        Listed listed,
        Checked checked,
        @Nullable Decision decision,
        boolean merged,
        @Nullable Change change) {
    public Row(Listed listed, Checked checked) {
        this(listed, checked, null, false, null);
    }

    public FeedKey key() {
        return listed.key();
    }

    /** What to call it in one line. */
    public String name() {
        return Plain.line(listed.title().isEmpty() ? Plain.cut(key().text(), 200) : Plain.cut(listed.title(), 60));
    }

    public Action action() {
        return decision != null ? decision.action() : checked.action();
    }

    public Reason reason() {
        return checked.reason();
    }

    public @Nullable Address newAddress() {
        return decision != null ? decision.newAddress() : checked.newAddress();
    }

    public Group group() {
        return switch (action()) {
            case DROP -> Group.DROP;
            case REPLACE -> Group.REPLACE;
            case KEEP -> decision == null && checked.needsALook() ? Group.LOOK : Group.FINE;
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
        return reason() == Reason.TAKEN_OVER ? Integer.MAX_VALUE : checked.strikes();
    }

    /** What is left to do, as a clause. */
    public String advice() {
        if (merged) {
            return "that address is already in the same folder, so remove this entry";
        }
        return decision != null ? "you decided to " + decision.action().word() + " it" : checked.advice();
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

    public String suggestionLink() {
        return linkTo(checked.suggestion());
    }

    /** Empty if following it would hand a token to another site. */
    public String archiveLink() {
        String link = link();
        return link.isEmpty() || TokenMask.holdsToken(link) ? "" : "https://web.archive.org/web/*/" + link;
    }

    public Finding finding() {
        return new Finding(
                key(),
                listed.title(),
                action(),
                reason().word(),
                newAddress(),
                checked.redirects(),
                checked.finalUrl(),
                decision != null);
    }

    private static String linkTo(@Nullable Address address) {
        return address == null ? "" : address.withoutLogin();
    }
}
