package io.feedaudit.evidence;

import io.feedaudit.text.Plain;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How the user's reader fetches one feed, and how that has been going. Empty strings mean not set.
 *
 * @param login {@code user:password}
 * @param ownRoute the reader uses a proxy, POST or headers of its own, or accepts any certificate, so it may reach what this tool cannot
 * @param delivers the reader is getting entries from it, or failed to say that it is not
 * @param setAside the reader holds it as a dead feed, so its failing is no news
 * @param attributes the reader's own attributes of the outline in its export, which a cleaned list must keep; some are secrets
 * @param alias an address that the reader takes for one that it has, so that this feed cannot be moved there
 * @param lastEntry when its newest entry arrived, if only that shows that it delivers; 1970 if the reader did not say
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
        String alias,
        @Nullable Instant lastEntry) {
    public static final ReaderSettings NONE = new ReaderSettings("", "", "", false, false, 0, false, false);

    /** The attribute with the headers that the reader sends, a line each. FreshRSS's is the only one that OPML has for them. */
    public static final String HEADERS = "frss:CURLOPT_HTTPHEADER";

    /** Miniflux's default limit, after which it stops polling. */
    private static final int ERROR_LIMIT = 3;

    private static final Set<String> SECRET_ATTRIBUTES =
            Set.of("frss:CURLOPT_COOKIE", HEADERS, "frss:CURLOPT_POSTFIELDS");

    public ReaderSettings(
            String login,
            String cookie,
            String userAgent,
            boolean ownRoute,
            boolean disabled,
            int errors,
            boolean delivers,
            boolean setAside) {
        this(login, cookie, userAgent, ownRoute, disabled, errors, delivers, setAside, Map.of(), "", null);
    }

    public ReaderSettings withDelivers(boolean other) {
        return new ReaderSettings(
                login, cookie, userAgent, ownRoute, disabled, errors, other, setAside, attributes, alias, lastEntry);
    }

    public ReaderSettings withLastEntry(Instant arrived) {
        return new ReaderSettings(
                login, cookie, userAgent, ownRoute, disabled, errors, true, setAside, attributes, alias, arrived);
    }

    public ReaderSettings withSetAside(boolean other) {
        return new ReaderSettings(
                login, cookie, userAgent, ownRoute, disabled, errors, delivers, other, attributes, alias, lastEntry);
    }

    public ReaderSettings withAlias(String other) {
        return new ReaderSettings(
                login, cookie, userAgent, ownRoute, disabled, errors, delivers, setAside, attributes, other, lastEntry);
    }

    public ReaderSettings withoutSecrets() {
        Map<String, String> harmless = new LinkedHashMap<>(attributes);
        harmless.keySet().removeAll(SECRET_ATTRIBUTES);
        return new ReaderSettings(
                "", "", userAgent, ownRoute, disabled, errors, delivers, setAside, harmless, alias, lastEntry);
    }

    /** By their names in small letters. Any of them may be a secret. */
    public Map<String, String> headers() {
        return headersIn(attributes);
    }

    public static Map<String, String> headersIn(Map<String, String> attributes) {
        Map<String, String> headers = new LinkedHashMap<>();
        attributes
                .getOrDefault(HEADERS, "")
                .lines()
                .map(line -> line.split(":", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> headers.put(
                        parts[0].strip().toLowerCase(Locale.ROOT),
                        Plain.line(parts[1]).strip()));
        return headers;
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
