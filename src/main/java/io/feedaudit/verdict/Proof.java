package io.feedaudit.verdict;

/** What shows that a new address gives the same publication, the strongest first. */
public enum Proof implements Note {
    PODCAST_GUID,
    ENTRIES,
    TITLE,
    /** One title lies inside the other, and the site declares no other feed. */
    PART_OF_TITLE,
    /** The list names the feed's author, and the site declares no other feed. */
    AUTHOR,
    /** The subscription is to a page, which declares this one feed. */
    FEED_OF_PAGE,
    /** What proved the move then may since have scrolled out or lapsed. */
    EARLIER_RUN;

    public boolean restsOnContent() {
        return this == PODCAST_GUID || this == ENTRIES;
    }
}
