package io.feedaudit.report.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Post;
import io.feedaudit.report.Column;
import io.feedaudit.report.Subgroup;
import io.feedaudit.report.Wording;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Change;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result as the page's script reads it; audit.js names the keys. What is empty is left out, to keep it small. */
public final class PageJson {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .characterEscapes(new NoMarkup())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    /** No group holds what the reader has set aside for good. */
    private static final String SET_ASIDE = "set_aside";

    private final JsonGenerator json;
    private final Extras extras;
    private final boolean foldersNest;

    /** What differs between the report and the review. Each is empty, or null, where the page is not to have it. */
    public interface Extras {
        default Subgroup.@Nullable Offer offer(Row row) {
            return null;
        }

        /** One of the row's new addresses with its password. */
        default String unmasked(Row row, Address address) {
            return "";
        }

        /** What an address gave when the user entered it. */
        default @Nullable FeedPreview entered(Address address) {
            return null;
        }
    }

    private PageJson(JsonGenerator json, Extras extras, boolean foldersNest) {
        this.json = json;
        this.extras = extras;
        this.foldersNest = foldersNest;
    }

    /** How the page names its audit. */
    public static long startedAt(AuditResult result) {
        return OffsetDateTime.parse(result.startedAt()).toEpochSecond();
    }

    public static void write(AuditResult result, Extras extras, Writer out) throws IOException {
        boolean ofAReader =
                !result.applyTarget().isEmpty() && !result.applyTarget().contains("--list");
        try (JsonGenerator json = JSON.createGenerator(out)) {
            new PageJson(json, extras, !ofAReader).audit(result);
        }
    }

    private void audit(AuditResult result) throws IOException {
        json.writeStartObject();
        json.writeNumberField("startedAt", startedAt(result));
        if (!result.previousRun().isEmpty()) {
            json.writeNumberField(
                    "previousAt", OffsetDateTime.parse(result.previousRun()).toEpochSecond());
        }
        text("counts", Wording.counts(result));
        text("unreadAfter", Plain.span(Policy.UNREAD_AFTER));
        json.writeArrayFieldStart("groups");
        for (Group group : Group.values()) {
            group(group.key(), group.heading(), group.meaning(), group.isToDo());
        }
        group(SET_ASIDE, "Set aside in your reader", "", false);
        json.writeEndArray();
        json.writeObjectFieldStart("reasons");
        for (Reason reason : Reason.values()) {
            text(reason.word(), Wording.label(reason));
        }
        json.writeEndObject();
        json.writeArrayFieldStart("feeds");
        for (Row row : result.rows()) {
            json.writeStartObject();
            listed(row);
            checked(row);
            addresses(row);
            outcome(row);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void group(String key, String heading, String meaning, boolean toDo) throws IOException {
        json.writeStartObject();
        text("key", key);
        text("heading", heading);
        text("meaning", meaning);
        flag("toDo", toDo);
        json.writeEndObject();
    }

    private void listed(Row row) throws IOException {
        String link = row.link();
        json.writeStringField("url", row.key().text());
        if (!link.equals(row.key().text())) {
            json.writeStringField("link", link);
        }
        text("title", row.listed().title());
        text("source", row.listed().source());
        List<String[]> folders = row.listed().folders().stream()
                .filter(path -> !path.isEmpty())
                .map(path -> foldersNest ? FolderPath.names(path).toArray(String[]::new) : new String[] {path})
                .filter(names -> names.length > 0)
                .toList();
        if (!folders.isEmpty()) {
            json.writeArrayFieldStart("folders");
            for (String[] names : folders) {
                json.writeArray(names, 0, names.length);
            }
            json.writeEndArray();
        }
    }

    private void checked(Row row) throws IOException {
        CheckResult checked = row.checked();
        text("reason", row.reason().word());
        text("finding", checked.finding());
        text("evidence", checked.evidence());
        text("status", checked.status());
        text("redirects", checked.redirects());
        json.writeNumberField("millis", checked.elapsedMillis());
        text("marks", checked.marks());
        text("lastPost", row.lastKnownPost());
        flag("read", !checked.lastPost().isEmpty() && checked.unreadSince() == null);
        day("unreadSince", checked.unreadSince());
        flag("unread", row.verdict().has(Note.Sign.UNREAD));
        text("duplicateOf", Column.DUPLICATE_OF.of(row));
        text("archive", checked.dead() && row.verdict().newAddress() == null ? row.archiveLink() : "");
    }

    private void addresses(Row row) throws IOException {
        Address offer = row.verdict().offer();
        Address chosen = row.newAddress();
        FeedPreview entered = chosen == null ? null : extras.entered(chosen);
        boolean suggested = row.verdict().suggestion() != null;
        text("offer", Objects.toString(offer, ""));
        text("newUrl", Objects.toString(chosen, ""));
        flag("suggested", suggested);
        preview("offered", suggested ? row.checked().suggested() : null);
        preview("entered", entered);
        if (suggested || entered != null || row.listed().title().isEmpty() || row.reason() == Reason.STALE) {
            preview("known", row.checked().known());
        }
        List<Address> masked = Stream.of(offer, chosen)
                .filter(address -> address != null && address.login().contains(":"))
                .toList();
        if (!masked.isEmpty()) {
            json.writeObjectFieldStart("unmasked");
            for (Address address : masked) {
                text(address.toString(), extras.unmasked(row, address));
            }
            json.writeEndObject();
        }
    }

    private void outcome(Row row) throws IOException {
        Decision decision = row.decision();
        Change change = row.change();
        String label = Wording.label(row);
        text("group", row.isSetAsideForGood() ? SET_ASIDE : row.group().key());
        if (row.urgency() != 0) {
            json.writeNumberField("urgency", row.urgency());
        }
        text("label", label.equals(Wording.label(row.reason())) ? "" : label);
        text("advice", row.advice());
        Subgroup.Offer offer = extras.offer(row);
        if (offer != null) {
            text("purpose", offer.purpose());
            text("command", offer.command());
        }
        text("change", change == null ? "" : change.words());
        if (decision != null) {
            text("decision", decision.action().word());
            text("note", decision.note());
        }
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
            day("day", post.date());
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

    private void day(String key, @Nullable Instant value) throws IOException {
        text(key, value == null ? "" : Plain.day(value));
    }

    private void flag(String key, boolean value) throws IOException {
        if (value) {
            json.writeBooleanField(key, true);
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
