package io.feedaudit.plan;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The addresses of a list, in any spelling. A reader may export an address otherwise than it was given. */
record Holdings(Set<String> places) {
    static Holdings of(List<Subscription> list) {
        return new Holdings(
                list.stream().map(feed -> Spellings.place(feed.url())).collect(Collectors.toSet()));
    }

    boolean has(FeedKey key) {
        return places.contains(Spellings.place(key.text()));
    }
}
