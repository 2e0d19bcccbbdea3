package io.feedaudit.evidence;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The way of one request through its redirects.
 *
 * @param end the last address that was asked, answered or not
 * @param retryAfter whether the last answer asked for a pause
 */
public record Trace(
        Address start,
        Address end,
        List<Hop> hops,
        Validators validators,
        boolean retryAfter,
        Instant at,
        long millis,
        LastRequest last) {
    /**
     * How the last request of the chain went.
     *
     * @param cookie the end's origin, a space, and the cookies that the chain has set for it; or empty
     * @param serverTime the answer's Date header
     */
    public record LastRequest(Route route, Span span, String cookie, String serverTime) {
        @Override
        public String toString() {
            return route.toString();
        }
    }

    public Route route() {
        return last.route();
    }

    /** Where the addresses that the last answer names may lead. */
    public Reach reach() {
        return Reach.namedBy(local());
    }

    /** Whether the end was reached through a redirect that the server may take back. */
    public boolean detoured() {
        int lasting = permanentRedirects();
        return lasting < hops.size() && hops.get(lasting).redirects();
    }

    /** The last status, or 0 if nothing answered. */
    public int status() {
        return hops.isEmpty() ? 0 : hops.get(hops.size() - 1).status();
    }

    public boolean succeeded() {
        return status() / 100 == 2;
    }

    public boolean strained() {
        return Hop.showsStrain(status());
    }

    public boolean redirected() {
        return !hops.isEmpty() && hops.get(0).redirects();
    }

    /** The statuses of its redirects. */
    public List<Integer> redirects() {
        return redirected()
                ? hops.stream().filter(Hop::redirects).map(Hop::status).toList()
                : List.of();
    }

    /** As in {@code 301>302}. */
    public String redirectCodes() {
        return redirects().stream().map(String::valueOf).collect(Collectors.joining(">"));
    }

    /** Whether the last host that answered is local; only such a host may point at other local ones. */
    public boolean local() {
        return !hops.isEmpty() && hops.get(hops.size() - 1).local();
    }

    /** Where the unbroken run of permanent redirects from the start ends. */
    public Address permanentEnd() {
        return addressAt(permanentRedirects());
    }

    /** How many there are in a row from the start. */
    public int permanentRedirects() {
        int count = 0;
        while (count < hops.size()
                && hops.get(count).redirects()
                && hops.get(count).leadsForGoodTo(addressAt(count + 1))) {
            count++;
        }
        return count;
    }

    private Address addressAt(int step) {
        return step < hops.size() ? hops.get(step).address() : end;
    }

    /** Whether this address was reached only with a cookie that a reader going straight there would lack. */
    public boolean neededCookieAt(Address address) {
        return hops.stream()
                .filter(hop -> hop.address().equals(address))
                .findFirst()
                .map(Hop::sentCookie)
                .orElse(false);
    }
}
