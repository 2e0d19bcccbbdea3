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
 * @param words its title and how its text begins; or empty
 */
public record Page(
        Kind kind,
        List<Address> feeds,
        List<Address> anchors,
        @Nullable Address refresh,
        int textLength,
        String generator,
        String words)
        implements Outcome {

    public enum Kind {
        ORDINARY,
        /** An ordinary page with a word that refusals use, so it may be a block that no marker knows. */
        DOUBTFUL,
        /** What stands where a site was: suspended, closed, not found, coming soon, or a default page. */
        DEAD,
        PARKED,
        CHALLENGE,
        /** It asks for a login, for consent or for a captcha. */
        WALL,
        EMPTY,
        DATA;

        /** Whether nothing shows that it stands in for the site's own page. */
        public boolean isOrdinary() {
            return this == ORDINARY || this == DOUBTFUL;
        }
    }

    public static Page of(Kind kind) {
        return new Page(kind, List.of(), List.of(), null, 0, "", "");
    }
}
