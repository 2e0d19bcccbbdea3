package io.feedaudit.evidence;

/** A request that ended without a final answer. {@code message} is a clause for a person. */
public record Failure(Fault fault, String message) implements Outcome {
    public enum Fault {
        /** The resolver itself says that the name has no address. */
        NO_SUCH_HOST,
        /** The name was not resolved, which may pass. */
        LOOKUP,
        REFUSED,
        NO_ROUTE,
        TIMEOUT,
        /** The server took the connection, and then hung up or did not speak HTTP. */
        BROKEN,
        /** The user's proxy did not get through to the host. */
        GATEWAY,
        TLS,
        /** By this machine's clock, the certificate has expired or is not valid yet. */
        CERTIFICATE_DATE,
        /** The user's proxy did not take the request. */
        PROXY,
        /** The user's proxy wants another login, perhaps only for this host. */
        PROXY_LOGIN,
        /** This machine ran out of something or was suspended, or its resolver refused to serve it. */
        MACHINE,
        BAD_REDIRECT,
        /** This machine may not or cannot go there, which says nothing about the feed. */
        OUT_OF_REACH,
        /** The host asked for a long pause. */
        PAUSED,
        ROBOTS,
        /** The search has used up its requests to this site. */
        BUDGET;

        /** Whether the network between here and the host may be to blame. */
        public boolean isLostConnection() {
            return switch (this) {
                case BAD_REDIRECT, OUT_OF_REACH, PROXY_LOGIN, PAUSED, ROBOTS, BUDGET -> false;
                case NO_SUCH_HOST,
                        LOOKUP,
                        REFUSED,
                        NO_ROUTE,
                        TIMEOUT,
                        BROKEN,
                        GATEWAY,
                        TLS,
                        CERTIFICATE_DATE,
                        PROXY,
                        MACHINE -> true;
            };
        }

        public boolean isUnasked() {
            return this == MACHINE || (!isLostConnection() && this != BAD_REDIRECT);
        }
    }
}
