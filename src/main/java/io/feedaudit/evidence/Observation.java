package io.feedaudit.evidence;

import org.jspecify.annotations.Nullable;

/** One try at an address. After a 304 the outcome is the remembered feed. */
public record Observation(Trace trace, Outcome outcome) {
    /** The feed, if the address gave one with a status that readers accept. */
    public @Nullable Feed feed() {
        return outcome instanceof Feed feed && (trace.succeeded() || trace.status() == 304) ? feed : null;
    }

    public Failure.@Nullable Fault fault() {
        return outcome instanceof Failure failure ? failure.fault() : null;
    }

    public boolean succeeded() {
        return fault() == null && trace.succeeded();
    }

    public boolean isPage(Page.Kind kind) {
        return outcome instanceof Page page && page.kind() == kind;
    }

    public boolean lostConnection() {
        return outcome instanceof Failure failure && failure.fault().isLostConnection();
    }

    /** Whether this failure says something about the feed only if other hosts answer. */
    public boolean needsWitness() {
        return !isHostsOwnAnswer() && trace.route().leadsToTheWeb();
    }

    /** False also for an error that a proxy may have made up, as it can for plain http. */
    public boolean isHostsOwnAnswer() {
        boolean mayBeProxys = trace.route() == Route.PROXY
                && !trace.end().secure()
                && (trace.status() == 404 || trace.status() >= 500);
        return !lostConnection() && !mayBeProxys && !trace.hops().isEmpty();
    }
}
