package io.feedaudit.verdict;

import java.util.Locale;

/** Why a subscription got its action, how much a failure weighs, and the rule in words. */
public enum Reason {
    CAME_BACK(Weight.WORKING, "it was removed as dead, and gives its feed again"),
    ENDED(Weight.WORKING, "the feed holds only a notice that it has moved, ended or broken"),
    TAKEN_OVER(Weight.WORKING, "the address now gives another publication than history saw"),
    MOVED(Weight.WORKING, "a permanent redirect leads to a feed"),
    DOUBTFUL_MOVE(Weight.WORKING, "a redirect leads to a feed that may not be the right one"),
    ANNOUNCED(Weight.WORKING, "the feed names a new address, and a working feed is there"),
    STALE(Weight.WORKING, "no post is newer, and none was added, within --stale-after"),
    EMPTY(Weight.WORKING, "the feed has no entries"),
    MALFORMED(
            Weight.WORKING, "it is plainly a feed, but it is not well-formed, broke off or comes with an error status"),
    TEMPORARY_REDIRECT(Weight.WORKING, "a temporary redirect leads to a feed"),
    OK(Weight.WORKING, "the address gives a feed"),
    REDISCOVERED(Weight.WORKING, "the address fails, and the same publication is at another"),
    GONE(Weight.FINAL, "the server answers 410"),
    NOT_FOUND(Weight.STRONG, "the server answers 404"),
    NO_SUCH_HOST(Weight.STRONG, "the host name does not exist"),
    UNREACHABLE(Weight.STRONG, "the connection is refused, or there is no route"),
    PARKED(Weight.STRONG, "the answer is a parking or domain-for-sale page"),
    TIMEOUT(Weight.WEAK, "the deadline passed"),
    SERVER_ERROR(Weight.WEAK, "an error status, a reset, or an answer that is not HTTP"),
    TLS_ERROR(Weight.COUNTED, "the certificate or the handshake failed"),
    NOT_A_FEED(Weight.WEAK, "the answer is a page, an empty body or other data"),
    BAD_REDIRECT(Weight.WEAK, "the redirects loop, are too many or lead nowhere"),
    BLOCKED(Weight.NEVER, "this tool is kept out, which says nothing about the feed"),
    RATE_LIMITED(Weight.NEVER, "the server asks for fewer requests"),
    ROBOTS(Weight.NEVER, "robots.txt forbids the address"),
    INVALID_URL(Weight.NEVER, "it is not a web address");

    public enum Weight {
        WORKING("a feed that works is never dropped"),
        FINAL("dropped at once"),
        STRONG("dropped at once, unless history knows better of it or something casts doubt on the failure"),
        WEAK("dropped only after --strikes failing runs in a row, and not within --grace of having worked"),
        COUNTED("its strikes count, but it is never dropped, since another client may read the feed"),
        NEVER("never dropped");

        private final String rule;

        Weight(String rule) {
            this.rule = rule;
        }
    }

    private final Weight weight;
    private final String meaning;
    private final String word = name().toLowerCase(Locale.ROOT);

    Reason(Weight weight, String meaning) {
        this.weight = weight;
        this.meaning = meaning;
    }

    public Weight weight() {
        return weight;
    }

    public String word() {
        return word;
    }

    public String meaning() {
        return meaning;
    }

    public String rule() {
        return meaning + "; " + weight.rule;
    }

    /** Whether this is a failure that counts as a strike. */
    public boolean strikes() {
        return weight != Weight.WORKING && weight != Weight.NEVER;
    }

    /** Whether what the address gives is not, or may not be, the publication that was subscribed to. */
    public boolean isAnothersFeed() {
        return this == TAKEN_OVER || this == DOUBTFUL_MOVE || this == ENDED;
    }
}
