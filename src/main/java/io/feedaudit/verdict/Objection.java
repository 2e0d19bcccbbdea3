package io.feedaudit.verdict;

import io.feedaudit.verdict.succession.ObjectionRules;

/** Why a new address is only suggested. {@link ObjectionRules} holds the rule for each. */
public enum Objection implements Note {
    INSECURE,
    LOSES_LOGIN,
    EXPIRES,
    COMMENTS,
    WIDER,
    EMPTY,
    OLDER,
    CATCH_ALL,
    STRANGER;

    /** Whether the doubt is about which feed it is, rather than about its address. */
    public boolean doubtsIdentity() {
        return this != INSECURE && this != LOSES_LOGIN && this != EXPIRES;
    }
}
