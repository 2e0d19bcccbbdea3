package io.feedaudit.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.EntryTraits;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.FeedMetadata;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Post;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Rhythm;
import io.feedaudit.evidence.Validators;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A feed's past as a row of the table {@code feeds}. */
final class PastRows {
    /** Each column, and what goes into it. */
    private static final Map<String, Function<Past, @Nullable Object>> CELLS = new LinkedHashMap<>();

    static {
        CELLS.put("strikes", past -> past.streak().strikes());
        CELLS.put("failing_since", past -> past.streak().since());
        CELLS.put("last_strike", past -> past.streak().lastStrike());
        CELLS.put("outage_since", past -> past.streak().outageSince());
        CELLS.put("unknown_answer", past -> past.streak().unknown());
        CELLS.put("last_worked", Past::lastWorked);
        CELLS.put("marks", Past::marks);
        CELLS.put("millis", Past::millis);
        CELLS.put("checked_at", past -> past.last() == null ? null : past.last().at());
        CELLS.put("verdict", past -> past.last() == null ? null : past.last().verdict());
        CELLS.put("needs", past -> letters(past.learned().needs()));
        CELLS.put("needs_cookie", past -> past.learned().needs().cookie());
        CELLS.put("needs_since", past -> past.learned().since());
        CELLS.put("first_checked", past -> past.background().firstChecked());
        CELLS.put("showed_life", past -> past.background().showedLife());
        CELLS.put("searched_in_vain", past -> past.trouble().searchedInVain());
        CELLS.put("trouble_since", past -> past.trouble().since());
        CELLS.put(
                "missed_guesses",
                past -> past.trouble().missedGuesses().stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining("\n")));
        CELLS.put(
                "moved_to",
                past -> past.trouble().successor() == null
                        ? null
                        : past.trouble().successor().address().text());
        CELLS.put(
                "former_urls",
                past -> past.background().formerAddresses().stream()
                        .map(FeedKey::text)
                        .collect(Collectors.joining("\n")));
        ofReading("issuer", reading -> reading.validators().issuer());
        ofReading("etag", reading -> reading.validators().etag());
        ofReading("last_modified", reading -> reading.validators().lastModified());
        ofReading("local", Past.Reading::local);
        ofReading("entries_since", Past.Reading::entriesSince);
        ofFeed("read_at", Feed::readAt);
        ofFeed("format", Feed::format);
        ofFeed("encoding", Feed::encoding);
        ofFeed("title", Feed::title);
        ofFeed("site_link", Feed::siteLink);
        ofFeed("entries", Feed::entries);
        ofFeed("entry_ids", feed -> feed.ids().idBytes());
        ofFeed("entry_aliases", feed -> feed.ids().aliasBytes());
        ofFeed("newest_post", Feed::newestPost);
        ofFeed("announced", Feed::announced);
        ofFeed("complaint", Feed::complaint);
        ofFeed("whole", Feed::whole);
        ofFeed("body_hash", Feed::bodyHash);
        ofFeed("latest_posts", feed -> lines(feed.latest()));
        ofFeed("author", feed -> feed.metadata().author());
        ofFeed("podcast_guid", feed -> feed.metadata().podcastGuid());
        ofFeed("ended", feed -> feed.metadata().ended());
        ofFeed("language", feed -> feed.metadata().language());
        ofFeed("media", feed -> feed.traits().media());
        ofFeed("notice", feed -> feed.traits().notice().name());
        ofFeed("entries_hash", feed -> feed.traits().hash());
        ofFeed("dated_posts", feed -> feed.traits().rhythm().posts());
        ofFeed("posting_span", feed -> feed.traits().rhythm().spanSeconds());
        ofFeed("longest_gap", feed -> feed.traits().rhythm().longestGapSeconds());
        ofFeed("posts_by_month", feed -> feed.traits().rhythm().months());
        ofFeed("forwarding", feed -> String.join("\n", feed.traits().forwarding()));
    }

    private static final List<String> NAMES =
            Stream.concat(Stream.of("url"), CELLS.keySet().stream()).toList();

    /** The driver's own lookup by name costs more than reading the value. */
    private static final Map<String, Integer> POSITIONS =
            IntStream.range(0, NAMES.size()).boxed().collect(Collectors.toMap(NAMES::get, n -> n + 1));

    static final String COLUMNS = String.join(", ", NAMES);
    static final int COUNT = NAMES.size();

    private final ResultSet row;

    private PastRows(ResultSet row) {
        this.row = row;
    }

    /** In the order of {@link #COLUMNS}. */
    static List<@Nullable Object> values(FeedKey key, Past past) {
        List<@Nullable Object> values = new ArrayList<>(List.of(key.text()));
        for (Function<Past, @Nullable Object> cell : CELLS.values()) {
            Object value = cell.apply(past);
            values.add(value instanceof Instant time ? millis(time) : value);
        }
        return values;
    }

    static Past read(ResultSet row) throws SQLException {
        return new PastRows(row).past();
    }

    private static void ofReading(String column, Function<Past.Reading, @Nullable Object> cell) {
        CELLS.put(column, past -> past.reading() == null ? null : cell.apply(past.reading()));
    }

    private static void ofFeed(String column, Function<Feed, @Nullable Object> cell) {
        ofReading(column, reading -> cell.apply(reading.feed()));
    }

    private Past past() throws SQLException {
        String letters = text("needs");
        RequestStyle needs = new RequestStyle(
                letters.contains("b"), letters.contains("u"), text("needs_cookie"), letters.contains("p"));
        Instant checkedAt = instant("checked_at");
        Instant readAt = instant("read_at");
        return new Past(
                new Past.Streak(
                        (int) number("strikes"),
                        instant("failing_since"),
                        instant("last_strike"),
                        instant("outage_since"),
                        number("unknown_answer") != 0),
                instant("last_worked"),
                readAt == null
                        ? null
                        : new Past.Reading(
                                feed(readAt),
                                new Validators(text("issuer"), text("etag"), text("last_modified")),
                                number("local") != 0,
                                Instant.ofEpochMilli(number("entries_since"))),
                text("marks"),
                number("millis"),
                checkedAt == null ? null : new Past.LastCheck(checkedAt, text("verdict")),
                needs.equals(RequestStyle.NONE)
                        ? Past.LearnedStyle.NONE
                        : new Past.LearnedStyle(needs, Instant.ofEpochMilli(number("needs_since"))),
                new Past.Background(
                        instant("first_checked"),
                        number("showed_life") != 0,
                        trouble(),
                        text("former_urls").lines().map(FeedKey::new).toList()));
    }

    private Past.Trouble trouble() throws SQLException {
        String successor = text("moved_to");
        return new Past.Trouble(
                instant("trouble_since"),
                instant("searched_in_vain"),
                text("missed_guesses").lines().map(Integer::valueOf).toList(),
                successor.isEmpty() ? null : new Past.Successor(new FeedKey(successor), null));
    }

    private Feed feed(Instant readAt) throws SQLException {
        Rhythm rhythm = new Rhythm(
                (int) number("dated_posts"), number("posting_span"), number("longest_gap"), text("posts_by_month"));
        return new Feed(
                text("format"),
                text("encoding"),
                text("title"),
                text("site_link"),
                (int) number("entries"),
                EntryIds.fromBytes(bytes("entry_ids"), bytes("entry_aliases")),
                instant("newest_post"),
                text("announced"),
                text("complaint"),
                number("whole") != 0,
                number("body_hash"),
                readAt,
                posts(text("latest_posts")),
                new FeedMetadata(text("author"), text("podcast_guid"), number("ended") != 0, text("language")),
                new EntryTraits(
                        number("media") != 0,
                        EntryTraits.Notice.valueOf(text("notice")),
                        number("entries_hash"),
                        rhythm,
                        text("forwarding").lines().toList()));
    }

    private static String letters(RequestStyle needs) {
        return (needs.browser() ? "b" : "") + (needs.unconditional() ? "u" : "") + (needs.patient() ? "p" : "");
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

    private long number(String column) throws SQLException {
        return row.getLong(position(column));
    }

    private String text(String column) throws SQLException {
        return requireNonNullElse(row.getString(position(column)), "");
    }

    private byte[] bytes(String column) throws SQLException {
        return requireNonNullElse(row.getBytes(position(column)), new byte[0]);
    }

    private @Nullable Instant instant(String column) throws SQLException {
        long millis = number(column);
        return millis == 0 && row.wasNull() ? null : Instant.ofEpochMilli(millis);
    }

    private static int position(String column) {
        return requireNonNull(POSITIONS.get(column));
    }
}
