package io.feedaudit.report;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One verdict as the text of its cells. No cell shows a password. */
final class Row {
    private final Verdict verdict;
    private final Map<Column, String> cells = new EnumMap<>(Column.class);

    private Row(Verdict verdict, String checkedAt) {
        this.verdict = verdict;

        for (Column column : Column.values()) {
            cells.put(column, cell(verdict, column, checkedAt));
        }
    }

    static List<Row> of(Run.Conclusive run, ZoneId zone) {
        Map<Long, String> times = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (Verdict verdict : run.verdicts()) {
            Observation seen = verdict.observation();
            Instant at = seen == null ? run.at() : seen.trail().at();
            rows.add(new Row(verdict, times.computeIfAbsent(at.getEpochSecond(), second -> Plain.time(at, zone))));
        }
        return rows;
    }

    Verdict verdict() {
        return verdict;
    }

    String get(Column column) {
        return requireNonNull(cells.get(column));
    }

    List<String> cells() {
        return List.copyOf(cells.values());
    }

    private static String cell(Verdict verdict, Column column, String checkedAt) {
        Subscription subscription = verdict.subscription();
        Observation seen = verdict.observation();
        Feed feed = verdict.feed();
        Instant newest = feed == null ? null : feed.newestPost();
        return switch (column) {
            case URL -> subscription.shownUrl();
            case STATUS -> verdict.status();
            case FINAL_URL ->
                seen != null && seen.trail().redirected() ? seen.trail().end().toString() : subscription.shownUrl();
            case CHECKED_AT -> checkedAt;
            case ACTION -> verdict.action().word();
            case REASON -> verdict.reason().word();
            case NEW_URL -> Objects.toString(verdict.newAddress(), "");
            case DETAIL -> verdict.detail();
            case TITLE -> subscription.shownTitle();
            case FOLDER -> subscription.folder();
            case REDIRECTS -> seen == null ? "" : seen.trail().redirectCodes();
            case LAST_POST -> newest == null ? "" : Plain.day(newest);
            case STRIKES -> Integer.toString(verdict.next().streak().strikes());
            case SUGGESTION -> Objects.toString(verdict.suggestion(), "");
            case ELAPSED_MS -> Long.toString(verdict.next().millis());
        };
    }
}
