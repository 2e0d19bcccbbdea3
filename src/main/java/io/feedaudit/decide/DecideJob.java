package io.feedaudit.decide;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.report.Wording;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.decisions.Decisions;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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
        List<Row> rows = selection.of(lastRun.result());
        List<String> lines = new ArrayList<>();
        rows.forEach(row -> lines.add(ChoiceReceipt.line(row)
                + (row.decision() == null
                        ? ""
                        : "  (you decided to " + row.action().word() + " it)")));
        lines.add("That selects " + Plain.count(rows.size(), "feed") + ". Nothing was decided.");
        return lines;
    }

    public List<String> decide(Action action, Selection selection) {
        List<String> lines = new ArrayList<>();
        AuditResult after = lastRun.edit(result -> {
            Choice choice = Choice.of(action, selection, result);
            lines.addAll(ChoiceReceipt.lines(action, selection, choice, out));
            return choice.edit();
        });
        return closing(lines, after);
    }

    public List<String> replace(Selection one, Address to, Network network) {
        Decision decision = lastRun.verified(one.addresses().get(0), to, network);
        List<String> lines = new ArrayList<>();
        AuditResult after = lastRun.edit(result -> {
            Choice choice = new Choice(
                    List.of(new Choice.Step(
                            new FeedIndex(result).row(decision.key().text()), decision)),
                    Map.of());
            lines.addAll(ChoiceReceipt.lines(Action.REPLACE, one, choice, out));
            return choice.edit();
        });
        return closing(lines, after);
    }

    /** A decision outlives its feed's place in the list, so it can be cleared without being in the last run. */
    public List<String> clear(Selection selection) {
        List<String> lines = new ArrayList<>();
        AuditResult after = lastRun.edit(result -> {
            FeedIndex index = new FeedIndex(result);
            Decisions decisions = lastRun.decisions();
            Map<Boolean, List<String>> unlisted = selection.addresses().stream()
                    .collect(Collectors.partitioningBy(
                            address -> decisions.on(new FeedKey(address)) != null && !index.has(new FeedKey(address))));
            List<String> listed = requireNonNull(unlisted.get(false));
            List<FeedKey> cleared = new ArrayList<>();
            for (String address : requireNonNull(unlisted.get(true))) {
                FeedKey key = new FeedKey(address);
                cleared.add(key);
                lines.add(Plain.line("Cleared the decision to "
                        + requireNonNull(decisions.on(key)).action().word() + " " + key
                        + ", which is not in the last run."));
            }
            if (selection.addresses().isEmpty() || !listed.isEmpty()) {
                Choice choice = Choice.of(null, selection.withAddresses(listed), result);
                lines.addAll(ChoiceReceipt.lines(null, selection, choice, out));
                cleared.addAll(choice.edit().cleared());
            }
            return new LastRun.Edit(List.of(), cleared);
        });
        return closing(lines, after);
    }

    private List<String> closing(List<String> lines, AuditResult after) {
        lines.add("The reports and " + out.resolve(after.cleanedName()) + " now have " + Wording.counts(after) + ".");
        return lines;
    }
}
