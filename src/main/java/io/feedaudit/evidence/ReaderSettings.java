package io.feedaudit.evidence;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * How the user's reader fetches one feed, and how that has been going. Empty strings mean not set.
 *
 * @param login {@code user:password}
 * @param ownRoute the reader uses a proxy, POST or headers of its own, or accepts any certificate, so it may reach what this tool cannot
 * @param delivers the reader is getting entries from it, or failed to say that it is not
 * @param setAside the reader holds it as a dead feed, so its failing is no news
 * @param attributes the reader's own attributes of the outline in its export, which a cleaned list must keep; some are secrets
 * @param alias an address that the reader takes for one that it has, so that this feed cannot be moved there
 */
public record ReaderSettings(
        String login,
        String cookie,
        String userAgent,
        boolean ownRoute,
        boolean disabled,
        int errors,
        boolean delivers,
        boolean setAside,
        Map<String, String> attributes,
        String alias) {
    public static final ReaderSettings NONE = new ReaderSettings("", "", "", false, false, 0, false, false);

    /** Miniflux's default limit, after which it stops polling. */
    private static final int ERROR_LIMIT = 3;

    private static final Set<String> SECRET_ATTRIBUTES =
            Set.of("frss:CURLOPT_COOKIE", "frss:CURLOPT_HTTPHEADER", "frss:CURLOPT_POSTFIELDS");

    public ReaderSettings(
            String login,
            String cookie,
            String userAgent,
            boolean ownRoute,
            boolean disabled,
            int errors,
            boolean delivers,
            boolean setAside) {
        this(login, cookie, userAgent, ownRoute, disabled, errors, delivers, setAside, Map.of(), "");
    }

    public ReaderSettings withDelivers(boolean other) {
        return new ReaderSettings(
                login, cookie, userAgent, ownRoute, disabled, errors, other, setAside, attributes, alias);
    }

    public ReaderSettings withSetAside(boolean other) {
        return new ReaderSettings(
                login, cookie, userAgent, ownRoute, disabled, errors, delivers, other, attributes, alias);
    }

    public ReaderSettings withAlias(String other) {
        return new ReaderSettings(
                login, cookie, userAgent, ownRoute, disabled, errors, delivers, setAside, attributes, other);
    }

    public ReaderSettings withoutSecrets() {
        Map<String, String> harmless = new LinkedHashMap<>(attributes);
        harmless.keySet().removeAll(SECRET_ATTRIBUTES);
        return new ReaderSettings("", "", userAgent, ownRoute, disabled, errors, delivers, setAside, harmless, alias);
    }

    public boolean isOutOfUse() {
        return disabled || setAside;
    }

    public boolean givenUp() {
        return errors >= ERROR_LIMIT;
    }

    public boolean hasSecrets() {
        return !login.isEmpty()
                || !cookie.isEmpty()
                || attributes.keySet().stream().anyMatch(SECRET_ATTRIBUTES::contains);
    }

    @Override
    public String toString() {
        return "ReaderSettings";
    }
}
