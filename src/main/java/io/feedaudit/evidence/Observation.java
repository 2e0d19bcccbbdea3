package io.feedaudit.evidence;

import org.jspecify.annotations.Nullable;

/** One try at an address. After a 304 the outcome is the remembered feed. */
public record Observation(Trail trail, Outcome outcome) {
    /** The feed, if the address gave one with a status that readers accept. */
    public @Nullable Feed feed() {
        return outcome instanceof Feed feed && (trail.succeeded() || trail.status() == 304) ? feed : null;
    }

    public Failure.@Nullable Fault fault() {
        return outcome instanceof Failure failure ? failure.fault() : null;
    }

    public boolean succeeded() {
        return fault() == null && trail.succeeded();
    }

    public boolean isPage(Page.Kind kind) {
        return outcome instanceof Page page && page.kind() == kind;
    }

    public boolean lostConnection() {
        return outcome instanceof Failure failure && failure.fault().isLostConnection();
    }

    /** False also for an error that a proxy may have made up, as it can for plain http. */
    public boolean isHostsOwnAnswer() {
        boolean mayBeProxys = trail.route() == Route.PROXY
                && !trail.end().secure()
                && (trail.status() == 404 || trail.status() >= 500);
        return !lostConnection() && !mayBeProxys && !trail.hops().isEmpty();
    }
}
