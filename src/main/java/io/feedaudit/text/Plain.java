package io.feedaudit.text;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Strangers' text made fit for one line of a terminal or a mail, and small wording aids. */
public final class Plain {
    private static final Pattern UNFIT = Pattern.compile("[\\p{Cc}\\u2028-\\u202E\\u2066-\\u2069]");

    private static final DateTimeFormatter TO_THE_SECOND =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssxxx", Locale.ROOT);

    private Plain() {}

    /** Control characters, line breaks and marks that reorder text become spaces. */
    public static String line(String text) {
        return UNFIT.matcher(text).replaceAll(" ");
    }

    public static String cut(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(most - 2)) ? most - 2 : most - 1;
        return text.substring(0, end) + "…";
    }

    /** A clause as a sentence of its own; nothing stays nothing. */
    public static String sentence(String clause) {
        return clause.isEmpty() ? "" : capitalised(line(clause)) + ".";
    }

    public static String capitalised(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The day in UTC, so that reports agree wherever they are made; empty for none. */
    public static String day(@Nullable Instant time) {
        return time == null ? "" : LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
    }

    /** ISO 8601 to the second, with the offset. */
    public static String time(OffsetDateTime time) {
        return TO_THE_SECOND.format(time);
    }

    /** Whether a spreadsheet would run this cell. */
    public static boolean startsLikeFormula(String cell) {
        return !cell.isEmpty() && "=+-@\t\r".indexOf(cell.charAt(0)) >= 0;
    }

    /** In the largest unit that still tells enough. */
    public static String span(Duration time) {
        long seconds = time.abs().toSeconds();
        if (seconds < 120) {
            long tenths = (time.abs().toMillis() + 50) / 100;
            return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10) + " s";
        }
        if (seconds < 2 * 3600) {
            return seconds / 60 + " min";
        }
        return seconds < 2 * 86400 ? seconds / 3600 + " h" : seconds / 86400 + " days";
    }
}
