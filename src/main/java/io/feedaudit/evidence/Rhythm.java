package io.feedaudit.evidence;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * How a feed's dated entries are spread over time.
 *
 * @param spanSeconds from the oldest to the newest
 * @param months how many there are in each of 24 months, the last being the newest entry's; each count is a digit in base 36
 */
public record Rhythm(int posts, long spanSeconds, long longestGapSeconds, String months) {
    public static final Rhythm UNKNOWN = new Rhythm(0, 0, 0, "");

    private static final int MONTHS = 24;
    private static final double SECONDS_A_MONTH =
            ChronoUnit.MONTHS.getDuration().toSeconds();
    private static final Duration SHORTEST_SILENCE = Duration.ofDays(60);

    public static Rhythm of(List<Instant> dates) {
        if (dates.isEmpty()) {
            return UNKNOWN;
        }
        List<Instant> sorted = dates.stream().sorted().toList();
        Instant newest = sorted.get(sorted.size() - 1);
        long lastMonth = month(newest);
        int[] counts = new int[MONTHS];
        long longestGap = 0;
        Instant previous = sorted.get(0);
        for (Instant date : sorted) {
            longestGap = Math.max(longestGap, date.getEpochSecond() - previous.getEpochSecond());
            previous = date;
            long age = lastMonth - month(date);
            if (age < MONTHS) {
                counts[MONTHS - 1 - (int) age]++;
            }
        }
        StringBuilder months = new StringBuilder();
        IntStream.of(counts)
                .forEach(count -> months.append(
                        Character.forDigit(Math.min(count, Character.MAX_RADIX - 1), Character.MAX_RADIX)));
        return new Rhythm(
                sorted.size(), newest.getEpochSecond() - sorted.get(0).getEpochSecond(), longestGap, months.toString());
    }

    /** From the mean gap; empty below three entries, or if all have one date. */
    public OptionalDouble postsPerMonth() {
        return posts < 3 || spanSeconds == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((posts - 1) * SECONDS_A_MONTH / spanSeconds);
    }

    /** Whether this long a time without a post is unlike the feed. It takes eight entries to tell. */
    public boolean isBrokenBy(Duration silence) {
        return posts >= 8 && silence.compareTo(SHORTEST_SILENCE) >= 0 && silence.toSeconds() >= 3 * longestGapSeconds;
    }

    private static long month(Instant date) {
        return LocalDate.ofInstant(date, ZoneOffset.UTC).getLong(ChronoField.PROLEPTIC_MONTH);
    }
}
