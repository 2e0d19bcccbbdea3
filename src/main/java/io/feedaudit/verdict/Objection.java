package io.feedaudit.verdict;

/** Why a new address is only suggested. {@code ObjectionRules} holds the rule for each. */
public enum Objection implements Note {
    INSECURE(false),
    LOSES_LOGIN(false),
    EXPIRES(false),
    /** The old address wraps another or lies in the user's own network, and the new one goes around it. */
    BYPASSES(false),
    COMMENTS(true),
    WIDER(true),
    NARROWER(true),
    LOSES_MEDIA(true),
    OTHER_LANGUAGE(true),
    /** It has no entries, or only a notice. */
    EMPTY(true),
    OLDER(true),
    CATCH_ALL(true),
    STRANGER(true),
    /** A parameter may select what the feed holds, and neither the address nor known entries show that the find holds the same. */
    LOSES_PARAMETER(false),
    /** The home page still declares the old address. */
    STILL_DECLARED(false);

    private final boolean doubtsIdentity;

    Objection(boolean doubtsIdentity) {
        this.doubtsIdentity = doubtsIdentity;
    }

    /** Whether the doubt is about which feed it is, rather than about its address. */
    public boolean doubtsIdentity() {
        return doubtsIdentity;
    }
}
