package io.feedaudit.content;

import static java.util.Objects.requireNonNull;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates as publishers write them, the same in every locale. It collects numbers and words in whatever order
 * they come instead of trying formats. A date without a zone is UTC. An ambiguous or placeholder date is unknown,
 * because a wrong guess could make a living feed look stale.
 */
final class Dates {
    private static final int LONGEST = 100;
    private static final long FIRST_REAL_SECOND = LocalDate.of(1990, 1, 1).toEpochDay() * 86400;
    private static final long ZERO_DATE = LocalDate.of(1999, 11, 30).toEpochDay() * 86400;

    private static final Pattern REGION = Pattern.compile("[A-Za-z]++(?:/[A-Za-z_]++(?:-[A-Za-z]++)*+)++");
    private static final Set<String> REGIONS = ZoneId.getAvailableZoneIds();

    private final String text;
    private final int[] numbers = new int[4];
    private final int[] widths = new int[4];
    private int count;
    private int position;
    private int month;
    private int secondOfDay = -1;
    private int offsetMinutes;
    private boolean hasOffset;
    private boolean dotted;
    private String half = "";
    private @Nullable ZoneId region;

    private Dates(String text) {
        this.text = text;
    }

    static @Nullable Instant parse(String text) {
        if (text.isEmpty() || text.length() > LONGEST) {
            return null;
        }
        try {
            Instant date = new Dates(text).read();
            return date == null || isPlaceholder(date) ? null : date;
        } catch (DateTimeException impossible) {
            return null;
        }
    }

    /** The epoch and year one are too old to be real; MySQL's zero date comes out as 30 November 1999. */
    private static boolean isPlaceholder(Instant date) {
        long seconds = date.getEpochSecond();
        long fromZeroDate = seconds - ZERO_DATE;
        return seconds < FIRST_REAL_SECOND || (Math.abs(fromZeroDate) <= 14 * 3600 && fromZeroDate % 1800 == 0);
    }

    private @Nullable Instant read() {
        while (position < text.length()) {
            char c = text.charAt(position);
            if (isDigit(position)) {
                int start = position;
                long number = digits();
                int width = position - start;
                if (count == 0 && (width == 10 || width == 13)) {
                    return width == 10 ? Instant.ofEpochSecond(number) : Instant.ofEpochMilli(number);
                }
                number(number, width);
            } else if (Character.isLetter(c)) {
                word();
            } else if ((c == '+' || c == '-')
                    && secondOfDay >= 0
                    && !hasOffset
                    && isDigit(position + 1)
                    && (count > 0 || c == '+')) {
                offset(c == '-' ? -1 : 1);
            } else {
                dotted |= c == '.' && count > 0 && secondOfDay < 0;
                position++;
            }
        }
        LocalDate day = day();
        if (day == null) {
            return null;
        }
        ZoneId zone = region != null && !hasOffset ? region : ZoneOffset.ofTotalSeconds(offsetMinutes * 60);
        return day.atStartOfDay().plusSeconds(timeOfDay()).atZone(zone).toInstant();
    }

    private void number(long number, int width) {
        if (secondOfDay < 0 && width <= 2 && isNext(':') && isDigit(position + 1)) {
            time((int) number);
        } else if (count == 0 && (width == 8 || width == 14)) {
            long day = width == 8 ? number : number / 1_000_000;
            add((int) (day / 10000), 4);
            add((int) (day / 100 % 100), 2);
            add((int) (day % 100), 2);
            secondOfDay = width == 8 ? -1 : compactTime((int) (number % 1_000_000));
        } else if (secondOfDay < 0 && count + (month > 0 ? 1 : 0) >= 3 && (width == 4 || width == 6)) {
            secondOfDay = compactTime((int) (width == 4 ? number * 100 : number));
        } else if (isNext('月') || isNext('월')) {
            month = (int) number;
            position++;
        } else if (width <= 4) {
            add((int) number, width);
        }
    }

    private void add(int number, int width) {
        if (count < numbers.length) {
            numbers[count] = number;
            widths[count++] = width;
        }
    }

    private void time(int hour) {
        position++;
        secondOfDay = hour * 3600 + (int) (digits() % 100) * 60;
        if (isNext(':') && isDigit(position + 1)) {
            position++;
            secondOfDay += (int) (digits() % 100);
        }
        if ((isNext('.') || isNext(',')) && isDigit(position + 1)) {
            position++;
            digits();
        }
    }

    private void offset(int sign) {
        int start = ++position;
        int number = (int) (digits() % 10000);
        int minutes = position - start > 2 ? number / 100 * 60 + number % 100 : number * 60;
        if (isNext(':') && isDigit(position + 1)) {
            position++;
            minutes += (int) (digits() % 100);
        }
        offsetMinutes = minutes > 18 * 60 ? 0 : sign * minutes;
        hasOffset = true;
    }

    private void word() {
        int start = position;
        Matcher place = REGION.matcher(text).region(start, text.length());
        if (place.lookingAt() && REGIONS.contains(place.group())) {
            region = ZoneId.of(place.group());
            position = place.end();
            return;
        }
        while (position < text.length() && Character.isLetter(text.charAt(position))) {
            position++;
        }
        String word = text.substring(start, position).toLowerCase(Locale.ROOT);
        Integer zone = secondOfDay >= 0 ? DateWords.zoneMinutes(word) : null;
        if (zone != null) {
            offsetMinutes = hasOffset ? offsetMinutes : zone;
        } else if (DateWords.half(word) != null) {
            half = requireNonNull(DateWords.half(word));
        } else if (month == 0 || (count < 2 && (count == 0 || secondOfDay < 0))) {
            // The last one within the day wins: "mar" is also Tuesday, and a zone or a city may begin like a month.
            int named = DateWords.month(word);
            month = named > 0 ? named : month;
        }
    }

    private @Nullable LocalDate day() {
        if (month > 0 && count == 2) {
            boolean yearFirst = widths[0] > 2;
            return LocalDate.of(year(yearFirst ? 0 : 1), month, numbers[yearFirst ? 1 : 0]);
        }
        if (count < 3) {
            return null;
        }
        if (widths[0] == 4) {
            return LocalDate.of(numbers[0], numbers[1], numbers[2]);
        }
        if (widths[2] != 4) {
            return null;
        }
        if (dotted || numbers[0] > 12 || numbers[0] == numbers[1]) {
            return LocalDate.of(numbers[2], numbers[1], numbers[0]);
        }
        return numbers[1] > 12 ? LocalDate.of(numbers[2], numbers[0], numbers[1]) : null;
    }

    private int year(int index) {
        int year = numbers[index];
        return widths[index] > 2 ? year : year < 70 ? 2000 + year : 1900 + year;
    }

    private int timeOfDay() {
        int seconds = Math.max(0, secondOfDay);
        int noon = 12 * 3600;
        if (half.equals("pm") && seconds < noon) {
            return seconds + noon;
        }
        return half.equals("am") && seconds >= noon && seconds < noon + 3600 ? seconds - noon : seconds;
    }

    private static int compactTime(int hhmmss) {
        return hhmmss / 10000 * 3600 + hhmmss / 100 % 100 * 60 + hhmmss % 100;
    }

    private long digits() {
        long number = 0;
        for (; isDigit(position); position++) {
            number = number % 100_000_000_000_000L * 10 + Character.digit(text.charAt(position), 10);
        }
        return number;
    }

    private boolean isDigit(int at) {
        return at < text.length() && Character.isDigit(text.charAt(at));
    }

    private boolean isNext(char c) {
        return position < text.length() && text.charAt(position) == c;
    }
}
