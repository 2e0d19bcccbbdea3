package io.feedaudit.store;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.trouble.Causes;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The file {@code history.db}. It is created by the first run that is recorded. */
public final class History {
    private final Path file;

    public History(Path folder) {
        this.file = folder.resolve("history.db");
    }

    /** What a run needs to know before it starts. */
    public record Memory(Map<FeedKey, Past> pasts, Map<String, List<FeedKey>> spellings, Map<String, Instant> pauses) {
        public static final Memory BLANK = new Memory(Map.of(), Map.of(), Map.of());

        public Past of(Subscription subscription) {
            FeedKey key = subscription.key();
            Past past = pasts.getOrDefault(key, Past.NONE).knowingItsSuccessor(pasts);
            for (FeedKey spelling : spellings.getOrDefault(Spellings.bare(key.text()), List.of())) {
                past = past.continuing(spelling, pasts.getOrDefault(spelling, Past.NONE));
            }
            return past;
        }
    }

    /** An address takes the place of another. {@code feed} is what it gave, if that is known. */
    public record Move(FeedKey from, Address to, @Nullable Feed feed) {
        /** A duplicate counts as moved to the copy that stays: should that die, the search asks the duplicate first. */
        public static List<Move> in(AuditResult run, Predicate<Row> concerned) {
            Map<FeedKey, Row> staying = new HashMap<>();
            run.where(row -> row.action() != Action.DROP).forEach(row -> staying.putIfAbsent(row.original(), row));
            List<Move> moves = new ArrayList<>();
            for (Row row : run.where(concerned)) {
                Optional.ofNullable(row.isDroppedAsDuplicate() ? staying.get(row.original()) : row)
                        .flatMap(heir -> heir.newAddress() != null || heir.equals(row)
                                ? Optional.ofNullable(heir.newAddress())
                                : Address.parse(heir.key().text()))
                        .ifPresent(to -> moves.add(new Move(row.key(), to, null)));
            }
            return moves;
        }
    }

    public record PastRun(Instant at, int kept, int replaced, int dropped) {}

    public record Check(Instant at, String status, String action, String reason, int strikes) {}

    private interface Work<T> {
        T on(Connection database) throws SQLException;
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    public Path file() {
        return file;
    }

    public Memory recall() {
        return ifPresent(Memory.BLANK, false, database -> {
            Map<FeedKey, Past> pasts = new HashMap<>();
            Map<String, Instant> pauses = new HashMap<>();
            query(
                            database,
                            "SELECT " + PastRows.COLUMNS + " FROM feeds",
                            row -> Map.entry(new FeedKey(row.getString(1)), PastRows.read(row)))
                    .forEach(feed -> pasts.put(feed.getKey(), feed.getValue()));
            query(database, "SELECT host, until FROM pauses", row -> Map.entry(row.getString(1), time(row, 2)))
                    .forEach(pause -> pauses.put(pause.getKey(), pause.getValue()));
            return new Memory(
                    pasts,
                    pasts.keySet().stream().collect(Collectors.groupingBy(key -> Spellings.bare(key.text()))),
                    pauses);
        });
    }

    /** With its own replacements, and those that the user has decided on. */
    public void record(Run.Conclusive run, List<Move> decided) {
        transaction(true, database -> {
            RunRecorder recorder = new RunRecorder(database);
            recorder.record(run);
            for (Judgement one : run.with(Action.REPLACE)) {
                recorder.record(
                        new Move(
                                one.subscription().key(),
                                requireNonNull(one.verdict().newAddress()),
                                one.feed()),
                        run.at());
            }
            return record(recorder, decided, run.at());
        });
    }

    /** Between runs. Without a history there is nothing to carry on. */
    public void recordMoves(List<Move> moves, Instant at) {
        if (!moves.isEmpty()) {
            ifPresent(moves, true, database -> record(new RunRecorder(database), moves, at));
        }
    }

    private static List<Move> record(RunRecorder recorder, List<Move> moves, Instant at) throws SQLException {
        for (Move move : moves) {
            recorder.record(move, at);
        }
        return moves;
    }

    /** Oldest first. */
    public List<PastRun> runs() {
        return ifPresent(
                List.of(),
                false,
                database -> query(
                        database,
                        "SELECT at, kept, replaced, dropped FROM runs ORDER BY id",
                        row -> new PastRun(time(row, 1), row.getInt(2), row.getInt(3), row.getInt(4))));
    }

    /** Oldest first. */
    public List<Check> checks(String url) {
        String sql =
                "SELECT at, status, action, reason, strikes FROM runs CROSS JOIN checks ON run = runs.id WHERE feed = (SELECT id FROM feeds WHERE url = ?) ORDER BY runs.id";
        return ifPresent(
                List.of(),
                false,
                database -> query(
                        database,
                        sql,
                        row -> new Check(
                                time(row, 1), row.getString(2), row.getString(3), row.getString(4), row.getInt(5)),
                        new FeedKey(url).text()));
    }

    /** Under all its spellings, which would carry its past on. Returns whether the feed was known. */
    public boolean forget(String url) {
        String bare = Spellings.bare(new FeedKey(url).text());
        return ifPresent(false, true, database -> {
            boolean known = false;
            for (String stored : query(database, "SELECT url FROM feeds", row -> row.getString(1))) {
                known |=
                        Spellings.bare(stored).equals(bare) && new RunRecorder(database).forgetWhere("url = ?", stored);
            }
            return known;
        });
    }

    private <T> T ifPresent(T otherwise, boolean writes, Work<T> work) {
        return Files.exists(file) ? transaction(writes, work) : otherwise;
    }

    /** Reading rolls back, so an older format is migrated for good only by a run that is recorded. */
    private <T> T transaction(boolean writes, Work<T> work) {
        if (writes) {
            closeToOthers();
        }
        try (Connection database = Schema.connect(file)) {
            int format = Schema.check(database);
            database.setAutoCommit(false);
            Schema.migrate(database, format);
            T result = work.on(database);
            if (writes) {
                database.commit();
            }
            return result;
        } catch (SQLException | LinkageError refused) {
            String why = Causes.describe(refused);
            if (why.contains("No native library")) {
                throw new UnavailableException(SqliteLibrary.whyItDoesNotLoad());
            }
            boolean damaged = why.contains("SQLITE_NOTADB") || why.contains("SQLITE_CORRUPT");
            throw new UnavailableException("cannot use " + file + ": " + (damaged ? "it is damaged" : why)
                    + (writes ? "" : "\nIt was left as it is. To go on without it, move it away or use --no-history."));
        }
    }

    /** It holds tokens and cookies. SQLite gives its journal the same mode. */
    private void closeToOthers() {
        try {
            OwnerOnly.restrict(file);
        } catch (IOException refused) {
            throw new UnavailableException("cannot use " + file, refused);
        }
    }

    static <T> List<T> query(Connection database, String sql, RowReader<T> reader, String... values)
            throws SQLException {
        try (PreparedStatement statement = database.prepareStatement(sql)) {
            for (int n = 0; n < values.length; n++) {
                statement.setString(n + 1, values[n]);
            }
            List<T> results = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    results.add(reader.read(rows));
                }
            }
            return results;
        }
    }

    private static Instant time(ResultSet row, int column) throws SQLException {
        return Instant.ofEpochMilli(row.getLong(column));
    }
}
