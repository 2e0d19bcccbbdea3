package io.feedaudit.apply.reader.api;

/** The differences between readers that a plan depends on. */
public enum ReaderKind {
    MINIFLUX,
    FRESHRSS,
    OTHER_GOOGLE_READER;

    /** Where the Google Reader API, which cannot disable a feed, sets one aside. */
    public static final String DEAD_FOLDER = "Dead feeds";

    public static final String ARCHIVED_FEEDS =
            "FreshRSS's API leaves out archived feeds, so any that you have are neither audited nor backed up";

    /** If not, a move is a new subscription, and the old one is still to be dropped. */
    public boolean changesAddresses() {
        return this == MINIFLUX;
    }

    /** It stores the target of a permanent redirect by itself, also for a feed that is set aside. */
    public boolean followsMoves() {
        return this == FRESHRSS;
    }

    /** Users disable feeds too, so the reader alone cannot tell whether one was set aside as dead. */
    public boolean setsAsideByDisabling() {
        return this == MINIFLUX;
    }
}
