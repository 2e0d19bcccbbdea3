package io.feedaudit.evidence;

import org.jspecify.annotations.Nullable;

/** Another address that was fetched because the feed might be there. {@code page} is where it was linked. */
public record Lead(Source source, @Nullable Address page, Observation observation) {
    public enum Source {
        /** A page declares it as its feed. */
        DECLARED,
        /** An anchor, a usual path or a twin of the old address. */
        GUESSED,
        /** A page of the site, for what it declares. */
        HOME_PAGE,
        /** The feed, or what stands in its place, names it as the new address. */
        ANNOUNCED,
        /** The feed's newest entry says that it has moved, and links it or a page that declares it. */
        FORWARDED,
        /** An earlier run proved that the feed has moved there. */
        PROVEN,
        /** A guess at which there is no feed. */
        MISSED,
        /** The end of a redirect, asked again without the chain's cookies. */
        REDIRECTED,
        /** The search lost its connection to the server that had just answered, so it may have missed the feed. */
        CUT_OFF
    }

    /** The address to subscribe to. */
    public Address address() {
        Trace trace = observation.trace();
        return trace.neededCookieAt(trace.permanentEnd()) ? trace.start() : trace.permanentEnd();
    }
}
