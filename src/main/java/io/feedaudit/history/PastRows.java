package io.feedaudit.history;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Validators;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A feed's past as a row of the table {@code feeds}. */
final class PastRows {
    static final String COLUMNS =
            "url, strikes, failing_since, last_strike, outage_since, last_worked, marks, millis, read_at, "
                    + "format, encoding, title, site_link, entries, entry_ids, newest_post, announced, complaint, whole, body_hash, "
                    + "issuer, etag, last_modified, local";

    static final int COUNT = 24;

    private PastRows() {}

    /** In the order of {@link #COLUMNS}. */
    static List<@Nullable Object> values(String url, Past past) {
        Past.Streak streak = past.streak();
        List<@Nullable Object> row = new ArrayList<>(COUNT + 2);
        Collections.addAll(
                row,
                url,
                streak.strikes(),
                millis(streak.since()),
                millis(streak.lastStrike()),
                millis(streak.outageSince()),
                millis(past.lastWorked()),
                past.marks(),
                past.millis());
        Past.Reading reading = past.reading();
        if (reading != null) {
            Feed feed = reading.feed();
            Validators validators = reading.validators();
            Collections.addAll(
                    row,
                    millis(feed.readAt()),
                    feed.format(),
                    feed.encoding(),
                    feed.title(),
                    feed.siteLink(),
                    feed.entries(),
                    feed.ids().toBytes(),
                    millis(feed.newestPost()));
            Collections.addAll(
                    row,
                    feed.announced(),
                    feed.complaint(),
                    feed.whole(),
                    feed.bodyHash(),
                    validators.issuer(),
                    validators.etag(),
                    validators.lastModified(),
                    reading.local());
        }
        row.addAll(Collections.nCopies(COUNT - row.size(), null));
        return row;
    }

    /** By position, since a lookup by name costs more than reading the value. */
    static Past read(ResultSet row) throws SQLException {
        Past.Streak streak = new Past.Streak(row.getInt(2), instant(row, 3), instant(row, 4), instant(row, 5));
        Instant readAt = instant(row, 9);
        Past.Reading reading = null;
        if (readAt != null) {
            EntryIds ids = EntryIds.fromBytes(requireNonNullElse(row.getBytes(15), new byte[0]));
            Feed feed = new Feed(
                    row.getString(10),
                    row.getString(11),
                    row.getString(12),
                    row.getString(13),
                    row.getInt(14),
                    ids,
                    instant(row, 16),
                    row.getString(17),
                    row.getString(18),
                    row.getBoolean(19),
                    row.getLong(20),
                    readAt,
                    List.of());
            reading = new Past.Reading(
                    feed, new Validators(row.getString(21), row.getString(22), row.getString(23)), row.getBoolean(24));
        }
        return new Past(streak, instant(row, 6), reading, row.getString(7), row.getLong(8));
    }

    private static @Nullable Long millis(@Nullable Instant time) {
        return time == null ? null : time.toEpochMilli();
    }

    private static @Nullable Instant instant(ResultSet row, int column) throws SQLException {
        long millis = row.getLong(column);
        return millis == 0 && row.wasNull() ? null : Instant.ofEpochMilli(millis);
    }
}
