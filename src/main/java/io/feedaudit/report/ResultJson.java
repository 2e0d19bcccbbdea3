package io.feedaudit.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes {@code result.json}, and reads back what {@code apply} needs. */
public final class ResultJson {
    static final String NAME = "result.json";
    private static final int FORMAT = 1;

    private ResultJson() {}

    /** Every row of a stored result. */
    public record Stored(String startedAt, List<Finding> findings) {}

    static void write(String startedAt, List<Row> rows, Writer out) throws IOException {
        try (JsonGenerator json = new JsonFactory()
                .createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("format", FORMAT);
            json.writeStringField("started_at", startedAt);
            json.writeArrayFieldStart("feeds");
            for (Row row : rows) {
                json.writeStartObject();
                for (Column column : Column.values()) {
                    json.writeFieldName(column.key());
                    if (column.isNumber()) {
                        json.writeNumber(row.get(column));
                    } else {
                        json.writeString(row.get(column));
                    }
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    public static Stored read(Path folder) {
        Path file = folder.resolve(NAME);
        JsonNode result;
        try (InputStream stream = Files.newInputStream(file)) {
            result = new ObjectMapper().readTree(stream);
        } catch (IOException unreadable) {
            throw new BadInputException(
                    file + ": " + Plain.cut(Causes.describe(unreadable), 100) + "; run an audit first");
        }
        if (result.path("format").asInt() > FORMAT || !result.path("feeds").isArray()) {
            throw new BadInputException(file + ": this version of feed-audit did not write it; run an audit first");
        }
        List<Finding> findings = new ArrayList<>();
        for (JsonNode row : result.path("feeds")) {
            Function<Column, String> cell = column -> row.path(column.key()).asText("");
            String action = cell.apply(Column.ACTION);
            Address newAddress = action.equals(Action.REPLACE.word())
                    ? Address.parse(cell.apply(Column.NEW_URL))
                            .orElseThrow(() -> new BadInputException(
                                    file + ": the row of " + cell.apply(Column.URL) + " has no usable new_url"))
                    : null;
            findings.add(new Finding(
                    new FeedKey(cell.apply(Column.URL)),
                    cell.apply(Column.TITLE),
                    newAddress != null ? Action.REPLACE : action.equals(Action.DROP.word()) ? Action.DROP : Action.KEEP,
                    cell.apply(Column.REASON),
                    newAddress,
                    cell.apply(Column.REDIRECTS),
                    false));
        }
        return new Stored(result.path("started_at").asText(""), findings);
    }
}
