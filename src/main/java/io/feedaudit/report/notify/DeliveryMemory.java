package io.feedaudit.report.notify;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.report.Change;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Gist;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the user has heard through one channel. News is measured from this and not from the run before, which may have
 * been made by hand or not have reached them.
 *
 * @param at when the run of the last delivered notice started; null if there was none
 * @param standings a feed that is not here was fine, or unknown
 */
record DeliveryMemory(@Nullable OffsetDateTime at, Map<FeedKey, Gist> standings) {
    static final DeliveryMemory NOTHING = new DeliveryMemory(null, Map.of());

    /** It is stored as a list: the time, and for each feed a list of its key and its gist's words. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static DeliveryMemory of(JsonNode json) {
        Map<FeedKey, Gist> standings = new LinkedHashMap<>();
        json.valueStream()
                .skip(1)
                .forEach(feed -> standings.put(
                        new FeedKey(feed.required(0).asText()),
                        Gist.parse(
                                feed.valueStream().skip(1).map(JsonNode::asText).collect(Collectors.joining(" ")))));
        String at = json.required(0).asText();
        return new DeliveryMemory(at.isEmpty() ? null : OffsetDateTime.parse(at), standings);
    }

    @JsonValue
    List<Object> asStored() {
        List<Object> stored = new ArrayList<>(List.of(Objects.toString(at, "")));
        standings.forEach((key, gist) -> stored.add(List.of(key.text(), gist.toString())));
        return stored;
    }

    /** The user knew how a feed stood when they decided to keep it, so that is where its news begins. */
    DeliveryMemory notingKept(AuditResult result) {
        Map<FeedKey, Gist> more = new LinkedHashMap<>(standings);
        result.where(DeliveryMemory::isKept)
                .forEach(row -> more.putIfAbsent(
                        row.key(),
                        requireNonNullElse(row.checked().before(), row.verdict().gist())));
        return new DeliveryMemory(at, more);
    }

    /** How the rows differ from what was told. */
    List<Change> news(AuditResult result) {
        return result.rows().stream()
                .flatMap(row -> Change.since(standings.get(row.key()), row).stream())
                .toList();
    }

    /** Only a run of the whole list shows which feeds have left it. */
    DeliveryMemory catchingUp(AuditResult result, boolean wholeList, @Nullable OffsetDateTime noticeAt) {
        Map<FeedKey, Gist> now = new LinkedHashMap<>(wholeList ? Map.of() : standings);
        for (Row row : result.rows()) {
            Gist standing = row.verdict().gist();
            if (standing.equals(Gist.FINE) && !isKept(row)) {
                now.remove(row.key());
            } else {
                now.put(row.key(), standing);
            }
        }
        return new DeliveryMemory(noticeAt, now);
    }

    private static boolean isKept(Row row) {
        return row.decision() != null && row.action() == Action.KEEP;
    }
}
