package io.feedaudit.cli;

import io.feedaudit.report.Item;
import io.feedaudit.report.NextSteps;
import io.feedaudit.report.Subgroup;
import io.feedaudit.report.Wording;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.report.files.Reports;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * The short account that ends a run. It may be mailed by cron or end in a CI log, so it shows no token.
 *
 * @param all no list is cut, and the waiting and the silent are listed too
 */
record Summary(PrintWriter out, boolean coloured, boolean all) {
    private static final int MOST_OF_A_TOPIC = 10;
    private static final int LABEL_WIDTH = 23;

    void print(DecidedRun run, Path folder) {
        printGroups(run.result(), folder);
        printChanges(run.result());
        printEnding(run, folder);
    }

    /** As a first audit would end. */
    void printWithoutChanges(DecidedRun run, Path folder) {
        printGroups(run.result(), folder);
        printEnding(run, folder);
    }

    private void printGroups(AuditResult result, Path folder) {
        boolean folded = false;
        for (Group group : Group.values()) {
            List<Row> rows = group == Group.FINE ? List.of() : result.in(group);
            if (!rows.isEmpty() && (all || group.isToDo())) {
                heading(group, rows.size(), group.meaning());
                Subgroup.of(rows).forEach(topic -> print(topic, folder));
                out.println();
            } else if (!rows.isEmpty()) {
                heading(group, rows.size(), Wording.gist(group, rows));
                folded = true;
            }
        }
        if (folded) {
            out.println(styled("2", "The report names them, and so does --all."));
            out.println();
        }
    }

    private void printChanges(AuditResult result) {
        List<String> changes = Wording.changes(result);
        if (!changes.isEmpty()) {
            out.println(styled("1", "Since the audit of " + Wording.day(result.previousRun())));
            changes.forEach(line -> out.println("  " + line));
            out.println();
        }
    }

    private void printEnding(DecidedRun run, Path folder) {
        AuditResult result = run.result();
        out.println(styled("1", Wording.counts(result)));
        NextSteps.progress(result).ifPresent(out::println);
        out.println(Plain.line("In " + folder + ": "
                + String.join(
                        ", ",
                        Reports.HTML,
                        Reports.ALL_CSV,
                        Reports.DEAD_CSV,
                        result.invocation().cleanedName())));
        NextSteps.of(result, run.byHand(), folder).forEach(out::println);
    }

    private void heading(Group group, int size, String words) {
        String style = switch (group) {
            case NEEDS_YOU -> "1;33";
            case DROP -> "1;31";
            case REPLACE -> "1;34";
            case WAITING, SILENT, FINE -> "1";
        };
        out.println(styled(style, group.heading() + " (" + size + ")") + "  " + words);
    }

    private void print(Subgroup topic, Path folder) {
        boolean led = !topic.lead().isEmpty();
        if (led) {
            out.println("  " + styled("1", topic.lead()));
        }
        String indent = led ? "    " : "  ";
        int shown = all
                ? topic.rows().size()
                : Math.min(MOST_OF_A_TOPIC, topic.rows().size());
        topic.rows().subList(0, shown).forEach(row -> print(row, indent));
        if (shown < topic.rows().size()) {
            out.println(indent + "and " + (topic.rows().size() - shown) + " more, which --all names");
        }
        topic.offer(folder).ifPresent(offer -> out.println(indent + offer.line()));
    }

    /** Where the action is plain, the label says enough. */
    private void print(Row row, String indent) {
        Item item = Item.of(row);
        boolean plain = row.group() == Group.DROP || row.group() == Group.REPLACE;
        String label = plain ? String.format(Locale.ROOT, "%-" + LABEL_WIDTH + "s", Wording.why(row)) : "";
        String below = indent + " ".repeat(plain ? LABEL_WIDTH : 2);
        out.println(indent + label + item.name() + (item.title().isEmpty() ? "" : "  " + styled("2", item.address())));
        if (!plain) {
            out.println(below + item.finding());
        }
        if (!item.newAddress().isEmpty()) {
            out.println(below + "-> " + item.newAddress());
        }
    }

    private String styled(String style, String text) {
        return coloured ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }
}
