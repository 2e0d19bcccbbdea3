package io.feedaudit.evidence;

/**
 * What a feed says about itself, beyond its title. Empty strings mean absent.
 *
 * @param podcastGuid stays with a podcast wherever it moves
 * @param ended its publisher says that no more entries will come
 * @param language the primary subtag in lower case, as in {@code de}
 */
public record FeedMetadata(String author, String podcastGuid, boolean ended, String language) {
    public static final FeedMetadata NONE = new FeedMetadata("", "", false, "");
}
