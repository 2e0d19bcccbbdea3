package io.feedaudit.report.notify;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Change;
import io.feedaudit.store.run.Row;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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

    static DeliveryMemory read(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file);
                JsonParser json = new JsonFactory().createParser(stream)) {
            json.nextToken();
            String at = text(json);
            Map<FeedKey, Verdict> standings = new LinkedHashMap<>();
            while (json.nextToken() == JsonToken.START_ARRAY) {
                FeedKey key = new FeedKey(text(json));
                StringBuilder words = new StringBuilder(text(json) + " " + text(json));
                for (String note = json.nextTextValue(); note != null; note = json.nextTextValue()) {
                    words.append(' ').append(note);
                }
                standings.put(key, Verdict.ofWords(words.toString()));
            }
            return new DeliveryMemory(at, standings);
        } catch (IllegalArgumentException unknownWord) {
            throw new IOException("it is damaged", unknownWord);
        } catch (NoSuchFileException noneYet) {
            return NOTHING;
        }
    }

    byte[] toJson() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.writeStartArray();
            json.writeString(at);
            for (Map.Entry<FeedKey, Verdict> feed : standings.entrySet()) {
                json.writeStartArray();
                json.writeString(feed.getKey().text());
                for (String word : feed.getValue().words().split(" ", -1)) {
                    json.writeString(word);
                }
                json.writeEndArray();
            }
            json.writeEndArray();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private static boolean isKept(Row row) {
        return row.decision() != null && row.action() == Action.KEEP;
    }

    private static String text(JsonParser json) throws IOException {
        String text = json.nextTextValue();
        if (text == null) {
            throw new IOException("it is damaged");
        }
        return text;
    }
}
