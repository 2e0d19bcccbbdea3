package io.feedaudit.store;

import io.feedaudit.text.Resources;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.sqlite.SQLiteConfig;

/** Opens {@code history.db}, and brings it to the current format. A file that it cannot vouch for stays untouched. */
final class Schema {
    /** "FEED" in ASCII. */
    private static final int APPLICATION_ID = 0x46454544;

    /** Script N turns format N-1 into format N. A released script never changes: add the next one. */
    private static final List<String> MIGRATIONS =
            List.of("format-1.sql", "format-2.sql", "format-3.sql", "format-4.sql");

    private Schema() {}

    static Connection connect(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(10_000);
        // As a URI, so that a ? in a folder's name is not taken for the start of options.
        return config.createConnection(
                "jdbc:sqlite:" + file.toAbsolutePath().toUri().toASCIIString());
    }

    /** The file's format; 0 if it is new. */
    static int check(Connection database) throws SQLException {
        int format = Integer.parseInt(answer(database, "PRAGMA user_version"));
        if (format == 0
                && answer(database, "SELECT count(*) FROM sqlite_master").equals("0")) {
            return 0;
        }
        if (format > MIGRATIONS.size()) {
            throw new SQLException("a newer feed-audit wrote it (format " + format + "; this version reads up to "
                    + MIGRATIONS.size() + ")");
        }
        if (format < 1 || !answer(database, "PRAGMA application_id").equals(Integer.toString(APPLICATION_ID))) {
            throw new SQLException("it is not a feed-audit history");
        }
        if (!answer(database, "PRAGMA quick_check(1)").equals("ok")) {
            throw new SQLException("it is damaged");
        }
        return format;
    }

    /** Runs within the caller's transaction. */
    static void migrate(Connection database, int format) throws SQLException {
        try (Statement statement = database.createStatement()) {
            for (int next = format + 1; next <= MIGRATIONS.size(); next++) {
                statement.executeUpdate(Resources.text(Schema.class, MIGRATIONS.get(next - 1)));
                statement.executeUpdate(
                        "PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + next);
            }
        }
    }

    private static String answer(Connection database, String question) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet rows = statement.executeQuery(question)) {
            return rows.next() ? rows.getString(1) : "";
        }
    }
}
