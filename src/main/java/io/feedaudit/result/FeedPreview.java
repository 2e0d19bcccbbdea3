package io.feedaudit.result;

import io.feedaudit.evidence.Post;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Enough of a feed for a person to recognise it. Its texts are a stranger's. */
public record FeedPreview(
        String title, String site, @Nullable Instant newestPost, Instant readAt, List<Post> latest) {}
