package io.feedaudit.trouble;

/** A report, the history, the mail server or a reader could not be written or reached. */
public final class UnavailableException extends RuntimeException {
    public UnavailableException(String message) {
        super(message);
    }

    public UnavailableException(String what, Throwable cause) {
        super(what + ": " + Causes.describe(cause), cause);
    }
}
