package io.feedaudit.report;

import io.feedaudit.evidence.TokenMask;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Shell;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Feeds of one group that ask the same of the user, so that it is said once. */
public record Subgroup(Need need, List<Row> rows) {
    /** A command to paste, after the words that say what it does. */
    public record Offer(String purpose, String command) {
        public String line() {
            return purpose + ": " + Plain.line(command);
        }
    }

    /** The most pressing first. */
    public static List<Subgroup> of(List<Row> group) {
        return group.stream()
                .collect(Collectors.groupingBy(Row::need, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(kind -> new Subgroup(kind.getKey(), kind.getValue()))
                .toList();
    }

    /** What they have in common and what to do about each; empty where the group says it all. */
    public String lead() {
        String name = switch (need) {
            case TAKEN_OVER -> Wording.label(Reason.TAKEN_OVER);
            case CAME_BACK -> Wording.label(Reason.CAME_BACK);
            case MISREAD -> "Address may be misread";
            case SUGGESTION -> "Perhaps moved";
            case ENDED -> Wording.label(Reason.ENDED);
            case DUPLICATE, SET_ASIDE, GIVEN_UP, MISTYPED -> Wording.label(rows.get(0));
            case UNREAD -> "Unread for " + Plain.span(Policy.UNREAD_AFTER);
            case NEVER_READ -> "Could never be read from here";
            case NONE -> "";
        };
        return name.isEmpty() ? "" : name + ". " + rows.get(0).advice();
    }

    /** Only what is safe for all of them at once, or for the only one. */
    public Optional<Offer> offer(Path out) {
        if (need == Need.UNREAD) {
            return Optional.of(new Offer(
                    "To drop every feed, here or above, that has not worked for " + Plain.span(Policy.UNREAD_AFTER),
                    Wording.command("decide drop --unread-for " + Policy.UNREAD_AFTER.toDays() + "d", out)));
        }
        if (need == Need.DUPLICATE) {
            return Optional.of(new Offer("To keep one of each", Wording.command("decide drop --duplicates", out)));
        }
        return rows.size() == 1 ? offer(rows.get(0), TokenMask::mask, out) : Optional.empty();
    }

    /** What follows this row's advice. */
    public static Optional<Offer> offer(Row row, UnaryOperator<String> shown, Path out) {
        String feed = Shell.quote(shown.apply(row.key().text()));
        return switch (row.need()) {
            case SUGGESTION -> Optional.of(new Offer("To use it", Wording.command("decide replace " + feed, out)));
            case TAKEN_OVER, ENDED, DUPLICATE, UNREAD, NEVER_READ ->
                Optional.of(new Offer("To drop it", Wording.command("decide drop " + feed, out)));
            default -> Optional.empty();
        };
    }
}
