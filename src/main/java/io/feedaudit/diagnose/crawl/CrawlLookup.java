package io.feedaudit.diagnose.crawl;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one crawl's index said.
 *
 * @param limit which limit left captures out, as a clause
 * @param error why the index gave nothing, or nothing beyond these captures
 */
record CrawlLookup(
        String id,
        List<Capture> captures,
        @Nullable String limit,
        @Nullable String error) {

    static CrawlLookup failed(String id, String error) {
        return new CrawlLookup(id, List.of(), null, error);
    }

    boolean complete() {
        return limit == null && error == null;
    }

    boolean unanswered() {
        return error != null && captures.isEmpty();
    }
}
