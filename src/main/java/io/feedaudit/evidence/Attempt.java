package io.feedaudit.evidence;

/** One request for a subscribed address: why and how it was made, and what came of it. */
public record Attempt(Kind kind, RequestStyle style, Observation observation, Testimony testimony) {
    /** How many times the usual deadline a patient look waits. */
    public static final int PATIENCE = 6;

    public enum Kind {
        FIRST,
        /** The list gives no scheme, and https has failed. */
        PLAIN_HTTP,
        /** At once after a 403, with the other User-Agent. */
        OTHER_AGENT,
        /** After the server asked for fewer requests. */
        AFTER_PAUSE,
        /** Before a strike or a drop: later, and in every way differently. */
        LAST_LOOK,
        /** The last look before a timeout is dropped. */
        PATIENT_LOOK;

        public boolean isLook() {
            return this == LAST_LOOK || this == PATIENT_LOOK;
        }
    }

    /** What other hosts showed of this machine's network at the time. */
    public enum Testimony {
        NOT_HEARD,
        NETWORK_UP,
        NETWORK_DOWN,
        /** No host has answered on this route. */
        NO_WITNESS,
        /** The user vouches for the network. */
        WAIVED
    }

    public Attempt with(Testimony heard) {
        return new Attempt(kind, style, observation, heard);
    }
}
