package io.feedaudit.evidence;

import java.util.Optional;

/**
 * An http or https address in the form that goes on the wire. {@link #toString} never shows its password.
 *
 * @param login {@code user:password}, percent-encoded, or empty
 * @param host lower-case ASCII; an IPv6 address keeps its brackets
 * @param target path and query, percent-encoded
 */
public record Address(boolean secure, String login, String host, int port, String target) {
    /** Reads an address as a browser or a feed reader would. One without a scheme is taken as https. */
    public static Optional<Address> parse(String text) {
        return Optional.ofNullable(AddressSyntax.listed(text));
    }

    public static boolean lacksScheme(String text) {
        return AddressSyntax.lacksScheme(text);
    }

    /** Follows a link or a {@code Location}. The login carries over within the origin only. */
    public Optional<Address> resolve(String reference) {
        return Optional.ofNullable(AddressSyntax.resolve(this, reference)).map(found -> found.withLoginOf(this));
    }

    public Address withLoginOf(Address other) {
        return login.isEmpty() && sameOrigin(other) ? withLogin(other.login) : this;
    }

    public Address withLogin(String other) {
        return new Address(secure, other, host, port, target);
    }

    public Address withTarget(String other) {
        return new Address(secure, login, host, port, other);
    }

    /** The same address under the other scheme. A port that was spelled out stays. */
    public Address twin() {
        return new Address(!secure, login, host, hasDefaultPort() ? defaultPort(!secure) : port, target);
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

    /** The login as typed, or empty. */
    public String decodedLogin() {
        return PercentEncoding.decode(login);
    }

    public String withoutLogin() {
        return spell("");
    }

    /** For the cleaned list and the reader only. */
    public String withPassword() {
        return spell(login);
    }

    @Override
    public String toString() {
        int colon = login.indexOf(':');
        return spell(colon < 0 ? login : login.substring(0, colon + 1) + Passwords.MASK);
    }

    static int defaultPort(boolean secure) {
        return secure ? 443 : 80;
    }

    private String spell(String shownLogin) {
        return scheme() + "://" + (shownLogin.isEmpty() ? "" : shownLogin + "@") + host
                + (hasDefaultPort() ? "" : ":" + port) + target;
    }
}
