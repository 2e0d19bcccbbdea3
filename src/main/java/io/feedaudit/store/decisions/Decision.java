package io.feedaudit.store.decisions;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.verdict.Action;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The user's last word on one feed.
 *
 * @param newAddress set for a replacement, and only then
 */
public record Decision(FeedKey key, Action action, @Nullable Address newAddress, String note) {
    /** Whether both have the same effect. */
    public boolean agreesWith(@Nullable Decision other) {
        return other != null && action == other.action && Objects.equals(newAddress, other.newAddress);
    }
}
