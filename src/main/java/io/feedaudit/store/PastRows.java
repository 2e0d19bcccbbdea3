package io.feedaudit.store;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.EntryTraits;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.FeedMetadata;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Post;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Validators;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A feed's past as a row of the table {@code feeds}. */
final class PastRows {
    static final String COLUMNS = "url, strikes, failing_since, last_strike, outage_since, last_worked, marks, millis, "
            + "checked_at, verdict, needs, needs_cookie, needs_since, first_checked, showed_life, searched_in_vain, former_urls, "
            + "read_at, format, encoding, title, site_link, entries, entry_ids, entry_aliases, newest_post, announced, "
            + "complaint, whole, body_hash, latest_posts, author, podcast_guid, ended, language, media, notice, entries_hash, "
            + "issuer, etag, last_modified, local, entries_since";
    static final int COUNT = COLUMNS.split(",", -1).length;

    private final ResultSet row;

    /** Cells are read in turn, since a lookup by name costs more than reading the value. */
    private int column = 1;

    private PastRows(ResultSet row) {
        this.row = row;
    }

    /** In the order of {@link #COLUMNS}. */
    static List<@Nullable Object> values(FeedKey key, Past past) {
        List<@Nullable Object> row = new ArrayList<>(COUNT);
        Past.Streak streak = past.streak();
        Collections.addAll(row, key.text(), streak.strikes(), millis(streak.since()), millis(streak.lastStrike()));
        Collections.addAll(row, millis(streak.outageSince()), millis(past.lastWorked()), past.marks(), past.millis());
        Past.LastCheck last = past.last();
        row.addAll(
                last == null ? Collections.nCopies(2, null) : List.of(last.at().toEpochMilli(), last.verdict()));
        RequestStyle needs = past.learned().needs();
        String letters =
                (needs.browser() ? "b" : "") + (needs.unconditional() ? "u" : "") + (needs.patient() ? "p" : "");
        Collections.addAll(row, letters, needs.cookie(), millis(past.learned().since()));
        Past.Background background = past.background();
        Collections.addAll(
                row, millis(background.firstChecked()), background.showedLife(), millis(background.searchedInVain()));
        row.add(background.formerAddresses().stream().map(FeedKey::text).collect(Collectors.joining("\n")));
        Past.Reading reading = past.reading();
        if (reading != null) {
            Feed feed = reading.feed();
            Validators validators = reading.validators();
            Collections.addAll(
                    row, millis(feed.readAt()), feed.format(), feed.encoding(), feed.title(), feed.siteLink());
            Collections.addAll(
                    row, feed.entries(), feed.ids().idBytes(), feed.ids().aliasBytes(), millis(feed.newestPost()));
            Collections.addAll(
                    row, feed.announced(), feed.complaint(), feed.whole(), feed.bodyHash(), lines(feed.latest()));
            Collections.addAll(
                    row,
                    feed.metadata().author(),
                    feed.metadata().podcastGuid(),
                    feed.metadata().ended(),
                    feed.metadata().language());
            Collections.addAll(
                    row,
                    feed.traits().media(),
                    feed.traits().notice().name(),
                    feed.traits().hash());
            Collections.addAll(
                    row,
                    validators.issuer(),
                    validators.etag(),
                    validators.lastModified(),
                    reading.local(),
                    millis(reading.entriesSince()));
        }
        row.addAll(Collections.nCopies(COUNT - row.size(), null));
        return row;
    }

    static Past read(ResultSet row) throws SQLException {
        return new PastRows(row).past();
    }

    private Past past() throws SQLException {
        Past.Streak streak = new Past.Streak((int) number(), instant(), instant(), instant());
        Instant lastWorked = instant();
        String marks = text();
        long millis = number();
        Instant checkedAt = instant();
        String verdict = text();
        String letters = text();
        RequestStyle needs =
                new RequestStyle(letters.contains("b"), letters.contains("u"), text(), letters.contains("p"));
        Past.LearnedStyle learned = new Past.LearnedStyle(needs, Instant.ofEpochMilli(number()));
        Past.Background background = new Past.Background(
                instant(),
                number() != 0,
                instant(),
                text().lines().map(FeedKey::new).toList());
        Instant readAt = instant();
        return new Past(
                streak,
                lastWorked,
                readAt == null
                        ? null
                        : new Past.Reading(
                                feed(readAt),
                                new Validators(text(), text(), text()),
                                number() != 0,
                                Instant.ofEpochMilli(number())),
                marks,
                millis,
                checkedAt == null ? null : new Past.LastCheck(checkedAt, verdict),
                needs.equals(RequestStyle.NONE) ? Past.LearnedStyle.NONE : learned,
                background);
    }

    private Feed feed(Instant readAt) throws SQLException {
        return new Feed(
                text(),
                text(),
                text(),
                text(),
                (int) number(),
                EntryIds.fromBytes(bytes(), bytes()),
                instant(),
                text(),
                text(),
                number() != 0,
                number(),
                readAt,
                posts(text()),
                new FeedMetadata(text(), text(), number() != 0, text()),
                new EntryTraits(number() != 0, EntryTraits.Notice.valueOf(text()), number()));
    }

    /** A line for each post: its time, a tab, and its title, which holds no control character. */
    private static String lines(List<Post> posts) {
        StringBuilder lines = new StringBuilder();
        for (Post post : posts) {
            lines.append(Objects.toString(millis(post.date()), ""))
                    .append('\t')
                    .append(post.title())
                    .append('\n');
        }
        return lines.toString();
    }

    private static List<Post> posts(String lines) {
        return lines.lines()
                .map(line -> line.split("\t", 2))
                .map(cells ->
                        new Post(cells[1], cells[0].isEmpty() ? null : Instant.ofEpochMilli(Long.parseLong(cells[0]))))
                .toList();
    }

    private static @Nullable Long millis(@Nullable Instant time) {
        return time == null ? null : time.toEpochMilli();
    }

    private long number() throws SQLException {
        return row.getLong(++column);
    }

    private String text() throws SQLException {
        return requireNonNullElse(row.getString(++column), "");
    }

    private byte[] bytes() throws SQLException {
        return requireNonNullElse(row.getBytes(++column), new byte[0]);
    }

    private @Nullable Instant instant() throws SQLException {
        long millis = number();
        return millis == 0 && row.wasNull() ? null : Instant.ofEpochMilli(millis);
    }
}
