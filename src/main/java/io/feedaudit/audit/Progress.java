package io.feedaudit.audit;

import io.feedaudit.verdict.Reason;

/** Hears how an audit is getting on, on any thread. */
public interface Progress {
    Progress NONE = symptom -> {};

    /** The run begins, with this many feeds. */
    default void expect(int feeds) {}

    /** The work on one more feed is done. */
    void done(Reason symptom);

    /** What the run is waiting for, as a clause; empty once it goes on. */
    default void waiting(String what) {}

    /** A search for a new address has begun (1) or ended (-1). */
    default void searching(int change) {}
}
