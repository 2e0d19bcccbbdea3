package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.plan.WantedList;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The work of {@code decide}. Each method returns the lines to print. */
public final class DecideJob {
    private final LastRun lastRun;
    private final Path out;

    public DecideJob(LastRun lastRun, Path out) {
        this.lastRun = lastRun;
        this.out = out;
    }

    public List<String> list() {
        Collection<Decision> all = lastRun.decisions().byFeed().values();
        List<String> lines = new ArrayList<>();
        for (Decision decision : all) {
            String word = decision.action().word();
            lines.add(Plain.line(word
                    + " ".repeat(9 - word.length())
                    + decision.key()
                    + (decision.asDuplicate() ? " (while another copy stays)" : "")
                    + (decision.newAddress() == null ? "" : " -> " + decision.newAddress())
                    + (decision.note().isEmpty() ? "" : "  # " + decision.note())));
        }
        lines.add((all.isEmpty() ? "No decisions" : Plain.count(all.size(), "decision")) + " in "
                + lastRun.decisionsFile() + ".");
        return lines;
    }

    /** Shows a selection without deciding anything. */
    public List<String> preview(Selection selection) {
        List<Row> rows = selection.of(lastRun.wanted().result());
        int width = ChoiceReceipt.labelWidth(rows);
        List<String> lines = new ArrayList<>();
        rows.forEach(row -> lines.add(ChoiceReceipt.line(row, width)
                + (row.decision() == null
                        ? ""
                        : "  (you decided to " + row.action().word() + " it)")));
        lines.add("That selects " + Plain.count(rows.size(), "feed") + ". Nothing was decided.");
        return lines;
    }

    public List<String> decide(Action action, Selection selection) {
        // To keep loses no feed, so a selection may overrule with it.
        Choice.Scope scope =
                selection.addresses().isEmpty() && action != Action.KEEP ? Choice.Scope.SWEEP : Choice.Scope.NAMED;
        SavedChoice saved = lastRun.choose(
                now -> Choice.of(action, selection.of(now.result()), scope, selection::takesAsDuplicate, now));
        return ChoiceReceipt.lines(action, selection, saved, out);
    }

    public List<String> replace(Selection one, Address to, Network network) {
        String feed = one.addresses().get(0);
        EnteredAddress entered = lastRun.check(feed, to, network);
        Address address = entered.feed().address();
        SavedChoice saved =
                lastRun.choose(now -> Choice.replacing(new RowFinder(now.result()).row(feed), address, now));
        List<String> lines = new ArrayList<>(entered.remarks());
        lines.addAll(ChoiceReceipt.lines(Action.REPLACE, one, saved, out));
        return lines;
    }

    public List<String> clear(Selection selection) {
        return ChoiceReceipt.lines(null, selection, lastRun.choose(now -> clearing(selection, now)), out);
    }

    /** A decision outlives its feed's place in the list, so it can be cleared without being in the last run. */
    private static Choice clearing(Selection selection, WantedList now) {
        RowFinder index = new RowFinder(now.result());
        List<String> listed = new ArrayList<>();
        List<Decision> unlisted = new ArrayList<>();
        for (String address : selection.addresses()) {
            List<Decision> fitting = now.decisions().byFeed().values().stream()
                    .filter(one -> one.key().equals(new FeedKey(address))
                            || TokenMask.mask(one.key().text()).equals(address))
                    .toList();
            Decision decision = fitting.size() == 1 ? fitting.get(0) : null;
            if (decision == null || index.has(decision.key())) {
                listed.add(address);
            } else {
                unlisted.add(decision);
            }
        }
        List<Row> rows = listed.isEmpty() && !unlisted.isEmpty()
                ? List.of()
                : selection.withAddresses(listed).of(now.result());
        return new Choice(Choice.of(null, rows, Choice.Scope.NAMED, false, now).parts(), Map.of(), unlisted);
    }
}
