package io.feedaudit.cli;

import io.feedaudit.apply.ApplyJob;
import io.feedaudit.apply.DeletionPolicy;
import io.feedaudit.apply.ListTarget;
import io.feedaudit.apply.ReaderTarget;
import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.EditableReader;
import io.feedaudit.report.files.ResultJson;
import io.feedaudit.store.HeldFolder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "apply",
        description = "Carry the last audit's actions into a reader or a list. Without --yes, only show the plan.",
        footer = {
            "  feed-audit apply --miniflux https://reader.example",
            "  feed-audit apply --greader https://reader.example/api/greader.php --yes",
            "  feed-audit apply --list ~/.newsboat/urls --yes",
            "  feed-audit apply --list ~/.newsboat/urls --undo --yes"
        })
final class ApplyCommand extends BaseCommand {
    @Mixin
    ReaderOptions reader;

    @Option(
            names = "--list",
            paramLabel = "FILE",
            arity = "1..*",
            description = "Edit these lists in place, each in its own format.")
    List<String> lists = new ArrayList<>();

    @Option(names = "--yes", description = "Save a backup, then make the changes.")
    boolean yes;

    @Option(names = "--undo", description = "Reverse the last apply that changed this reader or list.")
    boolean undo;

    @Option(
            names = "--delete",
            description = "In a reader, delete dropped feeds and their entries, instead of setting them aside.")
    boolean delete;

    @Option(names = "--delete-starred", description = "With --delete, also delete feeds that have starred entries.")
    boolean deleteStarred;

    @Mixin
    OutOption out;

    @Mixin
    DecisionsOption decisions;

    @Mixin
    NetworkOptions requests;

    ApplyCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() {
        OptionValues.checkOption(
                lists.isEmpty() == reader.isGiven(),
                "give either one reader (--miniflux URL or --greader URL) or --list FILE");
        OptionValues.checkOption(delete || !deleteStarred, "--delete-starred needs --delete");
        if (!lists.isEmpty()) {
            return run(ListTarget.of(lists, out.folder));
        }
        DeletionPolicy deletion =
                deleteStarred ? DeletionPolicy.ALL : delete ? DeletionPolicy.UNSTARRED : DeletionPolicy.NONE;
        try (EditableReader target = reader.openForChanges(requests.network(1, context), context)) {
            return run(List.of(new ReaderTarget(target, out.folder, deletion)));
        }
    }

    private int run(List<Target> targets) {
        // Without the folder there is neither a result nor a journal.
        if (!yes || !Files.isDirectory(out.folder)) {
            plan(targets).stopAtThePlan();
            return Exit.FINISHED;
        }
        try (HeldFolder folder = HeldFolder.open(out.folder)) {
            return plan(targets)
                            .carryOut(context.clock().instant(), folder.path(), folder::saveForOwner, context::complain)
                    ? Exit.FINISHED
                    : Exit.UNAVAILABLE;
        }
    }

    private ApplyJob plan(List<Target> targets) {
        if (undo) {
            return ApplyJob.planUndo(targets, out.folder, context.out());
        }
        ResultJson.Stored result = ResultJson.read(out.folder, decisions.file);
        return ApplyJob.plan(targets, result.startedAt(), result.findings(), context.out());
    }
}
