package io.feedaudit.apply;

import io.feedaudit.store.Store;
import io.feedaudit.text.Plain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The plans of one command. Every one is shown, and every backup saved, before anything changes. */
final class Plans {
    private final Map<Target, Target.Plan> plans = new LinkedHashMap<>();
    private final Consumer<String> out;

    Plans(Consumer<String> out) {
        this.out = out;
    }

    void show(Target target, String heading, Target.Plan plan) {
        plans.put(target, plan);
        out.accept(heading + ", in " + target.name() + ":");
        plan.steps().stream()
                .collect(Collectors.groupingBy(Target.Line::effect, TreeMap::new, Collectors.toList()))
                .forEach((effect, lines) -> {
                    out.accept("  " + effect.heading() + " (" + lines.size() + ")");
                    lines.forEach(line -> out.accept("    " + line.words()));
                });
        plan.remarks().forEach(line -> out.accept("  " + line));
    }

    /** {@code withYes} says what that option would do. */
    void leaveUndone(String withYes) {
        boolean empty = plans.values().stream().allMatch(plan -> plan.steps().isEmpty());
        out.accept(empty ? "Nothing to change." : "Nothing was changed. Add --yes to " + withYes + ".");
    }

    /** {@code closing} follows the count if no step failed. */
    Target.Tally carryOut(Instant at, Store store, Consumer<String> failures, String closing) {
        plans.forEach((target, plan) -> {
            if (!plan.steps().isEmpty()) {
                Path backup = store.saveForOwner(
                        backupName(store.folder(), at, target), plan.backup().get());
                out.accept("Saved a backup of " + target.name() + " as " + backup);
            }
        });
        int made = 0;
        int failed = 0;
        for (Target.Plan plan : plans.values()) {
            Target.Tally tally = plan.execution().carryOut(at, failures);
            made += tally.made();
            failed += tally.failed();
        }
        out.accept(
                made + failed == 0
                        ? "Nothing to change."
                        : "Made " + Plain.count(made, "change")
                                + (failed > 0 ? "; " + failed + " failed. Run it again to retry." : "." + closing));
        return new Target.Tally(made, failed);
    }

    private static String backupName(Path folder, Instant now, Target target) {
        for (Instant at = now.truncatedTo(ChronoUnit.SECONDS); ; at = at.plusSeconds(1)) {
            String name = "backup-" + at.toString().replaceAll("[-:]", "") + target.backupSuffix();
            if (!Files.exists(folder.resolve(name))) {
                return name;
            }
        }
    }
}
