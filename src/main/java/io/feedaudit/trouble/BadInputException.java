package io.feedaudit.trouble;

/** The user's options or list cannot be used. Thrown before anything is requested or overwritten. */
public final class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }
}
