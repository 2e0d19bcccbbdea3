package io.feedaudit.evidence;

import java.time.Instant;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One answered request.
 *
 * @param local the host is on a private, loopback or link-local network
 * @param sentCookie the request carried a cookie from earlier in its chain
 */
public record Hop(
        Address address,
        int status,
        long millis,
        boolean local,
        boolean sentCookie,
        @Nullable Instant certificateExpiry) {
    /** Seconds or their thousandths or millionths since 1970, or a date with a time. */
    private static final Pattern TIMESTAMP = Pattern.compile(
            "[12]\\d{9}(\\d{3}|\\d{6}|\\.\\d+)?|20\\d\\d-?[01]\\d-?[0-3]\\d[T_ -]?[0-2]\\d[:-]?[0-5]\\d.*");

    /** Whether this status says that the server is busy or in trouble, rather than anything about the address. */
    public static boolean showsStrain(int status) {
        return status == 429 || status >= 500;
    }

    /** Where the addresses that this host names may lead. */
    public Reach reach() {
        return Reach.namedBy(local);
    }

    public boolean redirects() {
        return saysForGood() || status == 302 || status == 303 || status == 307;
    }

    /** A 300 is followed only if it has one Location, and then it states where the feed is. */
    private boolean saysForGood() {
        return status == 300 || status == 301 || status == 308;
    }

    /** Whatever its status says, a redirect that only adds the time leads elsewhere in a moment. */
    boolean leadsForGoodTo(Address next) {
        boolean addsTheTime = next.parameters().stream()
                .anyMatch(parameter -> !address.parameters().contains(parameter)
                        && TIMESTAMP
                                .matcher(parameter.getValue().isEmpty() ? parameter.getKey() : parameter.getValue())
                                .matches());
        return saysForGood() && !(addsTheTime && withoutQuery(next).equals(withoutQuery(address)));
    }

    private static String withoutQuery(Address address) {
        return Spellings.bare(address.host() + address.path());
    }
}
