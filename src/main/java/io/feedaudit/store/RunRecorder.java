package io.feedaudit.store;

import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Validators;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Run;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Writes one run, and prunes what has grown old. The caller holds the transaction. */
final class RunRecorder {
    /** Ten years of weekly runs. */
    private static final int RUNS_KEPT = 520;

    private static final Duration UNLISTED_FEEDS_KEPT = Duration.ofDays(2 * 365);
    private static final int RUNS_AGREEING = 20;
    private static final int BATCH = 1000;

    private final Connection database;

    RunRecorder(Connection database) {
        this.database = database;
    }

    void record(Run.Conclusive run) throws SQLException {
        long at = run.at().toEpochMilli();
        update(
                "INSERT INTO runs (at, kept, replaced, dropped) VALUES (?, ?, ?, ?)",
                at,
                run.with(Action.KEEP).size(),
                run.with(Action.REPLACE).size(),
                run.with(Action.DROP).size());
        save(List.copyOf(run.watched().entrySet()), run.at());
        save(
                run.judgements().stream()
                        .map(one -> Map.entry(one.subscription().key(), one.next()))
                        .toList(),
                run.at());
        batch(
                "INSERT OR REPLACE INTO checks SELECT (SELECT max(id) FROM runs), id, ?, ?, ?, strikes FROM feeds WHERE url = ?",
                run.judgements(),
                one -> List.of(
                        one.status(),
                        one.verdict().action().word(),
                        one.verdict().reason().word(),
                        one.subscription().key().text()));
        update("DELETE FROM pauses");
        batch(
                "INSERT INTO pauses VALUES (?, ?)",
                run.pauses().entrySet(),
                pause -> List.of(pause.getKey(), pause.getValue().toEpochMilli()));

        update("DELETE FROM checks WHERE run <= (SELECT max(id) FROM runs) - ?", RUNS_KEPT);
        update("DELETE FROM runs WHERE id <= (SELECT max(id) FROM runs) - ?", RUNS_KEPT);
        // A clock that is years ahead must cost nothing, so several runs have to agree on the time.
        forgetWhere(
                "last_seen < (SELECT min(at) FROM (SELECT at FROM runs ORDER BY id DESC LIMIT " + RUNS_AGREEING
                        + ")) - ?",
                UNLISTED_FEEDS_KEPT.toMillis());
    }

    /** Returns whether there was such a feed. */
    boolean forgetWhere(String condition, Object value) throws SQLException {
        update(
                "DELETE FROM checks WHERE run IN (SELECT id FROM runs) AND feed IN (SELECT id FROM feeds WHERE "
                        + condition + ")",
                value);
        return update("DELETE FROM feeds WHERE " + condition, value) > 0;
    }

    /** A new address was seen working, so one bad answer next week must not drop it. */
    void record(History.Move move, Instant at) throws SQLException {
        FeedKey key = new FeedKey(move.to().toString());
        Past next = pastOf(key).succeeding(move.from(), pastOf(move.from()), at);
        Feed feed = move.feed();
        boolean unchecked = next.last() == null;
        save(
                List.of(Map.entry(
                        key,
                        feed != null && unchecked
                                ? next.withReading(new Past.Reading(feed, Validators.NONE, false, at))
                                : next)),
                at);
    }

    private Past pastOf(FeedKey key) throws SQLException {
        return History.query(
                        database,
                        "SELECT " + PastRows.COLUMNS + " FROM feeds WHERE url = ?",
                        PastRows::read,
                        key.text())
                .stream()
                .findFirst()
                .orElse(Past.NONE);
    }

    private void save(List<Map.Entry<FeedKey, Past>> pasts, Instant at) throws SQLException {
        String columns = PastRows.COLUMNS + ", last_seen";
        batch(
                "INSERT INTO feeds (" + columns + ") VALUES (" + "?, ".repeat(PastRows.COUNT) + at.toEpochMilli()
                        + ") ON CONFLICT (url) DO UPDATE SET (" + columns + ") = (excluded."
                        + columns.replace(", ", ", excluded.") + ")",
                pasts,
                past -> PastRows.values(past.getKey(), past.getValue()));
    }

    private int update(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = database.prepareStatement(sql)) {
            bind(statement, List.of(values));
            return statement.executeUpdate();
        }
    }

    private <T> void batch(String sql, Collection<T> items, Function<T, List<?>> values) throws SQLException {
        try (PreparedStatement statement = database.prepareStatement(sql)) {
            int count = 0;
            for (T item : items) {
                bind(statement, values.apply(item));
                statement.addBatch();
                if (++count % BATCH == 0) {
                    statement.executeBatch();
                }
            }
            statement.executeBatch();
        }
    }

    private static void bind(PreparedStatement statement, List<?> values) throws SQLException {
        for (int n = 0; n < values.size(); n++) {
            statement.setObject(n + 1, values.get(n));
        }
    }
}
