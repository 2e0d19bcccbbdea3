package io.feedaudit.report;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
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

    public void print(Run.Conclusive run, Path folder, String cleanedName) {
        List<String> changes = Digest.changes(run);
        if (!changes.isEmpty()) {
            out.println(styled("1", "Since the last run"));
            changes.forEach(line -> out.println("  " + line));
            out.println();
        }
        print(Group.DROP, "1;31", run);
        print(Group.REPLACE, "1;34", run);
        print(Group.LOOK, "1;33", run);
        out.println(styled("1", Digest.counts(run)));
        out.println("In " + folder + ": "
                + String.join(", ", Reports.HTML, Reports.ALL_CSV, Reports.DEAD_CSV, cleanedName));
    }

    private void print(Group group, String style, Run.Conclusive run) {
        List<Verdict> members = group.members(run);
        if (members.isEmpty()) {
            return;
        }
        out.println(styled(style, group.heading() + " (" + members.size() + ")"));
        for (Verdict verdict : members.subList(0, Math.min(MOST_LINES, members.size()))) {
            Subscription subscription = verdict.subscription();
            String reason = verdict.reason().word();
            String address = subscription.title().isEmpty()
                    ? ""
                    : "  " + styled("2", Plain.line(Plain.cut(subscription.shownUrl(), 200)));
            out.println(
                    "  " + reason + " ".repeat(20 - reason.length()) + subscription.name() + address + aside(verdict));
            if (verdict.newAddress() != null) {
                out.println(" ".repeat(22) + "-> " + verdict.newAddress());
            }
        }
        if (members.size() > MOST_LINES) {
            out.println("  and " + (members.size() - MOST_LINES) + " more in " + Reports.ALL_CSV);
        }
        out.println();
    }

    private static String aside(Verdict verdict) {
        int strikes = verdict.next().streak().strikes();
        ReaderSettings reader = verdict.subscription().reader();
        if (verdict.feed() != null && (reader.disabled() || reader.givenUp())) {
            return "  (your reader no longer fetches it)";
        }
        return verdict.action() == Action.KEEP && strikes > 0 ? "  (strike " + strikes + ")" : "";
    }

    private String styled(String style, String text) {
        return coloured ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }
}
