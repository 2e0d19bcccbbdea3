package io.feedaudit.plan;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import org.jspecify.annotations.Nullable;

/**
 * What is to become of one address of a list.
 *
 * @param row the feed that it is about
 * @param feed the subscription that the list has, or is to get
 * @param newAddress for a move, and for an addition under another address; its password may be masked
 */
public record Amendment(
        Kind kind, Row row, Subscription feed, @Nullable Address newAddress) {
    public enum Kind {
        DROP,
        MOVE,
        /** Of entries that differ in nothing, one stays. */
        THIN,
        ADD,
        /** The list has it, but out of use. */
        REVIVE
    }

    public FeedKey key() {
        return feed.key();
    }

    /** In the few words of a plan. */
    public String why() {
        if (row.decision() != null || kind == Kind.THIN) {
            return "Your decision";
        }
        if (kind == Kind.REVIVE) {
            return Need.SET_ASIDE.label();
        }
        return row.need() == Need.NOT_ARRIVED
                ? row.need().label()
                : row.reason().label();
    }
}
