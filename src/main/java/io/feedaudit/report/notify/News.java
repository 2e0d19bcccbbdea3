package io.feedaudit.report.notify;

import io.feedaudit.report.Change;
import io.feedaudit.result.Row;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one channel has yet to tell.
 *
 * @param pressing each is worth a notice
 * @param lesser these wait for a notice that goes out anyway
 * @param since when the run of the last notice started; null if there was none
 */
record News(
        List<Row> pressing, List<Change> lesser, @Nullable OffsetDateTime since) {}
