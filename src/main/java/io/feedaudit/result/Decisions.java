package io.feedaudit.result;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.verdict.Action;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All decisions of a file, in its order. */
public record Decisions(Map<FeedKey, Decision> byFeed) {
    public @Nullable Decision on(FeedKey feed) {
        return byFeed.get(feed);
    }

    /** With these made and those cleared. The user's notes stay. */
    public Decisions edited(List<Decision> made, Collection<FeedKey> cleared) {
        Map<FeedKey, Decision> all = new LinkedHashMap<>(byFeed);
        cleared.forEach(all::remove);
        for (Decision one : made) {
            Decision earlier = on(one.key());
            all.put(
                    one.key(),
                    new Decision(
                            one.key(),
                            one.action(),
                            one.newAddress(),
                            earlier == null ? "" : earlier.note(),
                            one.asDuplicate()));
        }
        return new Decisions(all);
    }

    public boolean drops(FeedKey feed) {
        Decision decision = on(feed);
        return decision != null && decision.action() == Action.DROP;
    }

    public boolean keeps(FeedKey feed) {
        Decision decision = on(feed);
        return decision != null && decision.action() == Action.KEEP;
    }
}
