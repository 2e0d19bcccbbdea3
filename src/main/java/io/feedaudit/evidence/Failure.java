package io.feedaudit.evidence;

/** A request that ended without a final answer. {@code message} is a clause for a person. */
public record Failure(Fault fault, String message) implements Outcome {
    public enum Fault {
        NO_SUCH_HOST,
        UNREACHABLE,
        TIMEOUT,
        /** A reset, an answer that is not HTTP, or a resolver's temporary failure. */
        BROKEN,
        TLS,
        /** The user's proxy did not take the request. */
        PROXY,
        BAD_REDIRECT,
        /** This machine may not or cannot go there, which says nothing about the feed. */
        OUT_OF_REACH,
        /** The host asked for a long pause. */
        PAUSED,
        ROBOTS,
        /** The search has used up its requests to this site. */
        BUDGET;

        public boolean isConnectionError() {
            return this == NO_SUCH_HOST || this == UNREACHABLE || this == BROKEN || this == TLS || this == PROXY;
        }

        public boolean isUnasked() {
            return this == OUT_OF_REACH || this == PAUSED || this == ROBOTS || this == BUDGET;
        }
    }
}
