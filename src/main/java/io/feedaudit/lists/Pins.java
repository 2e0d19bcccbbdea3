package io.feedaudit.lists;

import java.util.Optional;

/** The addresses that must stay in a list, because its reader would delete something along with them. */
public interface Pins {
    Pins NONE = url -> Optional.empty();

    /** Why this address stays, as a clause; empty if it may go. */
    Optional<String> why(String url);
}
