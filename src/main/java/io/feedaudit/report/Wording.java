package io.feedaudit.report;

import static java.util.Objects.requireNonNull;

import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Group;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Shell;
import io.feedaudit.verdict.Reason;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The wording that the terminal, the page and the notices share. */
public final class Wording {
    private static final int MOST_NAMES = 5;

    private Wording() {}

    public static String counts(AuditResult result) {
        Map<Group, Integer> sizes = new EnumMap<>(Group.class);
        for (Row row : result.rows()) {
            sizes.merge(row.group(), 1, Integer::sum);
        }
        int looks = Stream.of(Group.NEEDS_YOU, Group.WAITING, Group.SILENT)
                .mapToInt(group -> sizes.getOrDefault(group, 0))
                .sum();
        return counts(
                        sizes.getOrDefault(Group.DROP, 0),
                        sizes.getOrDefault(Group.REPLACE, 0),
                        looks + sizes.getOrDefault(Group.FINE, 0))
                + (looks == 0 ? "" : " (" + looks + " to look at)");
    }

    public static String counts(int drop, int replace, int keep) {
        return Plain.count((long) drop + replace + keep, "feed") + ": " + drop + " to drop, " + replace
                + " to replace, " + keep + " to keep";
    }

    /** A line for each kind of change; none on a first run, when everything is new. */
    public static List<String> changes(AuditResult result) {
        if (result.previousRun().isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        byChange(result.changed())
                .forEach((words, rows) -> lines.add(rows.size() + " " + words + ": "
                        + rows.stream().limit(MOST_NAMES).map(Row::name).collect(Collectors.joining(", "))
                        + (rows.size() > MOST_NAMES ? " and " + (rows.size() - MOST_NAMES) + " more" : "")));
        return lines.isEmpty() ? List.of("nothing has changed") : lines;
    }

    /** As in "2 newly failing, 1 moved"; empty without changes. */
    public static String changeCounts(List<Row> changed) {
        return byChange(changed).entrySet().stream()
                .map(kind -> kind.getValue().size() + " " + kind.getKey())
                .collect(Collectors.joining(", "));
    }

    /** Whether {@link #changes} leaves names out. */
    public static boolean cutsChanges(AuditResult result) {
        return byChange(result.changed()).values().stream().anyMatch(rows -> rows.size() > MOST_NAMES);
    }

    /** Changed rows by the words for their change: a takeover first, then in the order of the groups. */
    public static Map<String, List<Row>> byChange(List<Row> changed) {
        return changed.stream()
                .sorted(Comparator.comparing((Row row) -> row.reason() != Reason.TAKEN_OVER)
                        .thenComparing(Row::group)
                        .thenComparingInt(row -> -row.urgency()))
                .collect(Collectors.groupingBy(
                        row -> requireNonNull(row.change()).words(), LinkedHashMap::new, Collectors.toList()));
    }

    /** The day of a time of the reports, where the run was made. */
    public static String day(String time) {
        return time.substring(0, Math.max(0, time.indexOf('T')));
    }

    /** A command to paste, such as {@code feed-audit review}, which names {@code --out} unless that is the usual one. */
    public static String command(String words, Path out) {
        return "feed-audit " + words + (out.equals(Path.of("reports")) ? "" : " --out " + Shell.quote(out.toString()));
    }
}
