package io.feedaudit.report;

import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Change;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The wording that the terminal and the mail share. */
public final class Digest {
    private static final int MOST_NAMES = 5;

    private Digest() {}

    public static String counts(Run.Conclusive run) {
        int looks = run.where(Verdict::needsALook).size();
        return counts(
                        run.with(Action.DROP).size(),
                        run.with(Action.REPLACE).size(),
                        run.with(Action.KEEP).size())
                + (looks == 0 ? "" : " (" + looks + " to look at)");
    }

    public static String counts(int drop, int replace, int keep) {
        return Plain.count((long) drop + replace + keep, "feed") + ": " + drop + " to drop, " + replace
                + " to replace, " + keep + " to keep";
    }

    /** A line for each kind of change; none on a first run, when everything is new. */
    public static List<String> changes(Run.Conclusive run) {
        if (run.verdicts().stream().noneMatch(verdict -> verdict.next().marks().length() > 1)) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        for (Change change : Change.values()) {
            List<Verdict> changed = run.where(verdict -> verdict.change() == change);
            if (!changed.isEmpty()) {
                lines.add(changed.size() + " " + change.words() + ": "
                        + changed.stream()
                                .limit(MOST_NAMES)
                                .map(verdict -> verdict.subscription().name())
                                .collect(Collectors.joining(", "))
                        + (changed.size() > MOST_NAMES ? " and " + (changed.size() - MOST_NAMES) + " more" : ""));
            }
        }
        return lines.isEmpty() ? List.of("nothing has changed") : lines;
    }
}
