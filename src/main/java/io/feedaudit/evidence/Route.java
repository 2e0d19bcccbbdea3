package io.feedaudit.evidence;

/** The part of the network that a request used, or failed in. A witness has to use the same. */
public enum Route {
    /** A loopback literal, localhost or a name under .invalid: no network lies in between. */
    NONE,
    /** A private address or a local name, which goes on answering when the way out is cut. */
    LAN,
    /** It ended at the name lookup. */
    RESOLVER,
    IPV4,
    IPV6,
    PROXY;

    public boolean leadsToTheWeb() {
        return this != NONE && this != LAN;
    }
}
