package io.feedaudit.verdict;

import java.util.Locale;

/** Why a subscription got its action, how much a failure weighs, and the rule in words. */
public enum Reason {
    CAME_BACK(Weight.WORKING, "Came back", "it was removed as dead, and gives its feed again"),
    ENDED(Weight.WORKING, "Has ended", "the feed holds only a notice that it has moved, ended or broken"),
    TAKEN_OVER(Weight.WORKING, "Taken over", "the address now gives another publication than history saw"),
    MOVED(Weight.WORKING, "Moved", "a permanent redirect leads to a feed"),
    DOUBTFUL_MOVE(Weight.WORKING, "Doubtful move", "a redirect leads to a feed that may not be the right one"),
    ANNOUNCED(Weight.WORKING, "Names a new address", "the feed names a new address, and a working feed is there"),
    STALE(Weight.WORKING, "Silent", "it has had no new post for longer than --stale-after"),
    EMPTY(Weight.WORKING, "No posts", "the feed has no entries"),
    MALFORMED(
            Weight.WORKING,
            "Works, with errors",
            "it is plainly a feed, but it is not well-formed, broke off or comes with an error status"),
    TEMPORARY_REDIRECT(Weight.WORKING, "Redirected for now", "a temporary redirect leads to a feed"),
    OK(Weight.WORKING, "Works", "the address gives a feed"),
    REDISCOVERED(Weight.WORKING, "Found elsewhere", "the address fails, and the same publication is at another"),
    GONE(Weight.FINAL, "Removed for good", "the server answers 410"),
    NOT_FOUND(Weight.STRONG, "Not found", "the server answers 404"),
    NO_SUCH_HOST(Weight.STRONG, "Site no longer exists", "the host name does not exist"),
    UNREACHABLE(Weight.STRONG, "Cannot be reached", "the connection is refused, or there is no route"),
    PARKED(Weight.STRONG, "Domain is parked", "the answer is a parking or domain-for-sale page"),
    TIMEOUT(Weight.WEAK, "No answer in time", "the deadline passed"),
    SERVER_ERROR(Weight.WEAK, "Server error", "an error status, a reset, or an answer that is not HTTP"),
    TLS_ERROR(Weight.COUNTED, "No secure connection", "the certificate or the handshake failed"),
    NOT_A_FEED(Weight.WEAK, "Not a feed", "the answer is a page, an empty body or other data"),
    BAD_REDIRECT(Weight.WEAK, "Broken redirect", "the redirects loop, are too many or lead nowhere"),
    BLOCKED(Weight.NEVER, "Check was blocked", "this tool is kept out, which says nothing about the feed"),
    RATE_LIMITED(Weight.NEVER, "Asked to slow down", "the server asks for fewer requests"),
    ROBOTS(Weight.NEVER, "Closed to robots", "robots.txt forbids the address"),
    INVALID_URL(Weight.NEVER, "Not a web address", "it is not a web address");

    public enum Weight {
        WORKING(0, "a feed that works is never dropped"),
        FINAL(5, "dropped at once"),
        STRONG(4, "dropped at once, unless history knows better of it or something casts doubt on the failure"),
        WEAK(3, "dropped only after several failing runs in a row (--strikes), and not soon after it worked (--grace)"),
        COUNTED(2, "its failures are counted, but it is never dropped, since another client may read the feed"),
        NEVER(1, "never dropped");

        private final int gravity;
        private final String rule;

        Weight(int gravity, String rule) {
            this.gravity = gravity;
            this.rule = rule;
        }

        /** The higher, the sooner a feed is dropped. */
        int gravity() {
            return gravity;
        }
    }

    private final Weight weight;
    private final String label;
    private final String meaning;
    private final String word = name().toLowerCase(Locale.ROOT);

    Reason(Weight weight, String label, String meaning) {
        this.label = label;
        this.weight = weight;
        this.meaning = meaning;
    }

    public Weight weight() {
        return weight;
    }

    public String word() {
        return word;
    }

    /** In the few words that fit on a tag. */
    public String label() {
        return label;
    }

    public String meaning() {
        return meaning;
    }

    public String rule() {
        return meaning + "; " + weight.rule
                + switch (this) {
                    case NOT_A_FEED -> "; unless it shows a dead site, it is then left to you instead";
                    case SERVER_ERROR -> "; a server that hangs up or does not speak HTTP is then left to you instead";
                    default -> "";
                };
    }

    /** Whether this is a failure that counts as a strike. */
    public boolean strikes() {
        return weight != Weight.WORKING && weight != Weight.NEVER;
    }

    /** Whether what the address gives is not, or may not be, the publication that was subscribed to. */
    public boolean isAnothersFeed() {
        return sight() == Sight.ANOTHER_FEED;
    }

    /** Whether the publication itself is at the address, and is to be read there. */
    public boolean isAtHome() {
        return sight() == Sight.ITS_FEED;
    }

    /** Whether what stands at the address may have been the feed, so that a later 404 is no proof by itself. */
    public boolean isASignOfLife() {
        return sight() == Sight.A_WALL || this == ENDED;
    }

    /** Whether it is worth asking what the home page declares, although the address answers. */
    public boolean mayGoOnElsewhere() {
        return this == STALE || this == BLOCKED || (isAnothersFeed() && this != DOUBTFUL_MOVE);
    }

    private enum Sight {
        ITS_FEED,
        ITS_FEED_ELSEWHERE,
        ANOTHER_FEED,
        A_WALL,
        NOTHING
    }

    /** What is seen at the address. */
    private Sight sight() {
        return switch (this) {
            case OK, STALE, EMPTY, MALFORMED, TEMPORARY_REDIRECT, CAME_BACK -> Sight.ITS_FEED;
            case MOVED, ANNOUNCED, REDISCOVERED -> Sight.ITS_FEED_ELSEWHERE;
            case TAKEN_OVER, DOUBTFUL_MOVE, ENDED -> Sight.ANOTHER_FEED;
            case BLOCKED, RATE_LIMITED, ROBOTS, TLS_ERROR -> Sight.A_WALL;
            case GONE,
                    NOT_FOUND,
                    NO_SUCH_HOST,
                    UNREACHABLE,
                    PARKED,
                    TIMEOUT,
                    SERVER_ERROR,
                    NOT_A_FEED,
                    BAD_REDIRECT,
                    INVALID_URL -> Sight.NOTHING;
        };
    }
}
