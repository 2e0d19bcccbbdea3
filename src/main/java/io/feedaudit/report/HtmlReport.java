package io.feedaudit.report;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Observation;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Resources;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values for {@code report.html}. */
final class HtmlReport {
    private HtmlReport() {}

    static void write(Run.Conclusive run, String startedAt, List<Row> rows, Writer out) {
        List<Map<String, Object>> groups = new ArrayList<>();
        for (Group group : Group.values()) {
            List<Row> members = group.members(rows, Row::verdict);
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
                "total", Plain.count(rows.size(), "feed"),
                "at", startedAt.replace('T', ' '),
                "changed", !changes.isEmpty(),
                "changes", changes,
                "groups", groups,
                "style", Resources.text(HtmlReport.class, "report.css"),
                "script", Resources.text(HtmlReport.class, "report.js"));
        Templates.fill(HtmlReport.class, "report.mustache", page, out);
    }

    /** Links come from parsed addresses only, which are always http or https. */
    private static Map<String, Object> feed(Row row) {
        Verdict verdict = row.verdict();
        Observation seen = verdict.observation();
        Map<String, Object> values = new HashMap<>(32);
        for (Column column : Column.values()) {
            values.put(column.key(), row.get(column));
        }
        values.put("name", row.get(row.get(Column.TITLE).isEmpty() ? Column.URL : Column.TITLE));
        values.put("marks", verdict.next().marks());
        values.put("link", link(seen == null ? null : seen.trail().start()));
        values.put("new_link", link(verdict.newAddress()));
        values.put("suggestion_link", link(verdict.suggestion()));
        values.put("dead", verdict.isDead());
        return values;
    }

    private static String link(@Nullable Address address) {
        return address == null ? "" : address.withoutLogin();
    }
}
