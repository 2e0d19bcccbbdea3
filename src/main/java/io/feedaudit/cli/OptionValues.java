package io.feedaudit.cli;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.trouble.BadInputException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. */
final class OptionValues {
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,9})?|\\.\\d{1,9}) ?([a-z]*)");
    private static final long DAY = 86_400_000L;
    private static final Map<String, Long> MILLIS = Map.of(
            "ms",
            1L,
            "",
            1000L,
            "s",
            1000L,
            "m",
            60_000L,
            "min",
            60_000L,
            "h",
            3_600_000L,
            "d",
            DAY,
            "w",
            7 * DAY,
            "mo",
            30 * DAY,
            "y",
            365 * DAY);
    private static final Map<String, Long> BYTES = Map.of(
            "",
            1L,
            "b",
            1L,
            "k",
            1024L,
            "kib",
            1024L,
            "kb",
            1000L,
            "m",
            1L << 20,
            "mib",
            1L << 20,
            "mb",
            1_000_000L,
            "gib",
            1L << 30);
    private static final Duration LONGEST = Duration.ofDays(36_500);

    private OptionValues() {}

    static Duration duration(String text) {
        double millis = amount(text, MILLIS);
        if (millis < 0 || millis > (double) LONGEST.toMillis()) {
            throw new TypeConversionException(
                    "'" + text + "' is not a duration such as 10, 0.5, 500ms, 2m, 20h, 30d, 2w, 6mo or 1y");
        }
        return Duration.ofMillis(Math.round(millis));
    }

    /** For a time that is meant in days or more, where "6m" would act on minutes although months were meant. */
    static final class LongDuration implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            Duration duration = duration(text);
            if (text.strip().matches("(?i).*[\\d\\s]m")) {
                throw new TypeConversionException(
                        "'" + text + "' would be minutes; for months, write " + text.strip() + "o");
            }
            return duration;
        }
    }

    static int number(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException notOne) {
            throw new TypeConversionException("'" + text + "' is not a whole number");
        }
    }

    static Address address(String text) {
        return Address.parse(text)
                .orElseThrow(() -> new TypeConversionException("'" + Passwords.mask(text) + "' is not a web address"));
    }

    static void checkOption(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInputException(otherwise);
        }
    }

    static final class Size implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            double bytes = amount(text, BYTES);
            if (bytes < 1024 || bytes > 1 << 30) {
                throw new TypeConversionException(
                        "'" + text + "' is not a size from 1KiB to 1GiB, such as 500KiB or 5MiB");
            }
            return (int) bytes;
        }
    }

    /** Negative if the text is no amount in these units. */
    private static double amount(String text, Map<String, Long> units) {
        Matcher amount = AMOUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
        Long unit = amount.matches() ? units.get(amount.group(2)) : null;
        return unit == null ? -1 : Double.parseDouble(amount.group(1)) * unit;
    }
}
