package io.feedaudit.store.run;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Post;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run before any decision, as JSON for this program alone. Rows are arrays in the order of their records, which
 * reads several times faster than named fields. Addresses keep their passwords, so the file is its owner's only.
 */
public final class StateJson {
    private static final int FORMAT = 1;

    private StateJson() {}

    public static void write(AuditResult result, OutputStream out) throws IOException {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartArray();
            json.writeNumber(FORMAT);
            texts(json, result.startedAt(), result.previousRun(), result.cleanedName());
            json.writeBoolean(result.excel());
            textList(json, result.applyTarget());
            for (Row row : result.rows()) {
                json.writeStartArray();
                write(row.listed(), json);
                write(row.checked(), json);
                json.writeEndArray();
            }
            json.writeEndArray();
        }
    }

    public static AuditResult read(InputStream in) throws IOException {
        try (JsonParser json = new JsonFactory().createParser(in)) {
            if (!opens(json) || number(json) != FORMAT) {
                throw new IOException("another version of feed-audit wrote it");
            }
            String startedAt = text(json);
            String previousRun = text(json);
            String cleanedName = text(json);
            boolean excel = flag(json);
            List<String> applyTarget = textList(json);
            List<Row> rows = new ArrayList<>();
            while (opens(json)) {
                rows.add(closed(json, new Row(listed(json), checked(json))));
            }
            return new AuditResult(startedAt, previousRun, cleanedName, excel, applyTarget, rows);
        } catch (IllegalArgumentException unknownWord) {
            throw new IOException("another version of feed-audit wrote it");
        }
    }

    private static void write(Listed listed, JsonGenerator json) throws IOException {
        texts(json, listed.key().text(), listed.title());
        textList(json, listed.folders());
        texts(json, listed.siteUrl(), listed.source());
        json.writeBoolean(listed.setAside());
        json.writeBoolean(listed.unfetched());
    }

    private static Listed listed(JsonParser json) throws IOException {
        return new Listed(
                new FeedKey(text(json)), text(json), textList(json), text(json), text(json), flag(json), flag(json));
    }

    private static void write(Checked checked, JsonGenerator json) throws IOException {
        texts(
                json,
                checked.action().name(),
                checked.reason().name(),
                spelled(checked.newAddress()),
                spelled(checked.suggestion()));
        texts(json, checked.duplicateOf(), checked.finding(), checked.advice());
        json.writeBoolean(checked.dead());
        json.writeBoolean(checked.needsALook());
        texts(json, checked.status(), checked.finalUrl(), checked.redirects(), checked.checkedAt(), checked.lastPost());
        json.writeNumber(checked.strikes());
        json.writeNumber(checked.elapsedMillis());
        Standing before = checked.before();
        texts(json, checked.marks(), before == null ? "" : before.action(), before == null ? "" : before.reason());
        write(checked.known(), json);
        write(checked.suggested(), json);
    }

    private static Checked checked(JsonParser json) throws IOException {
        return new Checked(
                Action.valueOf(text(json)),
                Reason.valueOf(text(json)),
                address(json),
                address(json),
                text(json),
                text(json),
                text(json),
                flag(json),
                flag(json),
                text(json),
                text(json),
                text(json),
                text(json),
                text(json),
                (int) number(json),
                number(json),
                text(json),
                standing(json),
                preview(json),
                preview(json));
    }

    private static @Nullable Standing standing(JsonParser json) throws IOException {
        Standing standing = new Standing(text(json), text(json));
        return standing.action().isEmpty() ? null : standing;
    }

    private static void write(@Nullable FeedPreview feed, JsonGenerator json) throws IOException {
        if (feed == null) {
            json.writeNull();
            return;
        }
        json.writeStartArray();
        texts(json, feed.title(), feed.site());
        write(feed.newestPost(), json);
        write(feed.readAt(), json);
        for (Post post : feed.latest()) {
            json.writeString(post.title());
            write(post.date(), json);
        }
        json.writeEndArray();
    }

    private static @Nullable FeedPreview preview(JsonParser json) throws IOException {
        if (!opens(json)) {
            return null;
        }
        String title = text(json);
        String site = text(json);
        Instant newestPost = time(json);
        Instant readAt = Instant.ofEpochMilli(number(json));
        List<Post> latest = new ArrayList<>();
        for (String post = json.nextTextValue(); post != null; post = json.nextTextValue()) {
            latest.add(new Post(post, time(json)));
        }
        return new FeedPreview(title, site, newestPost, readAt, latest);
    }

    private static void write(@Nullable Instant time, JsonGenerator json) throws IOException {
        if (time == null) {
            json.writeNull();
        } else {
            json.writeNumber(time.toEpochMilli());
        }
    }

    private static @Nullable Instant time(JsonParser json) throws IOException {
        return json.nextToken() == JsonToken.VALUE_NULL ? null : Instant.ofEpochMilli(json.getLongValue());
    }

    private static String spelled(@Nullable Address address) {
        return address == null ? "" : address.withPassword();
    }

    private static @Nullable Address address(JsonParser json) throws IOException {
        String text = text(json);
        return text.isEmpty() ? null : Address.parse(text).orElseThrow(() -> damaged());
    }

    private static void texts(JsonGenerator json, String... texts) throws IOException {
        for (String text : texts) {
            json.writeString(text);
        }
    }

    private static void textList(JsonGenerator json, List<String> texts) throws IOException {
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }

    private static List<String> textList(JsonParser json) throws IOException {
        if (!opens(json)) {
            throw damaged();
        }
        List<String> texts = new ArrayList<>(1);
        for (String text = json.nextTextValue(); text != null; text = json.nextTextValue()) {
            texts.add(text);
        }
        return texts;
    }

    private static String text(JsonParser json) throws IOException {
        String text = json.nextTextValue();
        if (text == null) {
            throw damaged();
        }
        return text;
    }

    private static long number(JsonParser json) throws IOException {
        json.nextToken();
        return json.getLongValue();
    }

    private static boolean flag(JsonParser json) throws IOException {
        json.nextToken();
        return json.getBooleanValue();
    }

    private static boolean opens(JsonParser json) throws IOException {
        return json.nextToken() == JsonToken.START_ARRAY;
    }

    private static Row closed(JsonParser json, Row row) throws IOException {
        if (json.nextToken() != JsonToken.END_ARRAY) {
            throw damaged();
        }
        return row;
    }

    private static IOException damaged() {
        return new IOException("it is damaged");
    }
}
