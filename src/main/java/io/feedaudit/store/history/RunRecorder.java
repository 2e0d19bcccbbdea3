package io.feedaudit.store.history;

import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Validators;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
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
        String insert = "INSERT INTO feeds (" + PastRows.COLUMNS + ", last_seen) VALUES ("
                + "?, ".repeat(PastRows.COUNT) + at + ") ON CONFLICT (url) DO ";
        String replace = "UPDATE SET (" + PastRows.COLUMNS + ", last_seen) = (excluded."
                + PastRows.COLUMNS.replace(", ", ", excluded.") + ", " + at + ")";
        batch(
                insert + replace,
                run.verdicts(),
                verdict -> PastRows.values(verdict.subscription().key(), verdict.next()));
        batch(
                insert + "NOTHING",
                run.with(Action.REPLACE),
                verdict -> PastRows.values(
                        new FeedKey(String.valueOf(verdict.newAddress())), inheritance(verdict, run.at())));
        batch(
                "INSERT OR REPLACE INTO checks SELECT (SELECT max(id) FROM runs), id, ?, ?, ?, strikes FROM feeds WHERE url = ?",
                run.verdicts(),
                verdict -> List.of(
                        verdict.status(),
                        verdict.action().word(),
                        verdict.reason().word(),
                        verdict.subscription().key().text()));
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

    /** The new address was seen working, so one bad answer next week must not drop it. */
    private static Past inheritance(Verdict verdict, Instant at) {
        Feed feed = verdict.feed();
        return new Past(
                Past.Streak.NONE,
                at,
                feed == null ? null : new Past.Reading(feed, Validators.NONE, false),
                "",
                0,
                null,
                verdict.next().learned());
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
