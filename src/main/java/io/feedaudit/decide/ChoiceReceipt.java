package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.report.Wording;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Shell;
import io.feedaudit.verdict.Action;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what a choice selected, and the commands that take it back. */
final class ChoiceReceipt {
    private static final int MOST_ADDRESSES = 3;

    private ChoiceReceipt() {}

    static List<String> lines(@Nullable Action action, Selection selection, Choice choice, Path out) {
        List<String> lines = new ArrayList<>();
        String feeds = Plain.count(choice.steps().size(), "feed");
        if (choice.steps().isEmpty()) {
            lines.add(
                    action == null
                            ? "No selected feed has a decision."
                            : "No feed is selected, so nothing was decided.");
        } else {
            lines.add(
                    action == null
                            ? "Cleared the decision on " + feeds + ":"
                            : "Decided to " + action.word() + " " + feeds + ":");
        }
        for (Choice.Step step : choice.steps()) {
            lines.add(line(step.row()));
            Decision after = step.after();
            if (after != null && after.newAddress() != null) {
                lines.add(" ".repeat(22) + "-> " + after.newAddress());
            }
        }
        choice.spared()
                .forEach((why, count) -> lines.add("Left alone: " + Plain.count(count, "feed") + " " + why + "."));
        undoing(selection, choice)
                .forEach(words -> lines.add("To take it back: " + Plain.line(Wording.command("decide " + words, out))));
        return lines;
    }

    static String line(Row row) {
        String reason = row.reason().word();
        String lastPost = row.lastKnownPost();
        return "  " + reason + " ".repeat(20 - reason.length())
                + (row.listed().title().isEmpty() ? "" : row.name() + "  ")
                + Plain.line(row.key().text()) + (lastPost.isEmpty() ? "" : "  (last post " + lastPost + ")");
    }

    private static List<String> undoing(Selection selection, Choice choice) {
        List<Row> changed = choice.steps().stream()
                .filter(Choice.Step::changesAnything)
                .map(Choice.Step::row)
                .toList();
        boolean allWereUndecided =
                choice.steps().stream().allMatch(step -> step.row().decision() == null)
                        && !choice.spared().containsKey(Choice.DECIDED_OTHERWISE);
        if (changed.size() > MOST_ADDRESSES && selection.addresses().isEmpty() && allWereUndecided) {
            return List.of("clear" + selection.options());
        }
        Map<String, StringBuilder> commands = new LinkedHashMap<>();
        List<String> moves = new ArrayList<>();
        for (Row row : changed) {
            Address earlier = row.decision() == null ? null : row.newAddress();
            String address = Shell.quote(row.key().text());
            if (earlier != null
                    && !earlier.toString().equals(String.valueOf(row.verdict().offer()))) {
                moves.add("replace " + address + " --to " + Shell.quote(earlier.toString()));
            } else {
                commands.computeIfAbsent(
                                row.decision() == null ? "clear" : row.action().word(), verb -> new StringBuilder(verb))
                        .append(' ')
                        .append(address);
            }
        }
        return Stream.concat(commands.values().stream().map(StringBuilder::toString), moves.stream())
                .toList();
    }
}
