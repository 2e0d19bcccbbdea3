package io.feedaudit.evidence;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What earlier runs saw of one feed.
 *
 * @param reading the last good reading; a feed that was taken over keeps its former one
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
        LearnedStyle learned) {
    public static final Past NONE = new Past(Streak.NONE, null, null, "", 0, null, LearnedStyle.NONE);

    /** What the feed has needed to be read, and when that was found out. */
    public record LearnedStyle(RequestStyle needs, Instant since) {
        public static final LearnedStyle NONE = new LearnedStyle(RequestStyle.NONE, Instant.EPOCH);
    }

    /** The latest verdict, in the words of the reports. */
    public record LastCheck(Instant at, String action, String reason) {}

    public Past(Streak streak, @Nullable Instant lastWorked, @Nullable Reading reading, String marks, long millis) {
        this(streak, lastWorked, reading, marks, millis, null, LearnedStyle.NONE);
    }

    /** So that the next answer is a full one. */
    public Past withoutValidators() {
        Reading bare = reading == null ? null : new Reading(reading.feed(), Validators.NONE, reading.local());
        return new Past(streak, lastWorked, bare, marks, millis, last, learned);
    }

    /** Whatever feed the address gives next is taken for the subscription's own. */
    public Past withoutReading() {
        return new Past(streak, lastWorked, null, marks, millis, last, learned);
    }

    /** The failing runs in a row. */
    public record Streak(
            int strikes,
            @Nullable Instant since,
            @Nullable Instant lastStrike,
            @Nullable Instant outageSince) {
        public static final Streak NONE = new Streak(0, null, null, null);
    }

    /** A feed as it was read. {@code local} says that it came from a private network. */
    public record Reading(Feed feed, Validators validators, boolean local) {}

    public @Nullable Feed feed() {
        return reading == null ? null : reading.feed();
    }
}
