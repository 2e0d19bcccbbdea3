package io.feedaudit.report.notify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Change;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What the user has heard through one channel. News is measured from this and not from the run before, which may have
 * been made by hand or not have reached them.
 *
 * @param at when the run of the last delivered notice started; empty if there was none
 * @param standings a feed that is not here was fine, or unknown
 */
record DeliveryMemory(String at, Map<FeedKey, Verdict> standings) {
    static final DeliveryMemory NOTHING = new DeliveryMemory("", Map.of());

    /** The user knew how a feed stood when they decided to keep it, so that is where its news begins. */
    DeliveryMemory notingKept(AuditResult result) {
        Map<FeedKey, Verdict> more = new LinkedHashMap<>(standings);
        for (Row row : result.where(DeliveryMemory::isKept)) {
            more.putIfAbsent(
                    row.key(),
                    requireNonNullElse(
                            row.checked().before(),
                            Verdict.ofWords(row.verdict().words())));
        }
        return new DeliveryMemory(at, more);
    }

    /** The rows that differ from what was told, each with that change. */
    List<Row> news(AuditResult result) {
        List<Row> news = new ArrayList<>();
        for (Row row : result.rows()) {
            Change change = Change.since(standings.get(row.key()), row);
            if (change != null) {
                news.add(row.withChange(change));
            }
        }
        return news;
    }

    /** Only a run of the whole list shows which feeds have left it. */
    DeliveryMemory catchingUp(AuditResult result, boolean wholeList, String noticeAt) {
        Map<FeedKey, Verdict> now = new LinkedHashMap<>(wholeList ? Map.of() : standings);
        for (Row row : result.rows()) {
            Verdict standing = Verdict.ofWords(row.verdict().words());
            if (standing.equals(Verdict.FINE) && !isKept(row)) {
                now.remove(row.key());
            } else {
                now.put(row.key(), standing);
            }
        }
        return new DeliveryMemory(noticeAt, now);
    }

    /** The file holds a list: the time, and for each feed a list of its key and its verdict's words. */
    static DeliveryMemory read(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            JsonNode json = new ObjectMapper().readTree(stream);
            Map<FeedKey, Verdict> standings = new LinkedHashMap<>();
            json.valueStream().skip(1).forEach(feed -> {
                String words = feed.valueStream().skip(1).map(JsonNode::asText).collect(Collectors.joining(" "));
                standings.put(new FeedKey(feed.required(0).asText()), Verdict.ofWords(words));
            });
            return new DeliveryMemory(json.required(0).asText(), standings);
        } catch (IllegalArgumentException | IndexOutOfBoundsException unknownOrMissingWord) {
            throw new IOException("it is damaged", unknownOrMissingWord);
        } catch (NoSuchFileException noneYet) {
            return NOTHING;
        }
    }

    byte[] toJson() {
        ArrayNode json = JsonNodeFactory.instance.arrayNode().add(at);
        standings.forEach((key, standing) -> {
            ArrayNode feed = json.addArray().add(key.text());
            List.of(standing.words().split(" ", -1)).forEach(feed::add);
        });
        return json.toString().getBytes(UTF_8);
    }

    private static boolean isKept(Row row) {
        return row.decision() != null && row.action() == Action.KEEP;
    }
}
