package io.feedaudit.apply.reader.api;

/** The differences between readers that a plan depends on. */
public enum ReaderKind {
    MINIFLUX,
    FRESHRSS,
    OTHER_GOOGLE_READER;

    /** Where the Google Reader API, which cannot disable a feed, sets one aside. */
    public static final String DEAD_FOLDER = "Dead feeds";

    public static final String ARCHIVED_FEEDS =
            "FreshRSS's API leaves out hidden or archived feeds, so any that you have are neither audited nor backed up";

    public static final String FRESHRSS_EXPORT_LACKS =
            "mute, refresh interval, HTTP login and, before version 1.28, visibility";

    /** If not, a move is a new subscription, and the old one is still to be dropped. */
    public boolean changesAddresses() {
        return this == MINIFLUX;
    }

    /** It stores the target of a permanent redirect by itself, also for a feed that is set aside. */
    public boolean followsMoves() {
        return this == FRESHRSS;
    }

    /** CommaFeed holds one feed for all spellings of an address, and its API does not tell it from other servers. */
    public boolean mayMergeSpellings() {
        return this == OTHER_GOOGLE_READER;
    }

    /** Users disable feeds too, so the reader alone cannot tell whether one was set aside as dead. */
    public boolean setsAsideByDisabling() {
        return this == MINIFLUX;
    }

    /** What a deleted feed does not get back when it is subscribed again. */
    public String lostByDeleting() {
        return "its entries, its stars and what was read"
                + switch (this) {
                    case MINIFLUX -> ", nor its webhook, ntfy, Pushover and Apprise settings";
                    case FRESHRSS -> ", nor " + FRESHRSS_EXPORT_LACKS;
                    case OTHER_GOOGLE_READER -> ", nor any setting but its title and folder";
                };
    }
}
