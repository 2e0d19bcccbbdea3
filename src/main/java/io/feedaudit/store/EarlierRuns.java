package io.feedaudit.store;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Post;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.ListedFeed;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Verdict;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The last run as earlier releases stored it. */
final class EarlierRuns {
    private EarlierRuns() {}

    /** Format 1 of {@code state/run.json}: arrays in the order of that release's records. */
    static AuditResult fromState(JsonNode run) throws IOException {
        if (run.path(0).asInt() != 1) {
            throw new IOException("it is damaged");
        }
        return new AuditResult(
                run.path(1).asText(),
                run.path(2).asText(),
                run.path(3).asText(),
                run.path(4).asBoolean(),
                texts(run.path(5)),
                List.of(),
                null,
                run.valueStream().skip(6).map(EarlierRuns::row).toList());
    }

    /** The first release stored nothing but {@code result.json}. It has enough for {@code apply}, and no cleaned list. */
    static AuditResult fromResult(JsonNode result) throws IOException {
        if (result.path("format").asInt() != 1 || !result.path("feeds").isArray()) {
            throw new IOException("this version of feed-audit did not write it");
        }
        List<Row> rows = new ArrayList<>();
        for (JsonNode feed : result.path("feeds")) {
            Function<String, String> cell = name -> feed.path(name).asText("");
            rows.add(new Row(
                    new ListedFeed(new FeedKey(cell.apply("url")), cell.apply("title"), List.of(), "", "", false),
                    new CheckResult(
                            verdict(
                                    cell.apply("action") + " " + cell.apply("reason"),
                                    cell.apply("new_url"),
                                    cell.apply("suggestion"),
                                    ""),
                            cell.apply("detail"),
                            "",
                            false,
                            cell.apply("status"),
                            cell.apply("final_url"),
                            cell.apply("redirects"),
                            cell.apply("checked_at"),
                            cell.apply("last_post"),
                            feed.path("strikes").asInt(),
                            feed.path("elapsed_ms").asLong(),
                            "",
                            null,
                            null,
                            null,
                            null,
                            null)));
        }
        return new AuditResult(result.path("started_at").asText(""), "", "", false, List.of(), List.of(), null, rows);
    }

    private static Row row(JsonNode row) {
        IntFunction<String> cell = n -> row.path(n).asText();
        Verdict verdict = verdict(cell.apply(7) + " " + cell.apply(8), cell.apply(9), cell.apply(10), cell.apply(11));
        FeedPreview known = preview(row.path(26));
        Instant worked = known == null ? null : known.readAt();
        return new Row(
                new ListedFeed(
                        new FeedKey(cell.apply(0)),
                        cell.apply(1),
                        texts(row.path(2)),
                        cell.apply(3),
                        cell.apply(4),
                        row.path(5).asBoolean()),
                new CheckResult(
                        verdict,
                        Plain.sentence(cell.apply(12)),
                        "",
                        row.path(14).asBoolean(),
                        cell.apply(16),
                        cell.apply(17),
                        cell.apply(18),
                        cell.apply(19),
                        cell.apply(20),
                        row.path(21).asInt(),
                        row.path(22).asLong(),
                        cell.apply(23),
                        worked,
                        null,
                        cell.apply(24).isEmpty() ? null : Verdict.ofWords(cell.apply(24) + " " + cell.apply(25)),
                        known,
                        preview(row.path(27))));
    }

    private static Verdict verdict(String words, String newUrl, String suggestion, String duplicateOf) {
        Verdict bare = Verdict.ofWords(words);
        Address newAddress = bare.action() == Action.REPLACE
                ? Address.parse(newUrl)
                        .orElseThrow(() -> new IllegalArgumentException("a replacement has no usable new_url"))
                : null;
        Address suggested = Address.parse(suggestion).orElse(null);
        return new Verdict(
                bare.action(),
                bare.reason(),
                List.of(),
                newAddress,
                suggested,
                duplicateOf.isEmpty() ? null : new FeedKey(duplicateOf),
                null);
    }

    private static @Nullable FeedPreview preview(JsonNode feed) {
        if (!feed.isArray()) {
            return null;
        }
        List<Post> latest = new ArrayList<>();
        for (int n = 4; n < feed.size(); n += 2) {
            latest.add(new Post(feed.path(n).asText(), time(feed.path(n + 1))));
        }
        return new FeedPreview(
                feed.path(0).asText(),
                feed.path(1).asText(),
                time(feed.path(2)),
                Instant.ofEpochMilli(feed.path(3).asLong()),
                latest);
    }

    private static @Nullable Instant time(JsonNode millis) {
        return millis.isNumber() ? Instant.ofEpochMilli(millis.asLong()) : null;
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
