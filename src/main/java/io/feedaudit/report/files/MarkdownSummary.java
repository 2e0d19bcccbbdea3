package io.feedaudit.report.files;

import io.feedaudit.evidence.TokenMask;
import io.feedaudit.report.Column;
import io.feedaudit.report.Wording;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Change;
import io.feedaudit.store.run.Group;
import io.feedaudit.store.run.Listed;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Plain;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** {@code summary.md}, for a pull request or a CI job's page. These are public, so it shows no token. */
final class MarkdownSummary {
    /** GitHub takes 65,536 characters in a comment. */
    private static final int MOST_CHARACTERS_OF_A_GROUP = 19_000;

    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$!]|:(?=//)|(?<=[wW]{3})\\.");

    /** What GitHub would turn into a mention, a reference or a mail link, escaped or not. */
    private static final Pattern SUMMONS = Pattern.compile("[@#](?=\\w)");

    private static final Pattern BACKTICKS = Pattern.compile("`++");

    private MarkdownSummary() {}

    static void write(AuditResult result, Writer out) throws IOException {
        out.write("## Feed audit\n\n" + Wording.counts(result) + ". Checked on " + Wording.day(result.startedAt())
                + ".\n");
        if (!result.previousRun().isEmpty()) {
            String changes = Wording.changeCounts(result.changed());
            out.write("\nSince the last run, on " + Wording.day(result.previousRun()) + ": "
                    + (changes.isEmpty() ? "nothing has changed" : changes) + ".\n");
        }
        for (Group group : List.of(Group.DROP, Group.REPLACE, Group.NEEDS_YOU, Group.WAITING, Group.SILENT)) {
            List<Row> rows = new ArrayList<>(result.in(group));
            rows.sort(Comparator.comparing(row -> row.change() == null));
            if (!rows.isEmpty()) {
                out.write("\n### " + group.heading() + " (" + rows.size() + ")\n\n");
                write(rows, out);
            }
        }
    }

    private static void write(List<Row> rows, Writer out) throws IOException {
        int room = MOST_CHARACTERS_OF_A_GROUP;
        for (int n = 0; n < rows.size(); n++) {
            String item = item(rows.get(n));
            room -= item.length();
            if (room < 0) {
                out.write("- and " + (rows.size() - n) + " more in " + code(Reports.ALL_CSV) + "\n");
                return;
            }
            out.write(item);
        }
    }

    private static String item(Row row) {
        Listed listed = row.listed();
        Change change = row.change();
        String title = text(listed.title(), 100).strip();
        String detail = text(Column.DETAIL.of(row), 600);
        return "- " + (listed.source().isEmpty() ? "" : code(listed.source()) + " ")
                + (title.isEmpty() ? "" : "**" + title + "** ")
                + code(address(row.key().text()))
                + (row.newAddress() == null ? "" : " → " + code(address(Column.NEW_URL.of(row))))
                + " (" + code(row.reason().word()) + (change == null ? "" : ", " + change.words()) + ")"
                + (detail.isEmpty() ? "" : ". " + detail) + "\n";
    }

    private static String address(String address) {
        return Plain.cut(TokenMask.mask(address), 300);
    }

    private static String text(String strangers, int most) {
        String line = Plain.line(Plain.cut(TokenMask.mask(strangers), most))
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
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
