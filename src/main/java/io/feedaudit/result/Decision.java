package io.feedaudit.result;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.verdict.Action;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The user's last word on one feed.
 *
 * @param newAddress set for a replacement, and only then
 * @param asDuplicate a drop that holds only while another subscription gives that feed
 */
public record Decision(FeedKey key, Action action, @Nullable Address newAddress, String note, boolean asDuplicate) {
    public Decision(FeedKey key, Action action, @Nullable Address newAddress, String note) {
        this(key, action, newAddress, note, false);
    }

    public static Decision droppingDuplicate(FeedKey key) {
        return new Decision(key, Action.DROP, null, "", true);
    }

    /** Whether both have the same effect. */
    public boolean agreesWith(@Nullable Decision other) {
        return other != null
                && action == other.action
                && asDuplicate == other.asDuplicate
                && Objects.equals(newAddress, other.newAddress);
    }
}
