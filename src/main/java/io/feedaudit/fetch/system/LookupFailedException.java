package io.feedaudit.fetch.system;

import io.feedaudit.evidence.Failure;

/** A name has no address that a request could go to. */
public final class LookupFailedException extends Exception {
    private final Failure.Fault fault;

    public LookupFailedException(Failure.Fault fault, String clause) {
        super(clause, null, false, false);
        this.fault = fault;
    }

    public Failure failure() {
        return new Failure(fault, String.valueOf(getMessage()));
    }
}
