package io.feedaudit.audit;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.report.Rows;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.CheckResult;
import io.feedaudit.store.History;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Run;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The run that changes are measured from. That is the run before, unless it was made today: then its own baseline
 * stays, so that auditing again does not wipe out the week's changes.
 *
 * @param at null on a first run
 * @param carried the checks of today's earlier run, whose baseline stays
 */
record Baseline(@Nullable OffsetDateTime at, Map<FeedKey, CheckResult> carried) {
    /** Less than a day, so that each daily audit is measured from the one before. */
    private static final Duration OLD_ENOUGH = Duration.ofHours(20);

    static Baseline of(Run.Conclusive run, Store store, ZoneId zone) {
        OffsetDateTime previous = run.judgements().stream()
                .flatMap(judged -> Stream.ofNullable(judged.before().last()))
                .map(last -> Rows.time(last.at(), zone))
                .max(Comparator.naturalOrder())
                .orElse(null);
        Baseline runBefore = new Baseline(previous, Map.of());
        Instant limit = run.at().minus(OLD_ENOUGH);
        if (previous == null || !previous.toInstant().isAfter(limit)) {
            return runBefore;
        }
        return lastRunOfTheList(run, store.history(), limit)
                .flatMap(old -> carriedOn(store, previous, Rows.time(old, zone)))
                .orElse(runBefore);
    }

    /** Null if the feed had not been checked by then. */
    @Nullable
    Gist gistOf(Judgement judged) {
        CheckResult earlier = carried.get(judged.subscription().key());
        return earlier != null ? earlier.baseline() : Gist.lastOf(judged.before());
    }

    /** By the feed with the longest record, since other lists have their runs in the history too. */
    private static Optional<Instant> lastRunOfTheList(Run.Conclusive run, History history, Instant limit) {
        return run.judgements().stream()
                .max(Comparator.comparingInt(judged -> judged.before().marks().length()))
                .stream()
                .flatMap(judged -> history.checks(judged.subscription().key().text()).stream())
                .map(History.Check::at)
                .filter(at -> !at.isAfter(limit))
                .max(Comparator.naturalOrder());
    }

    /** Empty once a later run than that baseline is old enough, or hourly audits would keep the first for ever. */
    private static Optional<Baseline> carriedOn(Store store, OffsetDateTime previous, OffsetDateTime oldEnough) {
        try {
            AuditResult last = store.lastRun();
            OffsetDateTime from = last.previousRun();
            if (!last.startedAt().isEqual(previous) || from == null || from.isBefore(oldEnough)) {
                return Optional.empty();
            }
            Map<FeedKey, CheckResult> checks = new HashMap<>();
            last.rows().forEach(row -> checks.put(row.key(), row.checked()));
            return Optional.of(new Baseline(from, checks));
        } catch (BadInputException unreadable) {
            // This audit is what mends a damaged run.
            return Optional.empty();
        }
    }
}
