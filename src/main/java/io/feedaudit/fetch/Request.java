package io.feedaudit.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Validators;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A GET that follows redirects.
 *
 * @param mayBeLocal the user, or a local host, named the address
 * @param headers sent on every hop
 * @param secrets sent to the origin of {@code address} only
 * @param delay how long from now it waits, holding no worker
 * @param followUp it continues work that has begun, so it goes before its host's other requests
 */
public record Request(
        Address address,
        boolean mayBeLocal,
        Map<String, String> headers,
        Map<String, String> secrets,
        Validators validators,
        Gate gate,
        Duration delay,
        boolean followUp) {

    /** Is asked before every hop, and may refuse it. */
    public interface Gate {
        Gate OPEN = (address, mayBeLocal) -> completedFuture(Optional.empty());

        CompletableFuture<Optional<Failure>> refusal(Address address, boolean mayBeLocal);
    }

    /** For an address that the user gave. */
    public static Request listed(Address address) {
        return new Request(address, true, Map.of(), Map.of(), Validators.NONE, Gate.OPEN, Duration.ZERO, false);
    }

    /** For an address that a server gave; {@code byLocalHost} says where that server is. */
    public static Request linked(Address address, boolean byLocalHost) {
        return new Request(address, byLocalHost, Map.of(), Map.of(), Validators.NONE, Gate.OPEN, Duration.ZERO, true);
    }

    public static String basic(String login) {
        return "Basic "
                + Base64.getEncoder().encodeToString((login.contains(":") ? login : login + ":").getBytes(UTF_8));
    }

    public Request at(Address other) {
        return new Request(other, mayBeLocal, headers, secrets, validators, gate, delay, followUp);
    }

    public Request withHeader(String name, String value) {
        return new Request(address, mayBeLocal, plus(headers, name, value), secrets, validators, gate, delay, followUp);
    }

    public Request withSecret(String name, String value) {
        return new Request(address, mayBeLocal, headers, plus(secrets, name, value), validators, gate, delay, followUp);
    }

    public Request ifChanged(Validators known) {
        return new Request(address, mayBeLocal, headers, secrets, known, gate, delay, followUp);
    }

    public Request through(Gate other) {
        return new Request(address, mayBeLocal, headers, secrets, validators, other, delay, followUp);
    }

    public Request after(Duration wait) {
        return new Request(address, mayBeLocal, headers, secrets, validators, gate, wait, followUp);
    }

    public Request again(Duration wait) {
        return new Request(address, mayBeLocal, headers, secrets, validators, gate, wait, true);
    }

    @Override
    public String toString() {
        return address.toString();
    }

    private static Map<String, String> plus(Map<String, String> map, String name, String value) {
        Map<String, String> more = new HashMap<>(map);
        more.put(name, value);
        return more;
    }
}
