package io.feedaudit.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Note;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.function.Function;

/** The records under {@code state} as JSON, for this program alone. Addresses keep their passwords. */
final class StateJson {
    static final ObjectMapper MAPPER = JsonMapper.builder()
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .addModule(asText(
                    Address.class,
                    Address::withPassword,
                    text -> Address.parse(text).orElseThrow(IllegalArgumentException::new)))
            .addModule(asText(FeedKey.class, FeedKey::text, FeedKey::new))
            .addModule(asText(
                    Instant.class,
                    time -> Long.toString(time.toEpochMilli()),
                    text -> Instant.ofEpochMilli(Long.parseLong(text))))
            .addModule(asText(OffsetDateTime.class, OffsetDateTime::toString, OffsetDateTime::parse))
            .addModule(asText(Gist.class, Gist::toString, Gist::parse))
            .addModule(asText(Note.class, Note::name, Note::named))
            .build();

    private StateJson() {}

    private static <T> SimpleModule asText(Class<T> type, Function<T, String> writing, Function<String, T> reading) {
        return new SimpleModule(type.getName())
                .addSerializer(type, new JsonSerializer<>() {
                    @Override
                    public void serialize(T value, JsonGenerator json, SerializerProvider unused) throws IOException {
                        json.writeString(writing.apply(value));
                    }
                })
                .addDeserializer(type, new JsonDeserializer<>() {
                    @Override
                    public T deserialize(JsonParser json, DeserializationContext unused) throws IOException {
                        return reading.apply(json.getText());
                    }
                });
    }
}
