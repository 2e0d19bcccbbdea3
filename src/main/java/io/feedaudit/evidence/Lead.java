package io.feedaudit.evidence;

import org.jspecify.annotations.Nullable;

/** Another address that was fetched because the feed might be there. {@code page} is where it was linked. */
public record Lead(Source source, @Nullable Address page, Observation observation) {
    public enum Source {
        /** A page declares it as its feed. */
        DECLARED,
        /** An anchor, a usual path or the https twin. */
        GUESSED,
        /** The feed names it as its new address. */
        ANNOUNCED,
        /** The end of a redirect, asked again without the chain's cookies. */
        REDIRECTED
    }

    /** The address to subscribe to. */
    public Address address() {
        Trail trail = observation.trail();
        return trail.neededCookieAt(trail.permanentEnd()) ? trail.start() : trail.permanentEnd();
    }
}
