package io.feedaudit.result;

import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Post;
import io.feedaudit.evidence.Rhythm;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Enough of a feed for a person to recognise it. Its texts are a stranger's. */
public record FeedPreview(
        String title, String site, @Nullable Instant newestPost, Instant readAt, List<Post> latest, Rhythm rhythm) {
    public static @Nullable FeedPreview of(@Nullable Feed feed, boolean withPosts) {
        return feed == null
                ? null
                : new FeedPreview(
                        feed.title(),
                        Passwords.mask(feed.siteLink()),
                        feed.newestPost(),
                        feed.readAt(),
                        withPosts ? feed.latest() : List.of(),
                        feed.traits().rhythm());
    }
}
