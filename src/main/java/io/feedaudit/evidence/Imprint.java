package io.feedaudit.evidence;

/**
 * What a feed says about itself, beyond its title. Empty strings mean absent.
 *
 * @param podcastGuid stays with a podcast wherever it moves
 * @param ended its publisher says that no more entries will come
 */
public record Imprint(String author, String podcastGuid, boolean ended) {
    public static final Imprint NONE = new Imprint("", "", false);
}
