package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Lead;
import org.jspecify.annotations.Nullable;

/** A verdict's decision, before the feed's past is brought up to date. */
record Ruling(
        Action action,
        Reason reason,
        String detail,
        @Nullable Address newAddress,
        @Nullable Address suggestion) {
    static Ruling keep(Reason reason, String detail) {
        return new Ruling(Action.KEEP, reason, detail, null, null);
    }

    static Ruling replace(Reason reason, String detail, Address newAddress) {
        return new Ruling(Action.REPLACE, reason, detail, newAddress, null);
    }

    Ruling adding(String clause) {
        return new Ruling(action, reason, detail.isEmpty() ? clause : detail + "; " + clause, newAddress, suggestion);
    }

    Ruling suggesting(@Nullable Lead lead) {
        return lead == null
                ? this
                : new Ruling(action, reason, detail, newAddress, lead.address())
                        .adding("see whether " + lead.address() + " is its successor");
    }
}
