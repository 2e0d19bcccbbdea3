package io.feedaudit.evidence;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One entry of a feed, as a person would recognise it. */
public record Post(String title, @Nullable Instant date) {}
