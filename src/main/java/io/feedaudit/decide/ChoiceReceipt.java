package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.plan.WantedList;
import io.feedaudit.report.Wording;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Shell;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Note;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what a choice did, and the commands that take it back. */
public final class ChoiceReceipt {
    private static final int MOST_ADDRESSES = 3;

    private ChoiceReceipt() {}

    /** In a line, for the page. Without an action, it cleared decisions. */
    public static String brief(@Nullable Action action, SavedChoice saved) {
        Choice choice = saved.choice();
        return brief(choice.parts().isEmpty() ? nothing(action) : done(action) + named(choice) + ".", saved);
    }

    public static String briefOfUndo(SavedChoice saved) {
        Choice choice = saved.choice();
        return brief(choice.parts().isEmpty() ? "Nothing was undone." : "Undone: " + named(choice) + ".", saved);
    }

    public static List<String> leftAlone(Choice choice) {
        return choice.spared().entrySet().stream()
                .map(kind -> "Left alone: " + Plain.count(kind.getValue(), "feed") + " "
                        + switch (kind.getKey()) {
                            case DECIDED_OTHERWISE -> "that you decided otherwise";
                            case DECIDED_SINCE -> "whose decision was changed elsewhere since";
                            case NO_SUGGESTION -> "without a suggestion";
                            case LAST_COPY -> "with no other copy left";
                        }
                        + ".")
                .toList();
    }

    static List<String> lines(@Nullable Action action, Selection selection, SavedChoice saved, Path out) {
        Choice choice = saved.choice();
        List<String> lines = new ArrayList<>();
        for (Decision cleared : choice.unlisted()) {
            lines.add(Plain.line("Cleared the decision to " + cleared.action().word() + " " + cleared.key()
                    + ", which is not in the last run."));
        }
        if (!choice.parts().isEmpty()) {
            lines.add(done(action) + Plain.count(choice.parts().size(), "feed") + ":");
        } else if (choice.unlisted().isEmpty()) {
            lines.add(nothing(action));
        }
        for (Choice.Part part : choice.parts()) {
            lines.add(line(part.row()));
            Decision after = part.after();
            if (after != null && after.newAddress() != null) {
                lines.add(" ".repeat(22) + "-> " + after.newAddress());
            }
        }
        lines.addAll(asides(saved));
        if (choice.spared().containsKey(Choice.Spared.DECIDED_OTHERWISE)) {
            lines.add("To overrule a decision of yours, give the feed's address.");
        }
        undoing(selection, saved)
                .forEach(words -> lines.add("To take it back: " + Plain.line(Wording.command("decide " + words, out))));
        AuditResult after = saved.after().result();
        lines.add("The reports and " + out.resolve(after.invocation().cleanedName()) + " now have "
                + Wording.counts(after) + ".");
        return lines;
    }

    static String line(Row row) {
        String reason = row.reason().word();
        return "  " + reason + " ".repeat(20 - reason.length())
                + (row.listed().title().isEmpty() ? "" : row.name() + "  ")
                + Plain.line(row.key().text()) + age(row);
    }

    private static String age(Row row) {
        Instant unreadSince = row.checked().unreadSince();
        if (unreadSince != null && row.verdict().has(Note.Sign.UNREAD)) {
            return "  (unread since " + Plain.day(unreadSince) + ")";
        }
        return row.lastKnownPost() == null ? "" : "  (last post " + Plain.day(row.lastKnownPost()) + ")";
    }

    private static String brief(String opening, SavedChoice saved) {
        return Stream.concat(Stream.of(opening), asides(saved).stream()).collect(Collectors.joining(" "));
    }

    private static String done(@Nullable Action action) {
        return action == null ? "Cleared the decision on " : "Decided to " + action.word() + " ";
    }

    private static String nothing(@Nullable Action action) {
        return action == null ? "No selected feed has a decision." : "No feed is selected, so nothing was decided.";
    }

    private static String named(Choice choice) {
        return choice.parts().size() == 1
                ? choice.parts().get(0).row().name()
                : Plain.count(choice.parts().size(), "feed");
    }

    private static List<String> asides(SavedChoice saved) {
        List<String> lines = new ArrayList<>(leftAlone(saved.choice()));
        List<Row> lastCopies = saved.lastCopies();
        if (!lastCopies.isEmpty()) {
            lines.add("Kept after all, with no other copy left: "
                    + (lastCopies.size() == 1
                            ? Plain.line(lastCopies.get(0).key().text())
                            : Plain.count(lastCopies.size(), "duplicate"))
                    + ".");
        }
        return lines;
    }

    private static List<String> undoing(Selection selection, SavedChoice saved) {
        List<Choice.Part> changes = saved.choice().changes().toList();
        WantedList before = saved.before();
        if (changes.size() > MOST_ADDRESSES
                && selection.addresses().isEmpty()
                && selection.of(before.result()).stream()
                        .allMatch(row -> before.decisions().on(row.key()) == null)) {
            return List.of("clear" + selection.options());
        }
        Map<String, StringBuilder> commands = new LinkedHashMap<>();
        List<String> moves = new ArrayList<>();
        for (Choice.Part part : changes) {
            // The row's own, since to drop again a last copy whose drop did not hold would lose the feed.
            Decision earlier = part.row().copy() == Row.Copy.THINNED
                    ? part.before()
                    : part.row().decision();
            Address address = earlier == null ? null : earlier.newAddress();
            String feed = Shell.quote(part.row().key().text());
            if (address != null
                    && !address.toString()
                            .equals(String.valueOf(part.row().verdict().offer()))) {
                moves.add("replace " + feed + " --to " + Shell.quote(address.toString()));
            } else if (earlier != null || part.after() != null) {
                String verb = earlier == null
                        ? "clear"
                        : earlier.action().word()
                                + (earlier.asDuplicate() && part.row().hasACopy() ? " --duplicates" : "");
                commands.computeIfAbsent(verb, opening -> new StringBuilder(opening))
                        .append(' ')
                        .append(feed);
            }
        }
        return Stream.concat(commands.values().stream().map(StringBuilder::toString), moves.stream())
                .toList();
    }
}
