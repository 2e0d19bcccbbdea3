package io.feedaudit.report;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Rhythm;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** The columns of the CSVs, which are also the keys of {@code result.json}. New ones only ever go at the end. */
public enum Column {
    URL,
    STATUS,
    FINAL_URL,
    CHECKED_AT,
    ACTION,
    REASON,
    NEW_URL,
    DETAIL,
    TITLE,
    FOLDER,
    REDIRECTS,
    LAST_POST,
    STRIKES,
    SUGGESTION,
    ELAPSED_MS,
    DECISION,
    DUPLICATE_OF,
    SOURCE,
    LAST_WORKED,
    GROUP,
    FEED_TITLE,
    POSTS_PER_MONTH;

    public static final List<Column> ALL = List.of(values());

    private final String key = name().toLowerCase(Locale.ROOT);

    public String key() {
        return key;
    }

    /** No cell shows a password. */
    public String of(Row row) {
        CheckResult checked = row.checked();
        FeedPreview feed = checked.known();
        return switch (this) {
            case URL -> row.key().text();
            case STATUS -> checked.status();
            case FINAL_URL -> Objects.toString(checked.end(), row.key().text());
            case CHECKED_AT -> Plain.time(checked.checkedAt());
            case ACTION -> row.action().word();
            case REASON -> row.reason().word();
            case NEW_URL -> Objects.toString(row.newAddress(), "");
            case DETAIL -> Advice.detail(row);
            case TITLE -> row.listed().title();
            case FOLDER -> FolderPath.shown(String.join("; ", row.listed().folders()));
            case REDIRECTS -> checked.redirects().stream().map(String::valueOf).collect(Collectors.joining(">"));
            case LAST_POST -> Plain.day(checked.lastPost());
            case STRIKES -> Integer.toString(checked.strikes());
            case SUGGESTION -> Objects.toString(row.verdict().suggestion(), "");
            case ELAPSED_MS -> Long.toString(checked.elapsedMillis());
            case DECISION ->
                row.copy() == Row.Copy.THINNED
                        ? Action.DROP.word()
                        : row.decision() == null ? "" : row.action().word();
            case DUPLICATE_OF -> row.hasACopy() ? row.original().text() : "";
            case SOURCE -> row.listed().source();
            case LAST_WORKED -> Plain.day(checked.lastWorked());
            case GROUP -> row.group().key();
            case FEED_TITLE -> feed == null ? "" : Passwords.mask(feed.title());
            case POSTS_PER_MONTH ->
                (feed == null ? Rhythm.UNKNOWN : feed.rhythm())
                        .postsPerMonth().stream()
                                .mapToObj(rate -> BigDecimal.valueOf(rate)
                                        .setScale(1, RoundingMode.HALF_UP)
                                        .toPlainString())
                                .findFirst()
                                .orElse("");
        };
    }

    public boolean isNumber() {
        return this == STRIKES || this == ELAPSED_MS;
    }
}
