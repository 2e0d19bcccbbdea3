package io.feedaudit.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An http or https address in the form that goes on the wire. {@link #toString} never shows its password.
 *
 * @param login {@code user:password}, percent-encoded, or empty
 * @param host lower-case ASCII; an IPv6 address keeps its brackets
 * @param target path and query, percent-encoded
 * @param fragment with its {@code #}, or empty; it is never sent, but a reader may give it a meaning
 */
public record Address(boolean secure, String login, String host, int port, String target, String fragment) {
    /** Reads an address as a browser or a feed reader would. One without a scheme is taken as https. */
    public static Optional<Address> parse(String text) {
        return Optional.ofNullable(AddressSyntax.listed(text)).map(found -> found.withFragment(fragmentIn(text)));
    }

    public static boolean lacksScheme(String text) {
        return AddressSyntax.lacksScheme(text);
    }

    /** Follows a link. The login carries over only where {@link #sharesSecretsWith} allows it. */
    public Optional<Address> resolve(String reference) {
        return Optional.ofNullable(AddressSyntax.resolve(this, reference)).map(found -> found.withLoginOf(this));
    }

    /** Follows a {@code Location}, which inherits the fragment. One of its own is for browsers, and means nothing to a feed. */
    public Optional<Address> redirect(String location) {
        return resolve(location).map(found -> found.withFragment(fragment));
    }

    /** A login or cookie goes to its own origin, and from http to https on the same host. */
    public boolean sharesSecretsWith(Address other) {
        return sameOrigin(other) || (!secure && twin().sameOrigin(other));
    }

    public Address withHost(String other) {
        return new Address(secure, "", other, port, target, "");
    }

    public Address withLoginOf(Address other) {
        return login.isEmpty() && other.sharesSecretsWith(this) ? withLogin(other.login) : this;
    }

    public Address withLogin(String other) {
        return new Address(secure, other, host, port, target, fragment);
    }

    public Address withTarget(String other) {
        return new Address(secure, login, host, port, other, "");
    }

    /** The same address under the other scheme. A port that was spelled out stays. */
    public Address twin() {
        return new Address(!secure, login, host, hasDefaultPort() ? defaultPort(!secure) : port, target, fragment);
    }

    public boolean sameOrigin(Address other) {
        return secure == other.secure && port == other.port && host.equals(other.host);
    }

    public boolean samePlace(Address other) {
        return sameOrigin(other) && target.equals(other.target);
    }

    public String scheme() {
        return secure ? "https" : "http";
    }

    public boolean hasDefaultPort() {
        return port == defaultPort(secure);
    }

    public String path() {
        int query = target.indexOf('?');
        return query < 0 ? target : target.substring(0, query);
    }

    /** Each {@code name=value} of the query, decoded. */
    public List<Map.Entry<String, String>> parameters() {
        List<Map.Entry<String, String>> parameters = new ArrayList<>();
        int query = target.indexOf('?');
        for (String field :
                query < 0 ? new String[0] : target.substring(query + 1).split("[&;]", -1)) {
            String[] parts = field.split("=", 2);
            parameters.add(Map.entry(
                    PercentEncoding.decode(parts[0]), parts.length > 1 ? PercentEncoding.decode(parts[1]) : ""));
        }
        return parameters;
    }

    /** The login as typed, or empty. */
    public String decodedLogin() {
        return PercentEncoding.decode(login);
    }

    /** As it is requested: with neither login nor fragment. */
    public String withoutLogin() {
        return spell("");
    }

    /** For the cleaned list and the reader only. */
    public String withPassword() {
        return spell(login) + fragment;
    }

    @Override
    public String toString() {
        int colon = login.indexOf(':');
        return spell(colon < 0 ? login : login.substring(0, colon + 1) + Passwords.MASK) + fragment;
    }

    static int defaultPort(boolean secure) {
        return secure ? 443 : 80;
    }

    private Address withFragment(String other) {
        return other.equals(fragment) ? this : new Address(secure, login, host, port, target, other);
    }

    private static String fragmentIn(String text) {
        int hash = text.indexOf('#');
        return hash < 0
                ? ""
                : "#" + PercentEncoding.encode(text.substring(hash + 1).strip(), "/@?");
    }

    private String spell(String shownLogin) {
        return scheme() + "://" + (shownLogin.isEmpty() ? "" : shownLogin + "@") + host
                + (hasDefaultPort() ? "" : ":" + port) + target;
    }
}
