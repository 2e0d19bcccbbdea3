package io.feedaudit.apply.reader;

import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.text.Plain;
import java.util.List;

/**
 * One call that changes a reader. Journals store it under these names.
 *
 * @param feed as it was before
 * @param url the address that it sets or subscribes to; for a feed that goes, the one that takes its place, or empty
 * @param folders where a feed is brought back or subscribed
 * @param stars how many of its entries are starred
 */
public record ReaderCall(Kind kind, FeedSnapshot feed, String url, List<String> folders, String reason, int stars) {
    static final int STARS_UNKNOWN = -1;

    public enum Kind {
        CHANGE_ADDRESS,
        SUBSCRIBE,
        /** Makes a deleted subscription again. */
        RESTORE,
        SET_ASIDE,
        BRING_BACK,
        DELETE
    }

    boolean removes() {
        return kind == Kind.SET_ASIDE || kind == Kind.DELETE;
    }

    boolean adds() {
        return kind == Kind.SUBSCRIBE || kind == Kind.RESTORE;
    }

    Target.Effect effect() {
        return switch (kind) {
            case RESTORE, BRING_BACK -> Target.Effect.ADDS;
            case CHANGE_ADDRESS, SUBSCRIBE -> Target.Effect.READDRESSES;
            case SET_ASIDE, DELETE -> url.isEmpty() ? Target.Effect.REMOVES : Target.Effect.READDRESSES;
        };
    }

    /** The address that it {@link #adds}. */
    String added() {
        return kind == Kind.RESTORE ? feed.url() : url;
    }

    String words(ReaderKind reader) {
        String address = feed.key().text();
        boolean disables = reader.setsAsideByDisabling();
        String action = switch (kind) {
            case CHANGE_ADDRESS -> "change " + address + " to " + Passwords.mask(url);
            case SUBSCRIBE -> "subscribe to " + Passwords.mask(url);
            case RESTORE -> "subscribe again to " + address;
            case SET_ASIDE -> (disables ? "disable " : "move to \"" + ReaderKind.DEAD_FOLDER + "\" ") + address;
            case BRING_BACK ->
                (disables
                                ? "enable "
                                : folders.isEmpty()
                                        ? "take out of \"" + ReaderKind.DEAD_FOLDER + "\" "
                                        : "move back to \"" + String.join("; ", folders) + "\" ")
                        + address;
            case DELETE -> "delete " + address;
        };
        String starred = adds() ? "" : ", " + starWords(stars);
        return Target.titled(feed.title(), action + " (" + reason + starred + ")");
    }

    static String starWords(int stars) {
        return stars == STARS_UNKNOWN ? "stars unknown" : Plain.count(stars, "star");
    }
}
