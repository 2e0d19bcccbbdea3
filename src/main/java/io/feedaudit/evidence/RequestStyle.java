package io.feedaudit.evidence;

/**
 * How a request differs from the usual one. History keeps what a feed needed, so that the next run reads it at once.
 *
 * @param browser it names itself with the second User-Agent
 * @param unconditional it carries no validators
 * @param cookie one that the server set in an earlier answer, or empty
 * @param patient it may take several times the usual deadline
 */
public record RequestStyle(boolean browser, boolean unconditional, String cookie, boolean patient) {
    public static final RequestStyle NONE = new RequestStyle(false, false, "", false);

    @Override
    public String toString() {
        return "RequestStyle[browser=" + browser + ", unconditional=" + unconditional + ", cookie=" + !cookie.isEmpty()
                + ", patient=" + patient + "]";
    }
}
