package io.feedaudit.setup;

import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** What starts the weekly script. Both methods give lines for the user, and change nothing unless {@code forReal}. */
public interface Scheduler {
    /** On that weekday, at that time. */
    List<String> add(ZonedDateTime weekly, boolean forReal);

    List<String> remove(boolean forReal);

    static String inWords(ZonedDateTime weekly) {
        return DateTimeFormatter.ofPattern("'every' EEEE 'at' HH:mm", Locale.ENGLISH)
                .format(weekly);
    }
}
