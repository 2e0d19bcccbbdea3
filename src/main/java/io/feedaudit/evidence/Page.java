package io.feedaudit.evidence;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An answer that is not a feed.
 *
 * @param feeds what the page declares as its feeds
 * @param anchors links that look like feeds
 * @param refresh where a meta refresh, or RSS's {@code <redirect>}, leads
 * @param textLength characters of text before any script runs
 * @param generator the engine that made it, by its own word and in lower case; or empty
 */
public record Page(
        Kind kind,
        List<Address> feeds,
        List<Address> anchors,
        @Nullable Address refresh,
        int textLength,
        String generator)
        implements Outcome {

    public enum Kind {
        ORDINARY,
        PARKED,
        CHALLENGE,
        /** It asks for a login, for consent or for a captcha. */
        WALL,
        EMPTY,
        DATA
    }

    public static Page of(Kind kind) {
        return new Page(kind, List.of(), List.of(), null, 0, "");
    }
}
