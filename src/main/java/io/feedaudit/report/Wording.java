package io.feedaudit.report;

import io.feedaudit.evidence.TokenMask;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Shell;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The wording that the terminal, the page and the notices share. */
public final class Wording {
    private static final int MOST_NAMES = 5;

    private Wording() {}

    /** As in "200 feeds: 12 need you, 9 to drop, 179 fine". An empty group is left out. */
    public static String counts(AuditResult result) {
        List<String> parts = new ArrayList<>();
        for (Group group : Group.values()) {
            int size = result.in(group).size();
            if (size > 0) {
                parts.add(group.count(size));
            }
        }
        int setAside = result.where(Row::isSetAsideForGood).size();
        if (setAside > 0) {
            parts.add(setAside + " set aside in your reader");
        }
        return Plain.count(result.rows().size(), "feed") + (parts.isEmpty() ? "" : ": " + String.join(", ", parts));
    }

    /** Its reason's label, unless it is listed for something else. */
    public static String label(Row row) {
        if (row.isDroppedAsDuplicate() || row.copy() == Row.Copy.THINNED) {
            return Need.DUPLICATE.label();
        }
        return switch (row.need()) {
            case DUPLICATE, UNKNOWN_ANSWER, SET_ASIDE, GIVEN_UP, NOT_ARRIVED, PERHAPS_BACK ->
                row.need().label();
            case TAKEN_OVER,
                    CAME_BACK,
                    MISREAD,
                    MOVED_TO_A_DROP,
                    SUGGESTION,
                    ENDED,
                    MISTYPED,
                    UNREAD,
                    NEVER_READ,
                    NONE -> row.reason().label();
        };
    }

    /** Why it is to be dropped or replaced, as a label. */
    public static String why(Row row) {
        return row.decision() == null || row.isDroppedAsDuplicate() ? label(row) : "Your decision";
    }

    /** A line for each kind of change; none on a first run, when everything is new. */
    public static List<String> changes(AuditResult result) {
        if (result.previousRun() == null) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        byChange(Change.in(result))
                .forEach((words, rows) -> lines.add(rows.size() + " " + words + ": "
                        + rows.stream()
                                .limit(MOST_NAMES)
                                .map(row -> Item.of(row).name())
                                .collect(Collectors.joining(", "))
                        + (rows.size() > MOST_NAMES ? " and " + (rows.size() - MOST_NAMES) + " more" : "")));
        return lines.isEmpty() ? List.of("nothing has changed") : lines;
    }

    /** As in "2 newly failing, 1 moved"; empty without changes. */
    public static String changeCounts(List<Change> changed) {
        return byChange(changed).entrySet().stream()
                .map(kind -> kind.getValue().size() + " " + kind.getKey())
                .collect(Collectors.joining(", "));
    }

    /** Changed rows by the words for their change: a takeover first, then in the order of the groups. */
    public static Map<String, List<Row>> byChange(List<Change> changed) {
        Comparator<Row> order = Comparator.comparing((Row row) -> row.reason() != Reason.TAKEN_OVER)
                .thenComparing(Row::group)
                .thenComparingInt(row -> -row.urgency());
        return changed.stream()
                .sorted(Comparator.comparing(Change::row, order))
                .collect(Collectors.groupingBy(
                        Change::words, LinkedHashMap::new, Collectors.mapping(Change::row, Collectors.toList())));
    }

    /** A stranger's text for a line that others may see. It is masked first, since half a token is not known for one. */
    public static String shown(String text, int most) {
        return Plain.line(Plain.cut(TokenMask.mask(text), most));
    }

    /** What a group's heading says of feeds that are not listed: its meaning, and when the first would be dropped. */
    public static String gist(Group group, List<Row> rows) {
        return group.meaning()
                + rows.stream()
                        .filter(row ->
                                row.group() == Group.WAITING && !row.verdict().has(Note.Sign.UNKNOWN_ANSWER))
                        .flatMap(row -> Stream.ofNullable(row.verdict().dropsAt()))
                        .min(Comparator.naturalOrder())
                        .map(first -> " The first may be one to drop on " + Plain.day(first) + ".")
                        .orElse("");
    }

    /** The day of a run, where it was made; empty for none. */
    public static String day(@Nullable OffsetDateTime time) {
        return time == null ? "" : time.toLocalDate().toString();
    }

    /**
     * A command to paste, such as {@code feed-audit review}. It names {@code --out} unless that is the usual one, and
     * runs in any directory if {@code out} is absolute.
     */
    public static String command(String words, Path out) {
        return program(out.isAbsolute()) + " " + words
                + (out.equals(Path.of("reports")) ? "" : " --out " + Shell.quote(out.toString()));
    }

    /** The launcher passes on its own path, unless it is on the PATH. */
    private static String program(boolean fromAnywhere) {
        Path program = Path.of(System.getProperty("feed-audit.program", "feed-audit"));
        Path here = Path.of("").toAbsolutePath();
        return Shell.quote(
                !fromAnywhere && program.startsWith(here) ? "./" + here.relativize(program) : program.toString());
    }
}
