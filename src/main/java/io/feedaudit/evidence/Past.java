package io.feedaudit.evidence;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What earlier runs saw of one feed.
 *
 * @param reading the last good reading; a feed that was taken over, or has lost its entries, keeps its former one
 * @param marks one letter for each of the latest checks, oldest first
 * @param millis how long the last check took
 */
public record Past(
        Streak streak,
        @Nullable Instant lastWorked,
        @Nullable Reading reading,
        String marks,
        long millis,
        @Nullable LastCheck last,
        LearnedStyle learned,
        Background background) {
    public static final Past NONE = new Past(Streak.NONE, null, null, "", 0, null, LearnedStyle.NONE, Background.NONE);

    private static final int MOST_FORMER_ADDRESSES = 5;

    /** The failing runs in a row. {@code unknown}: the last strike was for an answer that no rule knows. */
    public record Streak(
            int strikes,
            @Nullable Instant since,
            @Nullable Instant lastStrike,
            @Nullable Instant outageSince,
            boolean unknown) {
        public static final Streak NONE = new Streak(0, null, null, null, false);
    }

    /**
     * A feed as it was read.
     *
     * @param local it came from a private network
     * @param entriesSince when it was first seen with just these entries
     */
    public record Reading(Feed feed, Validators validators, boolean local, Instant entriesSince) {
        Reading withoutValidators() {
            return new Reading(feed, Validators.NONE, local, entriesSince);
        }
    }

    /** {@code verdict} is in the words that the history stores. */
    public record LastCheck(Instant at, String verdict) {}

    /** What the feed has needed to be read, and when that was found out. */
    public record LearnedStyle(RequestStyle needs, Instant since) {
        public static final LearnedStyle NONE = new LearnedStyle(RequestStyle.NONE, Instant.EPOCH);
    }

    /**
     * What is known of the address.
     *
     * @param showedLife something stood at the address that may have been the feed: a wall, a bad certificate, a notice
     * @param formerAddresses the latest first
     */
    public record Background(
            @Nullable Instant firstChecked, boolean showedLife, Trouble trouble, List<FeedKey> formerAddresses) {
        public static final Background NONE = new Background(null, false, Trouble.NONE, List.of());
    }

    /**
     * What is known of its present trouble.
     *
     * @param since the first of the runs in a row in which the address gave no feed
     * @param searchedInVain when a search last found nothing
     * @param missedGuesses the hashes of the addresses that searches have guessed in vain, the latest last
     * @param successor where a run proved it to have moved
     */
    public record Trouble(
            @Nullable Instant since,
            @Nullable Instant searchedInVain,
            List<Integer> missedGuesses,
            @Nullable Successor successor) {
        public static final Trouble NONE = new Trouble(null, null, List.of(), null);

        /** Histories hold the results. */
        public static int hashOf(Address guess) {
            return guess.withoutLogin().hashCode();
        }
    }

    /** {@code feed} is what the address last gave; null if history has forgotten that. */
    public record Successor(FeedKey address, @Nullable Feed feed) {}

    public Trouble trouble() {
        return background.trouble();
    }

    /** A successor's feed is stored with its own past. */
    public Past knowingItsSuccessor(Map<FeedKey, Past> pasts) {
        Trouble trouble = trouble();
        Successor successor = trouble.successor();
        if (successor == null) {
            return this;
        }
        Successor known = new Successor(
                successor.address(),
                pasts.getOrDefault(successor.address(), NONE).feed());
        return with(new Background(
                background.firstChecked(),
                background.showedLife(),
                new Trouble(trouble.since(), trouble.searchedInVain(), trouble.missedGuesses(), known),
                background.formerAddresses()));
    }

    public @Nullable Feed feed() {
        return reading == null ? null : reading.feed();
    }

    /** Since when it has not worked, if it does not now. */
    public @Nullable Instant workedOrFirstChecked() {
        return lastWorked != null ? lastWorked : background.firstChecked();
    }

    /** So that the next answer is a full one. */
    public Past withoutValidators() {
        return withReading(reading == null ? null : reading.withoutValidators());
    }

    /** Without one, whatever feed the address gives next is taken for the subscription's own. */
    public Past withReading(@Nullable Reading other) {
        return new Past(streak, lastWorked, other, marks, millis, last, learned, background);
    }

    /** This address takes the place of another at that time. It starts as having just worked, unless it was checked just then. */
    public Past succeeding(FeedKey former, Past its, Instant at) {
        List<FeedKey> formers = Stream.of(
                        List.of(former), its.background.formerAddresses(), background.formerAddresses())
                .flatMap(List::stream)
                .distinct()
                .limit(MOST_FORMER_ADDRESSES)
                .toList();
        return last != null && last.at().toEpochMilli() == at.toEpochMilli()
                ? with(new Background(background.firstChecked(), background.showedLife(), trouble(), formers))
                : new Past(
                        Streak.NONE,
                        at,
                        reading,
                        "",
                        millis,
                        null,
                        its.learned,
                        new Background(null, false, Trouble.NONE, formers));
    }

    /** With what was seen under another spelling of the address since this one was last checked. */
    public Past continuing(FeedKey spelling, Past its) {
        if (its.last == null || (last != null && !its.last.at().isAfter(last.at()))) {
            return this;
        }
        Instant worked = its.lastWorked;
        if (worked != null
                && (lastWorked == null || worked.isAfter(lastWorked))
                && (last == null || worked.isAfter(last.at()))) {
            return succeeding(spelling, its, worked).withReading(its.withoutValidators().reading);
        }
        return with(new Background(
                background.firstChecked(),
                background.showedLife() || its.background.showedLife() || worked != null,
                trouble(),
                background.formerAddresses()));
    }

    private Past with(Background other) {
        return new Past(streak, lastWorked, reading, marks, millis, last, learned, other);
    }
}
