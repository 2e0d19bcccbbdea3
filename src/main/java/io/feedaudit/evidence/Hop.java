package io.feedaudit.evidence;

import java.time.Instant;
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

    /** Whether this status says that the server is busy or in trouble, rather than anything about the address. */
    public static boolean showsStrain(int status) {
        return status == 429 || status >= 500;
    }

    /** Where the addresses that this host names may lead. */
    public Reach reach() {
        return Reach.namedBy(local);
    }

    public boolean redirects() {
        return permanent() || status == 302 || status == 303 || status == 307;
    }

    /** A 300 is followed only if it has one Location, and then it states where the feed is. */
    public boolean permanent() {
        return status == 300 || status == 301 || status == 308;
    }
}
