package io.feedaudit.result;

import io.feedaudit.evidence.FeedKey;
import java.util.List;

/**
 * What the list or the reader says of a feed. It holds no password.
 *
 * @param source {@code file:line}; empty for a reader's feed
 * @param setAside the reader already holds it as dead or replaced
 */
public record ListedFeed(
        FeedKey key, String title, List<String> folders, String siteUrl, String source, boolean setAside) {}
