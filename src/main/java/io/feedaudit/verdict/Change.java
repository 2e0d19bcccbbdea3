package io.feedaudit.verdict;

import io.feedaudit.evidence.Past;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a verdict differs from the run before. */
public enum Change {
    NEWLY_FAILING,
    NEWLY_DROPPED,
    MOVED,
    TAKEN_OVER,
    RECOVERED;

    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static @Nullable Change between(Past past, Mark today) {
        if (today.isLatestOf(past)) {
            return null;
        }
        boolean wasFailing = past.streak().strikes() > 0;
        return switch (today) {
            case DROPPED -> NEWLY_DROPPED;
            case REPLACED -> MOVED;
            case TAKEN_OVER -> TAKEN_OVER;
            case FAILING -> wasFailing ? null : NEWLY_FAILING;
            case WORKING -> wasFailing ? RECOVERED : null;
            case UNKNOWN -> null;
        };
    }
}
