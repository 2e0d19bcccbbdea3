package io.feedaudit.report;

import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Resources;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The values for {@code report.html}. */
final class HtmlReport {
    private HtmlReport() {}

    static void write(AuditResult run, Path folder, Writer out) {
        List<Map<String, Object>> groups = new ArrayList<>();
        for (Group group : Group.values()) {
            List<Row> members = run.in(group);
            // Made one at a time, since a list may have tens of thousands.
            Iterable<Map<String, Object>> feeds =
                    () -> members.stream().map(HtmlReport::feed).iterator();
            groups.add(Map.of(
                    "id",
                    group.name().toLowerCase(Locale.ROOT),
                    "heading",
                    group.heading(),
                    "count",
                    members.size(),
                    "feeds",
                    feeds));
        }
        List<String> changes = Digest.changes(run);
        Map<String, Object> page = Map.of(
                "counts", Digest.counts(run),
                "total", Plain.count(run.rows().size(), "feed"),
                "at", run.startedAt().replace('T', ' '),
                "changed", !changes.isEmpty(),
                "changes", changes,
                "groups", groups,
                "style", Resources.text(HtmlReport.class, "report.css"),
                "script", Resources.text(HtmlReport.class, "report.js"));
        Templates.fill(HtmlReport.class, "report.mustache", page, out);
    }

    private static Map<String, Object> feed(Row row) {
        Map<String, Object> values = new HashMap<>(32);
        for (Column column : Column.values()) {
            values.put(column.key(), column.of(row));
        }
        values.put("name", (row.listed().title().isEmpty() ? Column.URL : Column.TITLE).of(row));
        values.put("marks", row.checked().marks());
        values.put("link", row.link());
        values.put("new_link", row.newLink());
        values.put("suggestion_link", row.suggestionLink());
        values.put("dead", row.isDead() && !row.archiveLink().isEmpty());
        return values;
    }
}
