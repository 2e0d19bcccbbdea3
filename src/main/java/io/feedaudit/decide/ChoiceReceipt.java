package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.report.Label;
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
import java.util.Set;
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
        int width = labelWidth(choice.parts().stream().map(Choice.Part::row).toList());
        for (Choice.Part part : choice.parts()) {
            lines.add(line(part.row(), width));
            Decision after = part.after();
            if (after != null && after.newAddress() != null) {
                lines.add(" ".repeat(width + 2) + "-> " + after.newAddress());
            }
        }
        lines.addAll(asides(saved));
        if (choice.spared().containsKey(Choice.Spared.DECIDED_OTHERWISE)) {
            lines.add("To overrule a decision of yours, give the feed's address or title.");
        }
        undoing(selection, saved)
                .forEach(words -> lines.add("To take it back: " + Plain.line(Wording.command("decide " + words, out))));
        AuditResult after = saved.after().result();
        lines.add("The reports and " + out.resolve(after.invocation().cleanedName()) + " now have "
                + Wording.counts(after) + ".");
        return lines;
    }

    /** A sentence if the choice drops every copy of a feed that is listed more than once; else none. */
    public static List<String> noCopyLeft(Choice choice) {
        List<Row> feeds = choice.lastOfSeveral();
        return feeds.isEmpty()
                ? List.of()
                : List.of("No copy will be left of "
                        + (feeds.size() == 1 ? feeds.get(0).name() + ", which is" : feeds.size() + " feeds that are")
                        + " listed more than once.");
    }

    static int labelWidth(List<Row> rows) {
        return rows.stream().mapToInt(row -> Label.of(row).length() + 2).max().orElse(0);
    }

    static String line(Row row, int labelWidth) {
        String label = Label.of(row);
        return "  " + label + " ".repeat(labelWidth - label.length())
                + (row.listed().title().isEmpty() ? "" : row.name() + "  ")
                + Plain.line(row.key().text()) + age(row);
    }

    private static String age(Row row) {
        Instant unreadSince = row.checked().unreadSince();
        if (unreadSince != null && row.verdict().has(Note.Sign.UNREAD)) {
            return "  (not working since " + Plain.day(unreadSince) + ")";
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
        lines.addAll(noCopyLeft(saved.choice()));
        List<Row> merged = saved.merged();
        if (!merged.isEmpty()) {
            lines.add("Your list has "
                    + (merged.size() == 1 ? "the new address" : merged.size() + " of the new addresses")
                    + " already, so you will not get a second copy in any folder.");
        }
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

    /** Whether clearing the same selection would leave the decisions as they were before. */
    private static boolean clearsJustThese(Selection selection, SavedChoice saved) {
        Set<FeedKey> selected =
                selection.of(saved.after().result()).stream().map(Row::key).collect(Collectors.toSet());
        return saved.choice()
                        .changes()
                        .allMatch(part -> selected.contains(part.row().key()))
                && selected.stream().allMatch(key -> saved.before().decisions().on(key) == null);
    }

    private static List<String> undoing(Selection selection, SavedChoice saved) {
        List<Choice.Part> changes = saved.choice().changes().toList();
        if (changes.size() > MOST_ADDRESSES && selection.addresses().isEmpty() && clearsJustThese(selection, saved)) {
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
