package io.feedaudit.evidence;

/** Where a request may go. It keeps strangers from steering requests into the user's own network. */
public enum Reach {
    /** The user, or a local host, named the address. */
    ANYWHERE,
    /** A public host named it. */
    PUBLIC_ONLY;

    public static Reach namedBy(boolean localHost) {
        return localHost ? ANYWHERE : PUBLIC_ONLY;
    }
}
