package io.feedaudit.report.terminal;

import io.feedaudit.report.Column;
import io.feedaudit.report.Wording;
import io.feedaudit.report.files.Reports;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Group;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** The short account that ends a run. */
public final class Summary {
    private static final int MOST_LINES = 15;

    private final PrintWriter out;
    private final boolean coloured;

    public Summary(PrintWriter out, boolean coloured) {
        this.out = out;
        this.coloured = coloured;
    }

    public void print(AuditResult result, Path folder) {
        List<String> changes = Wording.changes(result);
        if (!changes.isEmpty()) {
            out.println(styled("1", "Since the last run, on " + Wording.day(result.previousRun())));
            changes.forEach(line -> out.println("  " + line));
            if (Wording.cutsChanges(result)) {
                out.println("  All of them are in " + Reports.HTML + ", under the filter for changed feeds.");
            }
            out.println();
        }
        print(Group.DROP, "1;31", result);
        print(Group.REPLACE, "1;34", result);
        List.of(Group.NEEDS_YOU, Group.WAITING, Group.SILENT).forEach(group -> print(group, "1;33", result));
        out.println(styled("1", Wording.counts(result)));
        long setAside = result.rows().stream().filter(Row::isSetAsideForGood).count();
        if (setAside > 0) {
            out.println("Not listed, since your reader has set them aside: " + setAside);
        }
        out.println("In " + folder + ": "
                + String.join(", ", Reports.HTML, Reports.ALL_CSV, Reports.DEAD_CSV, result.cleanedName()));
        if (result.rows().stream().anyMatch(Row::isOpen)) {
            out.println("To have the last word: " + Wording.command("review", folder));
        }
    }

    private void print(Group group, String style, AuditResult result) {
        List<Row> members = result.in(group).stream()
                .filter(row -> !row.isSetAsideForGood())
                .toList();
        if (members.isEmpty()) {
            return;
        }
        out.println(styled(style, group.heading() + " (" + members.size() + ")"));
        members.stream().limit(MOST_LINES).forEach(this::print);
        if (members.size() > MOST_LINES) {
            out.println("  and " + (members.size() - MOST_LINES) + " more in " + Reports.ALL_CSV);
        }
        out.println();
    }

    private void print(Row row) {
        String duplicateOf = Column.DUPLICATE_OF.of(row);
        String reason = row.reason() == Reason.OK && !duplicateOf.isEmpty()
                ? "duplicate"
                : row.reason().word();
        String address = row.listed().title().isEmpty()
                ? ""
                : "  " + styled("2", address(row.key().text()));
        out.println("  " + reason + " ".repeat(20 - reason.length()) + row.name() + address + aside(row));
        String indent = " ".repeat(22);
        if (row.newAddress() != null) {
            out.println(indent + "-> " + row.newAddress());
        } else if (row.isOpen() && row.verdict().suggestion() != null) {
            out.println(indent + "perhaps now at " + row.verdict().suggestion());
        } else if (!duplicateOf.isEmpty()) {
            out.println(indent + "the same feed as " + address(duplicateOf));
        }
    }

    private static String address(String text) {
        return Plain.line(Plain.cut(text, 200));
    }

    private static String aside(Row row) {
        if (row.decision() != null) {
            return "  (your decision)";
        }
        if (row.listed().unfetched()) {
            return "  (your reader no longer fetches it)";
        }
        if (row.listed().setAside()) {
            return "  (set aside in your reader)";
        }
        int strikes = row.checked().strikes();
        return row.action() == Action.KEEP && strikes > 0 ? "  (strike " + strikes + ")" : "";
    }

    private String styled(String style, String text) {
        return coloured ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }
}
