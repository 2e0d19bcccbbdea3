package io.feedaudit.content;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One entry of a feed. Empty strings mean absent. */
public record Entry(
        String id, String link, String title, @Nullable Instant date) {}
