package io.feedaudit.fetch;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Validators;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A GET that follows redirects.
 *
 * @param headers sent on every hop
 * @param secrets sent only where {@link Address#sharesSecretsWith} allows it
 * @param cookie from an earlier request, as its trace has it
 */
public record FetchRequest(
        Address address,
        Reach reach,
        Map<String, String> headers,
        Map<String, String> secrets,
        String cookie,
        Validators validators,
        Gate gate,
        Timing timing) {
    /** Is asked before every hop, and may refuse it. */
    public interface Gate {
        Gate OPEN = (address, reach) -> completedFuture(Optional.empty());

        CompletableFuture<Optional<Failure>> refusal(Address address, Reach reach);
    }

    /**
     * When it goes, and how long it may take.
     *
     * @param delay how long from now it waits, holding no worker
     * @param followUp it continues work that has begun, so it goes before its host's other requests
     * @param fresh every hop makes a new lookup and a new connection
     * @param patience how many times the usual deadline each hop has
     * @param guess it does not go to a host that has had too many requests for what is not there
     */
    public record Timing(Duration delay, boolean followUp, boolean fresh, int patience, boolean guess) {
        static final Timing IN_TURN = new Timing(Duration.ZERO, false, false, 1);
        static final Timing NEXT = new Timing(Duration.ZERO, true, false, 1);

        public Timing(Duration delay, boolean followUp, boolean fresh, int patience) {
            this(delay, followUp, fresh, patience, false);
        }
    }

    /** For an address that the user gave. */
    public static FetchRequest listed(Address address) {
        return new FetchRequest(
                address, Reach.ANYWHERE, Map.of(), Map.of(), "", Validators.NONE, Gate.OPEN, Timing.IN_TURN);
    }

    /** For an address that a server gave. */
    public static FetchRequest linked(Address address, Reach reach) {
        return new FetchRequest(address, reach, Map.of(), Map.of(), "", Validators.NONE, Gate.OPEN, Timing.NEXT);
    }

    public FetchRequest at(Address other) {
        return new FetchRequest(other, reach, headers, secrets, cookie, validators, gate, timing);
    }

    public FetchRequest withHeader(String name, String value) {
        return new FetchRequest(address, reach, plus(headers, name, value), secrets, cookie, validators, gate, timing);
    }

    public FetchRequest withSecret(String name, String value) {
        return new FetchRequest(address, reach, headers, plus(secrets, name, value), cookie, validators, gate, timing);
    }

    public FetchRequest withCookie(String earlier) {
        return new FetchRequest(address, reach, headers, secrets, earlier, validators, gate, timing);
    }

    public FetchRequest ifChanged(Validators known) {
        return new FetchRequest(address, reach, headers, secrets, cookie, known, gate, timing);
    }

    public FetchRequest through(Gate other) {
        return new FetchRequest(address, reach, headers, secrets, cookie, validators, other, timing);
    }

    public FetchRequest timed(Timing other) {
        return new FetchRequest(address, reach, headers, secrets, cookie, validators, gate, other);
    }

    public FetchRequest asGuess() {
        return timed(new Timing(timing.delay(), timing.followUp(), timing.fresh(), timing.patience(), true));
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
