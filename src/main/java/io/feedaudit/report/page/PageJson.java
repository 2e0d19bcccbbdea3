package io.feedaudit.report.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Post;
import io.feedaudit.report.Column;
import io.feedaudit.report.Detail;
import io.feedaudit.report.ReasonLabels;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Change;
import io.feedaudit.store.run.Checked;
import io.feedaudit.store.run.FeedPreview;
import io.feedaudit.store.run.Group;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A result as the page's script reads it; audit.js names the keys. What is empty is left out, to keep it small. */
public final class PageJson {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .characterEscapes(new NoMarkup())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private final JsonGenerator json;

    private final boolean hasButtons;

    private PageJson(JsonGenerator json, boolean hasButtons) {
        this.hasButtons = hasButtons;
        this.json = json;
    }

    /** How the page names its audit. */
    public static long startedAt(AuditResult result) {
        return OffsetDateTime.parse(result.startedAt()).toEpochSecond();
    }

    /** The answer to a choice. */
    public static void writeSaved(List<Row> changed, int undoable, Writer out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("undoable", undoable);
            new PageJson(json, true).feeds(changed);
            json.writeEndObject();
        }
    }

    static void writeAudit(AuditResult result, boolean hasButtons, Writer out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("startedAt", startedAt(result));
            if (!result.previousRun().isEmpty()) {
                json.writeNumberField(
                        "previousAt", OffsetDateTime.parse(result.previousRun()).toEpochSecond());
            }
            json.writeObjectFieldStart("reasons");
            // Sorted, so that the same result always gives the same file.
            for (Map.Entry<String, String> reason : new TreeMap<>(ReasonLabels.BY_WORD).entrySet()) {
                json.writeStringField(reason.getKey(), reason.getValue());
            }
            json.writeEndObject();
            new PageJson(json, hasButtons).feeds(result.rows());
            json.writeEndObject();
        }
    }

    private void feeds(List<Row> rows) throws IOException {
        json.writeArrayFieldStart("feeds");
        for (Row row : rows) {
            json.writeStartObject();
            listed(row);
            checked(row);
            outcome(row);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void listed(Row row) throws IOException {
        String link = row.link();
        json.writeStringField("url", row.key().text());
        if (!link.equals(row.key().text())) {
            json.writeStringField("link", link);
        }
        text("title", row.listed().title());
        text("source", row.listed().source());
        String[] folders = row.listed().folders().stream()
                .filter(folder -> !folder.isEmpty())
                .toArray(String[]::new);
        if (folders.length > 0) {
            json.writeFieldName("folders");
            json.writeArray(folders, 0, folders.length);
        }
    }

    private void checked(Row row) throws IOException {
        Checked checked = row.checked();
        FeedPreview known = checked.known();
        text("reason", row.reason().word());
        text("status", checked.status());
        text("redirects", checked.redirects());
        json.writeNumberField("millis", checked.elapsedMillis());
        text("marks", checked.marks());
        time("lastPost", lastPost(row));
        text("duplicateOf", Column.DUPLICATE_OF.of(row));
        text("archive", checked.dead() && row.verdict().newAddress() == null ? row.archiveLink() : "");
        Address offer = row.verdict().offer();
        text("offer", Objects.toString(offer, ""));
        if (offer != null && row.verdict().newAddress() == null) {
            json.writeBooleanField("suggested", true);
            preview("offered", checked.suggested());
        }
        if (offer != null || row.listed().title().isEmpty() || row.reason() == Reason.STALE) {
            preview("known", known);
        }
    }

    private void outcome(Row row) throws IOException {
        Decision decision = row.decision();
        Change change = row.change();
        text(
                "group",
                Set.of(Group.NEEDS_YOU, Group.WAITING, Group.SILENT).contains(row.group())
                        ? "look"
                        : row.group().key());
        if (row.urgency() != 0) {
            json.writeNumberField("urgency", row.urgency());
        }
        text("newUrl", Objects.toString(row.newAddress(), ""));
        // A decision has a line of its own.
        Detail detail = new Detail(row.checked().finding(), decision == null || row.merged() ? row.advice() : "");
        text("detail", (hasButtons ? detail.withoutCommand("decide") : detail).text());
        if (decision != null) {
            text("decision", decision.action().word());
            text("note", decision.note());
        }
        if (change != null) {
            text("change", change.words());
            text(
                    "reasonBefore",
                    change.before() == null ? "" : change.before().reason().word());
        }
    }

    /** The reports' own day, with the hour where that is known, since the browser shows it in another zone. */
    private static @Nullable Instant lastPost(Row row) {
        FeedPreview known = row.checked().known();
        Instant newest = known == null ? null : known.newestPost();
        String day = row.lastKnownPost();
        return day.isEmpty() || (newest != null && Plain.day(newest).equals(day))
                ? newest
                : Instant.parse(day + "T12:00:00Z");
    }

    private void preview(String key, @Nullable FeedPreview feed) throws IOException {
        if (feed == null) {
            return;
        }
        json.writeObjectFieldStart(key);
        text("title", Plain.line(feed.title()));
        text("site", feed.site());
        json.writeArrayFieldStart("posts");
        for (Post post : feed.latest()) {
            json.writeStartObject();
            text("title", Plain.line(post.title()));
            time("at", post.date());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void text(String key, String value) throws IOException {
        if (!value.isEmpty()) {
            json.writeStringField(key, value);
        }
    }

    private void time(String key, @Nullable Instant value) throws IOException {
        if (value != null) {
            json.writeNumberField(key, value.getEpochSecond());
        }
    }

    /** Without a {@code <}, no text can end the script element that holds it. */
    private static final class NoMarkup extends CharacterEscapes {
        @Override
        public int[] getEscapeCodesForAscii() {
            int[] escapes = standardAsciiEscapesForJSON();
            escapes['<'] = ESCAPE_STANDARD;
            return escapes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }
}
