package io.feedaudit.report.notify;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.report.Change;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Gist;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user has heard through one channel. News is measured from this and not from the run before, which may have
 * been made by hand or not have reached them.
 *
 * @param at when the run of the last delivered notice started; null if there was none
 * @param feeds by address; of a feed that is not here, nothing has been heard
 * @param inherited an earlier release wrote it, and it has not met the whole list since
 */
record DeliveryMemory(@Nullable OffsetDateTime at, Map<String, Heard> feeds, boolean inherited) {
    static final DeliveryMemory NOTHING = new DeliveryMemory(null, Map.of(), false);

    /** The needs that earlier releases told of, and that a gist does not always show. */
    private static final Set<Need> TOLD_WITHOUT_TRACE = Set.of(
            Need.MISREAD, Need.DUPLICATE, Need.MISTYPED, Need.SET_ASIDE, Need.GIVEN_UP, Need.UNREAD, Need.NEVER_READ);

    @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
    DeliveryMemory {}

    /** Earlier releases stored a list: the time, and for each feed a list of its key and its gist's words. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static DeliveryMemory inherit(List<JsonNode> stored) {
        String at = stored.get(0).asText();
        Map<String, Heard> feeds = new LinkedHashMap<>();
        for (JsonNode feed : stored.subList(1, stored.size())) {
            String words = feed.valueStream().skip(1).map(JsonNode::asText).collect(Collectors.joining(" "));
            feeds.put(feed.required(0).asText(), Heard.ofGist(Gist.parse(words)));
        }
        return new DeliveryMemory(at.isEmpty() ? null : OffsetDateTime.parse(at), feeds, !at.isEmpty());
    }

    /** A failure is news in its second run, at least {@code gap} after the first; without a gap, at once. */
    News news(AuditResult run, @Nullable Duration gap) {
        List<Row> pressing = new ArrayList<>();
        List<Change> lesser = new ArrayList<>();
        for (Row row : run.rows()) {
            Heard heard = of(row, run);
            boolean lasts = gap == null
                    || row.checked().strikes() > 1
                    || heard.failedEarlier(row, run)
                            .filter(first ->
                                    !first.plus(gap).isAfter(run.startedAt().toInstant()))
                            .isPresent();
            if (heard.lacksTaskOf(row) || (heard.lacksFailureOf(row) && lasts)) {
                pressing.add(row);
            } else {
                heard.lesserChange(row).ifPresent(words -> lesser.add(new Change(row, words)));
            }
        }
        return new News(pressing, lesser, at);
    }

    /** Only a run of the whole list shows which feeds have left it. */
    DeliveryMemory seeing(AuditResult run, boolean wholeList) {
        Map<String, Heard> next = new LinkedHashMap<>(wholeList ? Map.of() : feeds);
        run.rows().forEach(row -> next.put(row.key().text(), of(row, run).seeing(row, run)));
        next.values().removeIf(Heard.NOTHING::equals);
        return new DeliveryMemory(at, next, inherited && !wholeList);
    }

    DeliveryMemory told(News news, AuditResult run) {
        Map<String, Heard> next = new LinkedHashMap<>(feeds);
        Stream.concat(news.pressing().stream(), news.lesser().stream().map(Change::row))
                .forEach(row -> next.put(row.key().text(), of(row, run).told(row)));
        return new DeliveryMemory(run.startedAt(), next, inherited);
    }

    private Heard of(Row row, AuditResult run) {
        Heard heard = feeds.getOrDefault(row.key().text(), Heard.NOTHING);
        boolean newInTheList = row.checked().before() == null && run.previousRun() != null;
        boolean toldByARelease = inherited
                && TOLD_WITHOUT_TRACE.contains(row.need())
                && !newInTheList
                && heard.gist().equals(row.verdict().gist());
        return toldByARelease ? heard.told(row) : heard;
    }
}
