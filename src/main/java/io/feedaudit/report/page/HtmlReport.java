package io.feedaudit.report.page;

import io.feedaudit.report.Column;
import io.feedaudit.report.NextSteps;
import io.feedaudit.report.Subgroup;
import io.feedaudit.report.Templates;
import io.feedaudit.report.Wording;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The page, as one file: its markup, the result as data, and the script that draws the cards from it. */
public final class HtmlReport {
    private HtmlReport() {}

    /**
     * What only the page of {@code review} shows.
     *
     * @param applyCommand empty if the list is to be finished by hand
     */
    public record ReviewParts(String applyCommand, Path decisionsFile, PageJson.Extras extras) {}

    /** {@code report.html}, which lies in {@code folder}. */
    public static void write(AuditResult result, Path folder, Writer out) throws IOException {
        PageAssets assets = PageAssets.forReport();
        Map<String, Object> values = Map.of("review", false, "reviewCommand", Wording.command("review", folder));
        PageJson.Extras commands = new PageJson.Extras(
                row -> Subgroup.offer(row, address -> address, folder), Map.of(), Map.of(), SinceApply.NOTHING);
        write(result, assets, assets.securityPolicy(), values, commands, out);
    }

    public static void writeForReview(AuditResult result, ReviewParts parts, Writer out) throws IOException {
        PageAssets assets = PageAssets.forReview();
        Map<String, Object> values = Map.of(
                "review",
                true,
                "applyCommand",
                parts.applyCommand(),
                "decisionsFile",
                parts.decisionsFile().toString(),
                "byHand",
                result.finishing().way() != Finishing.Way.APPLY);
        write(result, assets, assets.securityPolicy() + "; connect-src 'self'", values, parts.extras(), out);
    }

    private static void write(
            AuditResult result,
            PageAssets assets,
            String policy,
            Map<String, Object> own,
            PageJson.Extras extras,
            Writer out)
            throws IOException {
        Map<String, Object> values = new HashMap<>(own);
        values.put("policy", policy);
        values.put("style", assets.style());
        values.put("counts", extras.applied().counts(result));
        values.put(
                "notes",
                Stream.concat(NextSteps.progress(result).stream(), NextSteps.oldExport(result).stream())
                        .toList());
        values.put("sections", sectionsWithoutScript(result));
        Templates.fill(HtmlReport.class, "page.mustache", values, out);
        out.write("<script id=\"audit\" type=\"application/json\">");
        PageJson.write(result, extras, out);
        out.write("</script>\n<script type=\"module\">" + assets.script() + "</script>\n</body>\n</html>\n");
    }

    /** For previews of mail and files, which run no script. */
    private static List<Map<String, Object>> sectionsWithoutScript(AuditResult result) {
        return Stream.of(Group.values())
                .filter(group -> group != Group.FINE && !result.in(group).isEmpty())
                .map(group -> section(group, result.in(group)))
                .toList();
    }

    private static Map<String, Object> section(Group group, List<Row> rows) {
        // Made one at a time, since a list may have tens of thousands.
        Iterable<Map<String, String>> feeds = () -> rows.stream()
                .map(row -> Map.of(
                        "title", Column.TITLE.of(row),
                        "url", Column.URL.of(row),
                        "newUrl", Column.NEW_URL.of(row),
                        "detail", Column.DETAIL.of(row)))
                .iterator();
        return Map.of("heading", group.heading() + " (" + rows.size() + ")", "feeds", feeds);
    }
}
