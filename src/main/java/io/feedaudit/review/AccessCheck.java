package io.feedaudit.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Who may use the review: other users of this machine reach its port too, and so does every site open in a browser. */
final class AccessCheck {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final String host;
    private final String home = secretPath();
    private final String ticket = secretPath();
    private final AtomicBoolean ticketUsed = new AtomicBoolean();

    AccessCheck(int port) {
        // As a browser writes it.
        host = "127.0.0.1" + (port == 80 ? "" : ":" + port);
    }

    /** The token is in the path, since a cookie would go to every other port of this machine. */
    String address() {
        return "http://" + host + home;
    }

    /** Leads to the address once. It is for a browser's command line, which other users can read. */
    String ticketAddress() {
        return "http://" + host + ticket;
    }

    /** Another {@code Host} is a site whose name was pointed at loopback. */
    boolean isFromHere(Headers headers) {
        return List.of(host).equals(headers.get("Host"))
                && headers.getOrDefault("Origin", List.of()).stream().allMatch(("http://" + host)::equals);
    }

    boolean redeemsTicket(String path) {
        return startsWith(path, ticket) && !ticketUsed.getAndSet(true);
    }

    /** What follows the token; empty without the token. */
    Optional<String> route(String path) {
        return startsWith(path, home) ? Optional.of(path.substring(home.length())) : Optional.empty();
    }

    private static boolean startsWith(String path, String secret) {
        return path.length() >= secret.length()
                && MessageDigest.isEqual(
                        secret.getBytes(UTF_8),
                        path.substring(0, secret.length()).getBytes(UTF_8));
    }

    private static String secretPath() {
        byte[] secret = new byte[16];
        RANDOM.nextBytes(secret);
        return "/" + HexFormat.of().formatHex(secret) + "/";
    }
}
