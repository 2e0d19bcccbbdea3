package io.feedaudit.apply;

import io.feedaudit.evidence.TokenMask;
import io.feedaudit.store.Store;
import io.feedaudit.text.Plain;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One {@code apply}: every target is planned and shown, and every backup saved, before anything changes. */
public final class ApplyJob {
    private final PrintWriter out;
    private final boolean undoing;
    private final Map<Target, Target.Plan> plans = new LinkedHashMap<>();

    private ApplyJob(PrintWriter out, boolean undoing) {
        this.out = out;
        this.undoing = undoing;
    }

    public static ApplyJob plan(List<Target> targets, String auditedAt, SecondLook look, PrintWriter out) {
        ApplyJob job = new ApplyJob(out, false);
        for (Target target : targets) {
            job.show(target, "From the audit of " + auditedAt, target.plan(look.holding()));
        }
        look.remarks().forEach(job::item);
        return job;
    }

    public static ApplyJob planUndo(List<Target> targets, Path folder, PrintWriter out) {
        ApplyJob job = new ApplyJob(out, true);
        for (Target target : targets) {
            target.planUndo()
                    .ifPresentOrElse(
                            undo -> job.show(target, "To undo the apply of " + undo.appliedAt(), undo.plan()),
                            () -> job.say(
                                    "The journal under " + folder + " has nothing to undo in " + target.name() + "."));
        }
        return job;
    }

    public void stopAtThePlan() {
        say(
                steps() == 0
                        ? "Nothing to change."
                        : undoing
                                ? "Nothing was changed. Add --yes to carry this out."
                                : "Nothing was changed. Add --yes to ask these feeds again, and carry out what still holds.");
    }

    /**  Returns whether every step succeeded. */
    public boolean carryOut(Instant now, Store store, Consumer<String> failures) {
        Instant at = now.truncatedTo(ChronoUnit.SECONDS);
        plans.forEach((target, plan) -> {
            if (!plan.steps().isEmpty()) {
                Path backup = store.saveForOwner(
                        backupName(store.folder(), at, target), plan.backup().get());
                say("Saved a backup of " + target.name() + " as " + backup);
            }
        });
        int made = 0;
        int failed = 0;
        for (Target.Plan plan : plans.values()) {
            Target.Tally tally = plan.execution().carryOut(at, failure -> failures.accept(TokenMask.mask(failure)));
            made += tally.made();
            failed += tally.failed();
        }
        say(
                made + failed == 0
                        ? "Nothing to change."
                        : "Made " + Plain.count(made, "change")
                                + (failed > 0
                                        ? "; " + failed + " failed. Run it again to retry."
                                        : undoing ? "." : ". To take that back, add --undo."));
        return failed == 0;
    }

    private void show(Target target, String heading, Target.Plan plan) {
        plans.put(target, plan);
        say(heading + ", in " + target.name() + ":");
        plan.steps().forEach(this::item);
        plan.remarks().forEach(this::item);
    }

    private int steps() {
        return plans.values().stream().mapToInt(plan -> plan.steps().size()).sum();
    }

    /** Cron mails a plan, and CI logs it. */
    private void item(String line) {
        say("  " + TokenMask.mask(line));
    }

    private void say(String line) {
        out.println(Plain.line(line));
        out.flush();
    }

    private static String backupName(Path folder, Instant now, Target target) {
        for (Instant at = now; ; at = at.plusSeconds(1)) {
            String name = "backup-" + at.toString().replaceAll("[-:]", "") + target.backupSuffix();
            if (!Files.exists(folder.resolve(name))) {
                return name;
            }
        }
    }
}
