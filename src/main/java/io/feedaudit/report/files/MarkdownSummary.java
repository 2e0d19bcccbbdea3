package io.feedaudit.report.files;

import io.feedaudit.evidence.TokenMask;
import io.feedaudit.report.Change;
import io.feedaudit.report.Item;
import io.feedaudit.report.Subgroup;
import io.feedaudit.report.Wording;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** {@code summary.md}, for a pull request or a CI job's page. These are public, so it shows no token. */
final class MarkdownSummary {
    /** GitHub takes 65,536 characters in a comment. */
    private static final int MOST_CHARACTERS_OF_A_GROUP = 12_000;

    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$!]|:(?=//)|(?<=[wW]{3})\\.");

    /** What GitHub would turn into a mention, a reference or a mail link, escaped or not. */
    private static final Pattern SUMMONS = Pattern.compile("[@#](?=\\w)");

    private static final Pattern BACKTICKS = Pattern.compile("`++");

    private MarkdownSummary() {}

    static void write(AuditResult result, Path folder, Writer out) throws IOException {
        out.write("## Feed audit\n\n" + Wording.counts(result) + ". Checked on " + Wording.day(result.startedAt())
                + ".\n");
        if (result.previousRun() != null) {
            String changes = Wording.changeCounts(Change.in(result));
            out.write("\nSince the audit of " + Wording.day(result.previousRun()) + ": "
                    + (changes.isEmpty() ? "nothing has changed" : changes) + ".\n");
        }
        for (Group group : Group.values()) {
            List<Row> rows = new ArrayList<>(group == Group.FINE ? List.of() : result.in(group));
            rows.sort(Comparator.comparing(row -> Change.of(row, result).isEmpty()));
            String heading = group.heading() + " (" + rows.size() + ")";
            if (!rows.isEmpty() && group.isToDo()) {
                out.write("\n### " + heading + "\n\n" + group.meaning() + "\n" + topics(rows, result, folder));
            } else if (!rows.isEmpty()) {
                out.write("\n<details><summary><b>" + heading + "</b> " + Wording.gist(group, rows) + "</summary>\n"
                        + topics(rows, result, folder) + "\n</details>\n");
            }
        }
    }

    private static String topics(List<Row> group, AuditResult result, Path folder) {
        StringBuilder text = new StringBuilder();
        List<Subgroup> topics = Subgroup.of(group);
        for (Subgroup topic : topics) {
            text.append(topic.lead().isEmpty() ? "\n" : "\n" + topic.lead() + "\n\n");
            int room = MOST_CHARACTERS_OF_A_GROUP / topics.size();
            List<Row> rows = topic.rows();
            for (int n = 0; n < rows.size() && room >= 0; n++) {
                String item = item(rows.get(n), result);
                room -= item.length();
                text.append(
                        room >= 0 ? item : "- and " + (rows.size() - n) + " more in " + code(Reports.ALL_CSV) + "\n");
            }
            topic.offer(folder)
                    .ifPresent(offer -> text.append("\n" + offer.purpose() + ": " + code(offer.command()) + "\n"));
        }
        return text.toString();
    }

    private static String item(Row row, AuditResult result) {
        Item item = Item.of(row);
        String source = row.listed().source();

        return "- " + (source.isEmpty() ? "" : code(TokenMask.mask(source)) + " ")
                + (item.title().isEmpty() ? "" : "**" + text(item.title()) + "** ")
                + code(item.address())
                + (item.newAddress().isEmpty() ? "" : " → " + code(item.newAddress()))
                + " (" + code(row.reason().word())
                + Change.of(row, result).map(change -> ", " + change.words()).orElse("") + "). "
                + text(item.finding()) + "\n";
    }

    private static String text(String strangers) {
        String line = strangers.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        // A word joiner is invisible.
        return SUMMONS.matcher(MARKUP.matcher(line).replaceAll("\\\\$0")).replaceAll("$0&#8288;");
    }

    private static String code(String text) {
        int longest = BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(longest + 1);
        String padding = longest > 0 ? " " : "";
        return fence + padding + Plain.line(text) + padding + fence;
    }
}
