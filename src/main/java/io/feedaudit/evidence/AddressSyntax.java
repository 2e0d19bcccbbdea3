package io.feedaudit.evidence;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses addresses the forgiving way that browsers do; {@code java.net.URI} rejects or corrupts too many. */
final class AddressSyntax {
    private static final Set<String> FEED_SCHEMES =
            Set.of("feed", "rss", "itpc", "pcast", "podcast", "podcasts", "itms-pcast", "web+feed", "atom");
    private static final Set<String> NOT_USER_NAMES =
            Set.of("mailto", "query", "exec", "filter", "acct", "xmpp", "file");
    private static final Pattern LOGIN_THEN_HOST = Pattern.compile("[^/@\\s]*@[^/@\\s]+(/.*)?");

    private static final Pattern SCHEME = Pattern.compile("([A-Za-z][\\w+.-]*+):");
    private static final Pattern PORT = Pattern.compile("0*+(\\d{1,5})");
    private static final Pattern STARTS_WITH_PORT = Pattern.compile("\\d++(?:[/?#]|\\z)");

    private AddressSyntax() {}

    static @Nullable Address listed(String written) {
        String text = tidy(written);
        if (lacksScheme(text)) {
            Address guessed = absolute(true, text);
            // A lone word, or a path, is not a host.
            boolean plausible = guessed != null
                    && (text.startsWith("//") || !text.startsWith("/"))
                    && (guessed.host().indexOf('.') > 0
                            || guessed.host().equals("localhost")
                            || !guessed.hasDefaultPort());
            return plausible ? guessed : null;
        }
        return withScheme(text);
    }

    static boolean lacksScheme(String text) {
        String scheme = scheme(text);
        if (scheme.isEmpty()) {
            return true;
        }
        if (scheme.startsWith("http") && scheme.length() <= 5) {
            return false;
        }
        String rest = text.substring(scheme.length() + 1);
        return STARTS_WITH_PORT.matcher(rest).lookingAt()
                || (!FEED_SCHEMES.contains(scheme)
                        && !NOT_USER_NAMES.contains(scheme)
                        && LOGIN_THEN_HOST.matcher(rest).matches());
    }

    static @Nullable Address resolve(Address base, String written) {
        String reference = tidy(written);
        if (!scheme(reference).isEmpty()) {
            return withScheme(reference);
        }
        if (reference.length() > 1 && isSlash(reference.charAt(0)) && isSlash(reference.charAt(1))) {
            return absolute(base.secure(), reference);
        }
        if (reference.isEmpty()) {
            return base.withTarget(base.target());
        }
        String path = base.path();
        String prefix = isSlash(reference.charAt(0))
                ? ""
                : reference.startsWith("?") ? path : path.substring(0, path.lastIndexOf('/') + 1);
        return base.withTarget(target(prefix + reference));
    }

    private static @Nullable Address withScheme(String text) {
        String scheme = scheme(text);
        String rest = text.substring(scheme.length() + 1);
        if (scheme.equals("http") || scheme.equals("https")) {
            return absolute(scheme.equals("https"), rest);
        }
        if (!FEED_SCHEMES.contains(scheme) && !scheme.equals("feeds")) {
            return null;
        }
        String inner = rest.startsWith("//") ? rest.substring(2) : rest;
        String innerScheme = scheme(inner);
        return innerScheme.equals("http") || innerScheme.equals("https")
                ? withScheme(inner)
                : absolute(scheme.equals("feeds"), inner);
    }

    private static @Nullable Address absolute(boolean secure, String text) {
        int start = 0;
        while (start < text.length() && isSlash(text.charAt(start))) {
            start++;
        }
        int end = start;
        while (end < text.length() && !isSlash(text.charAt(end)) && text.charAt(end) != '?') {
            end++;
        }
        String authority = text.substring(start, end);
        int at = authority.lastIndexOf('@');
        String place = authority.substring(at + 1);
        int colon = place.lastIndexOf(':') > place.lastIndexOf(']') ? place.lastIndexOf(':') : place.length();
        String host = HostNames.toAscii(place.substring(0, colon));
        int port = colon + 1 >= place.length() ? Address.defaultPort(secure) : port(place.substring(colon + 1));
        if (host == null || port < 1 || port > 65535) {
            return null;
        }
        String login = at < 0 ? "" : PercentEncoding.encode(authority.substring(0, at), "");
        return new Address(secure, login, host, port, target(text.substring(end)), "");
    }

    private static int port(String digits) {
        Matcher port = PORT.matcher(digits);
        return port.matches() ? Integer.parseInt(port.group(1)) : 0;
    }

    private static String target(String text) {
        int query = text.indexOf('?');
        String path = (query < 0 ? text : text.substring(0, query)).replace('\\', '/');
        return PercentEncoding.encode(withoutDotSegments(path.isEmpty() ? "/" : path), "/@")
                + (query < 0 ? "" : PercentEncoding.encode(text.substring(query), "/@?[]"));
    }

    private static String withoutDotSegments(String path) {
        if (!path.contains("/.")) {
            return path;
        }
        Deque<String> kept = new ArrayDeque<>();
        for (String segment : path.substring(1).split("/", -1)) {
            if (segment.equals("..")) {
                kept.pollLast();
            } else if (!segment.equals(".")) {
                kept.add(segment);
            }
        }
        if (path.endsWith("/.") || path.endsWith("/..")) {
            kept.add("");
        }
        return "/" + String.join("/", kept);
    }

    /** The scheme in lower case, or empty. */
    private static String scheme(String text) {
        Matcher scheme = SCHEME.matcher(text);
        return scheme.lookingAt() ? scheme.group(1).toLowerCase(Locale.ROOT) : "";
    }

    private static String tidy(String written) {
        int fragment = written.indexOf('#');
        String text = (fragment < 0 ? written : written.substring(0, fragment)).strip();
        return text.replace("\n", "").replace("\r", "").replace("\t", "");
    }

    private static boolean isSlash(char c) {
        return c == '/' || c == '\\';
    }
}
