package io.feedaudit.fetch;

import io.feedaudit.evidence.Failure;

/** A name has no address that a request could go to. */
final class LookupFailedException extends Exception {
    private final Failure.Fault fault;

    LookupFailedException(Failure.Fault fault, String clause) {
        super(clause, null, false, false);
        this.fault = fault;
    }

    Failure failure() {
        return new Failure(fault, String.valueOf(getMessage()));
    }
}
