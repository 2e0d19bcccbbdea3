package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;

import io.feedaudit.apply.ApplyJob;
import io.feedaudit.apply.ListTarget;
import io.feedaudit.apply.Target;
import io.feedaudit.apply.UndoJob;
import io.feedaudit.apply.reader.DeletionPolicy;
import io.feedaudit.apply.reader.ReaderTarget;
import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.audit.Auditor;
import io.feedaudit.plan.WantedList;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.ListId;
import io.feedaudit.store.DecisionsFile;
import io.feedaudit.store.HeldFolder;
import io.feedaudit.store.StagedFiles;
import io.feedaudit.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "apply",
        description = {
            "Carry the last audit's actions into its list or reader, or into the one that you name.",
            "Without --yes, only show the plan."
        },
        footer = {
            "  feed-audit apply --yes",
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

    @Option(names = "--yes", description = "Ask the feeds again, save a backup, and make the changes that still hold.")
    boolean yes;

    @Option(names = "--undo", description = "Reverse the last apply that changed this reader or list.")
    boolean undo;

    @Option(
            names = "--delete",
            description = "In a reader, delete dropped feeds and their entries, instead of setting them aside.")
    boolean delete;

    @Option(
            names = "--delete-starred",
            description =
                    "Also remove feeds with Newsboat's flagged articles or, with --delete, a reader's starred entries.")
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
    public Integer call() throws IOException {
        OptionValues.checkOption(
                lists.isEmpty() || !reader.isGiven(),
                "give either one reader (--miniflux URL or --greader URL) or --list FILE");
        Store store = out.store();
        // Without the folder there is neither a run nor a journal.
        try (HeldFolder held = yes && Files.isDirectory(out.folder) ? store.hold() : null) {
            boolean named = reader.isGiven() || !lists.isEmpty();
            AuditResult last = undo && named ? null : store.lastRun();
            Invocation audit = named || last == null ? null : last.invocation();
            OptionValues.checkOption(
                    audit == null || audit.canBeApplied(),
                    "the last audit's list cannot be edited; give --list FILE, --miniflux URL or --greader URL");
            ListId.InReader server = (audit == null ? reader.id() : audit.reader()).orElse(null);
            OptionValues.checkOption(
                    server == null || delete || !deleteStarred, "in a reader, --delete-starred needs --delete");
            AuditSettings settings = AuditSettings.following(last, spec);
            DeletionPolicy deletion =
                    deleteStarred ? DeletionPolicy.ALL : delete ? DeletionPolicy.UNSTARRED : DeletionPolicy.NONE;
            try (EditableReader api = server == null
                    ? null
                    : ReaderOptions.open(server, settings.requests.network(1, context), context, false)) {
                List<Target> targets = server == null || api == null
                        ? ListTarget.of(
                                audit == null ? lists : audit.files(),
                                store,
                                last == null ? List.of() : last.rows(),
                                context.environment(),
                                deleteStarred)
                        : List.of(new ReaderTarget(server, api, store, deletion));
                Function<String, Target> ofFile =
                        file -> ListTarget.of(List.of(file), store, List.of(), context.environment(), deleteStarred)
                                .get(0);
                return undo
                        ? undo(new UndoJob(store, targets, named, ofFile, context::say))
                        : apply(requireNonNull(last), targets, server == null, settings, store);
            }
        }
    }

    private int undo(UndoJob job) {
        if (!yes) {
            job.leaveUndone();
        }
        return !yes || job.carryOut(context.clock().instant(), context::complain) ? Exit.FINISHED : Exit.UNAVAILABLE;
    }

    private int apply(AuditResult last, List<Target> targets, boolean inFiles, AuditSettings settings, Store store)
            throws IOException {
        DecisionsFile file = decisions.forApply(store);
        ApplyJob job = new ApplyJob(store, new WantedList(last, file.read()), targets, delete || inFiles, context::say);
        if (!yes) {
            job.show();
            return Exit.FINISHED;
        }
        if (context.terminal()) {
            context.say("Asking the feeds again first.");
        }
        try (Surroundings web = Surroundings.of(last, settings.network(context), context)) {
            Auditor auditor = new Auditor(
                    web.network(),
                    settings.verdicts.plan(Duration.ZERO, settings.assumeOnline, context),
                    context.clock());
            Optional<String> doubt = job.lookAgain(auditor, settings.verdicts.memory(store));
            if (doubt.isPresent()) {
                context.complain(
                        "inconclusive: " + doubt.get()
                                + ", so the fault may be with this machine or its network; nothing was changed.\nTry again later, or audit again.");
                return Exit.INCONCLUSIVE;
            }
        }
        try (StagedFiles files = store.staging()) {
            store.stageDecisionsPath(files, file);
            files.publish();
        }
        return job.carryOut(context.clock().instant(), context::complain) ? Exit.FINISHED : Exit.UNAVAILABLE;
    }
}
