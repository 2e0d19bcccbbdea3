package io.feedaudit.result;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.verdict.Action;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All decisions of a file, in its order. */
public record Decisions(Map<FeedKey, Decision> byFeed) {
    public @Nullable Decision on(FeedKey feed) {
        return byFeed.get(feed);
    }

    public boolean keeps(FeedKey feed) {
        Decision decision = on(feed);
        return decision != null && decision.action() == Action.KEEP;
    }
}
