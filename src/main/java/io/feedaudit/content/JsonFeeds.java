package io.feedaudit.content;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedMetadata;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.Causes;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads JSON Feed as a stream. */
final class JsonFeeds {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();
    private static final Set<String> WANTED = Set.of(
            "version",
            "title",
            "home_page_url",
            "id",
            "url",
            "date_published",
            "date_modified",
            "expired",
            "name",
            "language",
            "mime_type",
            "content_html",
            "content_text");

    private final FeedBuilder builder;
    private final Map<String, String> header = new HashMap<>();
    private final Map<String, String> author = new HashMap<>();
    private boolean hasContent;

    JsonFeeds(FeedBuilder builder) {
        this.builder = builder;
    }

    /** Null if this is other JSON. */
    @Nullable
    Feed read(String text, Payload.Ending ending) {
        String complaint = "";
        try (JsonParser json = FACTORY.createParser(text)) {
            json.nextToken();
            object(json, header, true);
        } catch (JsonProcessingException broken) {
            boolean cut =
                    ending == Payload.Ending.CAPPED && (broken instanceof JsonEOFException || builder.entries() > 0);
            complaint = cut ? "" : place(broken) + broken.getOriginalMessage();
        } catch (IOException broken) {
            complaint = Causes.describe(broken);
        }
        if (!header.getOrDefault("version", "").contains("jsonfeed.org")
                && !(hasContent && header.containsKey("title"))) {
            return null;
        }
        return builder.toFeed(
                "JSON Feed",
                new FeedBuilder.Header(
                        header.getOrDefault("title", ""),
                        header.getOrDefault("home_page_url", ""),
                        "",
                        new FeedMetadata(
                                author.getOrDefault("name", ""),
                                "",
                                "true".equals(header.get("expired")),
                                header.getOrDefault("language", ""))),
                complaint);
    }

    private void object(JsonParser json, Map<String, String> fields, boolean top) throws IOException {
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            JsonToken value = json.nextToken();
            hasContent |= !top && (name.equals("content_html") || name.equals("content_text"));
            boolean namesAuthors = top && (name.equals("author") || name.equals("authors"));
            if (top && name.equals("items") && value == JsonToken.START_ARRAY) {
                objects(json, this::item);
            } else if (!top && name.equals("attachments") && value == JsonToken.START_ARRAY) {
                objects(json, file -> builder.attach(file.getOrDefault("mime_type", ""), file.getOrDefault("url", "")));
            } else if (namesAuthors && value == JsonToken.START_ARRAY) {
                objects(json, this::keepFirstAuthor);
            } else if (namesAuthors && value == JsonToken.START_OBJECT && author.isEmpty()) {
                // Version 1 has one author, and version 1.1 a list.
                object(json, author, false);
            } else if (WANTED.contains(name)
                    && value != null
                    && value.isScalarValue()
                    && value != JsonToken.VALUE_NULL) {
                fields.put(name, Plain.cut(json.getText().strip(), FeedElements.LONGEST_TEXT));
            } else {
                json.skipChildren();
            }
        }
    }

    private void keepFirstAuthor(Map<String, String> one) {
        if (author.isEmpty()) {
            author.putAll(one);
        }
    }

    private void objects(JsonParser json, Consumer<Map<String, String>> each) throws IOException {
        for (JsonToken token = json.nextToken();
                token != null && token != JsonToken.END_ARRAY;
                token = json.nextToken()) {
            if (token == JsonToken.START_OBJECT) {
                Map<String, String> fields = new HashMap<>();
                object(json, fields, false);
                each.accept(fields);
            } else {
                json.skipChildren();
            }
        }
    }

    private void item(Map<String, String> item) {
        builder.add(new FeedBuilder.RawEntry(
                item.getOrDefault("id", ""),
                item.getOrDefault("url", ""),
                item.getOrDefault("title", ""),
                item.getOrDefault("date_published", ""),
                item.getOrDefault("date_modified", ""),
                "",
                item.getOrDefault("content_text", item.getOrDefault("content_html", "")),
                item.getOrDefault("content_html", "")));
    }

    private static String place(JsonProcessingException broken) {
        return broken.getLocation() == null
                ? ""
                : "line " + broken.getLocation().getLineNr() + ", column "
                        + broken.getLocation().getColumnNr() + ": ";
    }
}
