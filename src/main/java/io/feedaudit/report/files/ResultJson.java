package io.feedaudit.report.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.feedaudit.report.Column;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;

/** Writes {@code result.json}. */
public final class ResultJson {

    private static final int FORMAT = 1;

    private ResultJson() {}

    /** For standard output. JSON leaves some characters as they are that a terminal obeys, so these get escapes too. */
    public static void print(AuditResult result, Writer out) throws IOException {
        write(result, new FilterWriter(out) {
            @Override
            public void write(char[] text, int start, int length) throws IOException {
                String written = new String(text, start, length);
                String plain = Plain.line(written);
                int done = 0;
                for (int at = 0; at < length; at++) {
                    if (written.charAt(at) > '~' && written.charAt(at) != plain.charAt(at)) {
                        out.write(written, done, at - done);
                        out.write(String.format(Locale.ROOT, "\\u%04X", (int) written.charAt(at)));
                        done = at + 1;
                    }
                }
                out.write(written, done, length - done);
            }
        });
    }

    static void write(AuditResult result, Writer out) throws IOException {
        try (JsonGenerator json = new JsonFactory()
                .createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("format", FORMAT);
            json.writeStringField("started_at", Plain.time(result.startedAt()));
            json.writeArrayFieldStart("feeds");
            for (Row row : result.rows()) {
                json.writeStartObject();
                for (Column column : Column.ALL) {
                    json.writeFieldName(column.key());
                    if (column.isNumber()) {
                        json.writeNumber(column.of(row));
                    } else {
                        json.writeString(column.of(row));
                    }
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }
}
