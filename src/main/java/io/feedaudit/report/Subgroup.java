package io.feedaudit.report;

import io.feedaudit.evidence.TokenMask;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Shell;
import io.feedaudit.verdict.Policy;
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
        return need == Need.NONE ? "" : need.label() + ". " + need.advice();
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
        if (need == Need.UNKNOWN_ANSWER && rows.size() > 1) {
            return Optional.of(new Offer(
                    "To drop them all", Wording.command("decide drop --reason " + Shell.quote(need.label()), out)));
        }
        return rows.size() == 1 ? offer(rows.get(0), TokenMask::mask, out) : Optional.empty();
    }

    /** What follows this row's advice. */
    public static Optional<Offer> offer(Row row, UnaryOperator<String> shown, Path out) {
        String feed = Shell.quote(shown.apply(row.key().text()));
        return switch (row.need()) {
            case SUGGESTION -> Optional.of(new Offer("To use it", Wording.command("decide replace " + feed, out)));
            case PERHAPS_BACK -> Optional.of(new Offer("To have it back", Wording.command("decide keep " + feed, out)));
            case DUPLICATE ->
                Optional.of(new Offer("To drop it", Wording.command("decide drop --duplicates " + feed, out)));
            case NEVER_READ -> Optional.of(new Offer("To keep it", Wording.command("decide keep " + feed, out)));
            case TAKEN_OVER, ENDED, UNKNOWN_ANSWER, UNREAD, NOT_ARRIVED, MOVED_TO_A_DROP ->
                Optional.of(new Offer("To drop it", Wording.command("decide drop " + feed, out)));
            case CAME_BACK, MISREAD, MISTYPED, SET_ASIDE, GIVEN_UP, NONE -> Optional.empty();
        };
    }
}
