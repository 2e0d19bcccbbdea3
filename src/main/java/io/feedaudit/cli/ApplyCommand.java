package io.feedaudit.cli;

import io.feedaudit.reader.Changes;
import io.feedaudit.reader.FeedReader;
import io.feedaudit.report.ReportFolder;
import io.feedaudit.report.ResultJson;
import io.feedaudit.text.Plain;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "apply",
        description = "Carry the last audit's actions into a reader. Without --yes, only show the plan.",
        footer = {
            "  feed-audit apply --miniflux https://reader.example",
            "  feed-audit apply --greader https://reader.example/api/greader.php --yes"
        })
final class ApplyCommand extends BaseCommand {
    @Mixin
    ReaderOptions reader;

    @Option(names = "--yes", description = "Save a backup, then make the changes.")
    boolean yes;

    @Option(names = "--delete", description = "Delete dropped feeds and their entries, instead of setting them aside.")
    boolean delete;

    @Mixin
    OutOption out;

    @Mixin
    NetworkOptions requests;

    ApplyCommand(Surroundings surroundings) {
        super(surroundings);
    }

    @Override
    public Integer call() {
        PrintWriter print = surroundings.out();
        try (FeedReader target = reader.open(requests.network(1, surroundings), surroundings)) {
            ResultJson.Stored result = ResultJson.read(out.folder);
            Changes changes = new Changes(target, result.findings(), delete);
            print.println("From the audit of " + Plain.line(result.startedAt()) + ":");
            changes.plan().forEach(step -> print.println("  " + Plain.line(step)));
            changes.skipped().forEach(why -> print.println("  skip " + Plain.line(why)));
            if (changes.plan().isEmpty() || !yes) {
                print.println(
                        changes.plan().isEmpty()
                                ? "Nothing to change."
                                : "Nothing was changed. Add --yes to carry this out.");
                return Exit.FINISHED;
            }
            try (ReportFolder folder = ReportFolder.open(out.folder)) {
                print.println("Saved the reader's list as " + folder.saveForOwner(backupName(), changes.backup()));
                print.flush();
                int failed = changes.carryOut(surroundings::complain);
                print.println("Made " + Plain.count(changes.plan().size() - failed, "change")
                        + (failed == 0 ? "." : "; " + failed + " failed. Run it again to retry."));
                return failed == 0 ? Exit.FINISHED : Exit.UNAVAILABLE;
            }
        }
    }

    private String backupName() {
        for (Instant at = surroundings.clock().instant().truncatedTo(ChronoUnit.SECONDS); ; at = at.plusSeconds(1)) {
            String name = "backup-" + at.toString().replaceAll("[-:]", "") + ".opml";
            if (!Files.exists(out.folder.resolve(name))) {
                return name;
            }
        }
    }
}
