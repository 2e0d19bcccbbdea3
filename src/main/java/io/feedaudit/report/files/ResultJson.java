package io.feedaudit.report.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.report.Column;
import io.feedaudit.store.Store;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.decisions.Decisions;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes {@code result.json}, and reads back what {@code apply} needs. */
public final class ResultJson {
    public static final String NAME = "result.json";
    private static final int FORMAT = 1;

    private ResultJson() {}

    /** Every row of a stored result. */
    public record Stored(String startedAt, List<Finding> findings) {}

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
            json.writeStringField("started_at", result.startedAt());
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

    /** When the run in {@code result.json} started. It reads no further than that. */
    public static String startedAt(Path folder) {
        return parse(folder, false).startedAt();
    }

    public static Stored read(Path folder) {
        return read(folder, null);
    }

    /** Under the decisions as they are now, which the user may have edited since the file was written. */
    public static Stored read(Path folder, @Nullable Path decisionsFile) {
        Stored written = parse(folder, true);
        Store state = new Store(folder);
        Decisions decisions = state.decisions(decisionsFile).read();
        Map<FeedKey, Finding> undecided = new HashMap<>();
        if (written.findings().stream().anyMatch(row -> row.decided() && decisions.on(row.key()) == null)
                && state.holdsARun()) {
            state.run().findings().forEach(finding -> undecided.put(finding.key(), finding));
        }
        List<Finding> findings = new ArrayList<>();
        for (Finding row : written.findings()) {
            Decision decision = decisions.on(row.key());
            if (decision != null) {
                findings.add(new Finding(
                        row.key(),
                        row.title(),
                        decision.action(),
                        row.reason(),
                        decision.newAddress(),
                        row.redirects(),
                        row.finalUrl(),
                        true));
            } else {
                findings.add(row.decided() ? undecided.getOrDefault(row.key(), row) : row);
            }
        }
        return new Stored(written.startedAt(), findings);
    }

    private static Stored parse(Path folder, boolean withRows) {
        Path file = folder.resolve(NAME);
        String startedAt = "";
        List<Finding> findings = null;
        try (InputStream stream = Files.newInputStream(file);
                JsonParser json = new JsonFactory().createParser(stream)) {
            json.nextToken();
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                JsonToken value = json.nextToken();
                if (name.equals("format") && json.getValueAsInt() > FORMAT) {
                    throw foreign(file);
                } else if (name.equals("started_at")) {
                    startedAt = json.getValueAsString("");
                    if (!withRows) {
                        return new Stored(startedAt, List.of());
                    }
                } else if (name.equals("feeds") && value == JsonToken.START_ARRAY) {
                    findings = new ArrayList<>();
                    while (json.nextToken() == JsonToken.START_OBJECT) {
                        findings.add(finding(json, file));
                    }
                }
                json.skipChildren();
            }
        } catch (IOException unreadable) {
            throw new BadInputException(
                    file + ": " + Plain.cut(Causes.describe(unreadable), 100) + "; run an audit first");
        }
        if (findings == null) {
            throw foreign(file);
        }
        return new Stored(startedAt, findings);
    }

    private static Finding finding(JsonParser json, Path file) throws IOException {
        Map<String, String> cells = new HashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            cells.put(name, json.getValueAsString(""));
            json.skipChildren();
        }
        Function<Column, String> cell = column -> cells.getOrDefault(column.key(), "");
        String action = cell.apply(Column.ACTION);
        Address newAddress = action.equals(Action.REPLACE.word())
                ? Address.parse(cell.apply(Column.NEW_URL))
                        .orElseThrow(() -> new BadInputException(
                                file + ": the row of " + cell.apply(Column.URL) + " has no usable new_url"))
                : null;
        return new Finding(
                new FeedKey(cell.apply(Column.URL)),
                cell.apply(Column.TITLE),
                newAddress != null ? Action.REPLACE : action.equals(Action.DROP.word()) ? Action.DROP : Action.KEEP,
                cell.apply(Column.REASON),
                newAddress,
                cell.apply(Column.REDIRECTS),
                cell.apply(Column.FINAL_URL),
                !cell.apply(Column.DECISION).isEmpty());
    }

    private static BadInputException foreign(Path file) {
        return new BadInputException(file + ": this version of feed-audit did not write it; run an audit first");
    }
}
