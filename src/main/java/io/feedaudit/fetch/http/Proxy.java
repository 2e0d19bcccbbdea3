package io.feedaudit.fetch.http;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.trouble.BadInputException;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A proxy that the user has named. Of a SOCKS proxy's address, only the login, the host and the port count. */
public record Proxy(Protocol protocol, Address address) {
    /** GNOME writes {@code socks://}. */
    private static final Pattern SOCKS = Pattern.compile("(?i)socks(5h?)?://(.*?)(:\\d+)?/?");

    /** Of its service and of its browser. */
    private static final Set<Integer> TOR_PORTS = Set.of(9050, 9150);

    public enum Protocol {
        HTTP,
        /** It is given the address that this machine has looked up. */
        SOCKS5,
        /** It is given the name. */
        SOCKS5H
    }

    static Proxy parse(String source, String text) {
        Matcher socks = SOCKS.matcher(text.strip());
        Protocol protocol =
                !socks.matches() ? Protocol.HTTP : "5".equals(socks.group(1)) ? Protocol.SOCKS5 : Protocol.SOCKS5H;
        String web = protocol != Protocol.HTTP
                ? "http://" + socks.group(2) + requireNonNullElse(socks.group(3), ":1080")
                : text.contains("://") ? text : "http://" + text;
        return new Proxy(
                protocol,
                Address.parse(web)
                        .orElseThrow(
                                () -> new BadInputException(
                                        source + ": " + Passwords.mask(text)
                                                + " is not an http, https or SOCKS5 proxy, such as http://host:3128 or socks5h://host:1080")));
    }

    /** Tor itself refuses private addresses, and its users want no name to be looked up outside it. */
    boolean isTor() {
        return protocol == Protocol.SOCKS5H && TOR_PORTS.contains(address.port());
    }

    Failure unusable(String why) {
        return new Failure(Failure.Fault.PROXY, this + " cannot be used (" + why + ")");
    }

    @Override
    public String toString() {
        return "the proxy " + address.host() + ":" + address.port();
    }
}
