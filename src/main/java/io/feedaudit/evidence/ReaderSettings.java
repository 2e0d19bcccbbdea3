package io.feedaudit.evidence;

/**
 * How the user's reader fetches one feed, and how that has been going. Empty strings mean not set.
 *
 * @param login {@code user:password}
 * @param ownRoute the reader uses a proxy or accepts any certificate, so it may reach what this tool cannot
 * @param delivers the reader is getting entries from it
 * @param setAside the reader holds it as a dead feed, so its failing is no news
 */
public record ReaderSettings(
        String login,
        String cookie,
        String userAgent,
        boolean ownRoute,
        boolean disabled,
        int errors,
        boolean delivers,
        boolean setAside) {
    public static final ReaderSettings NONE = new ReaderSettings("", "", "", false, false, 0, false, false);

    /** Miniflux's default limit, after which it stops polling. */
    private static final int ERROR_LIMIT = 3;

    public boolean givenUp() {
        return errors >= ERROR_LIMIT;
    }

    public boolean hasSecrets() {
        return !login.isEmpty() || !cookie.isEmpty();
    }

    @Override
    public String toString() {
        return "ReaderSettings";
    }
}
