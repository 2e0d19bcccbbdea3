package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;

import io.feedaudit.apply.ApplyJob;
import io.feedaudit.apply.ListTarget;
import io.feedaudit.apply.SecondLook;
import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.DeletionPolicy;
import io.feedaudit.apply.reader.ReaderTarget;
import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.audit.Auditor;
import io.feedaudit.demo.DemoWeb;
import io.feedaudit.demo.Sites;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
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
    public Integer call() throws IOException {
        OptionValues.checkOption(
                lists.isEmpty() || !reader.isGiven(),
                "give either one reader (--miniflux URL or --greader URL) or --list FILE");
        OptionValues.checkOption(delete || !deleteStarred, "--delete-starred needs --delete");
        Store store = out.store();
        // Without the folder there is neither a run nor a journal.
        try (HeldFolder held = yes && Files.isDirectory(out.folder) ? store.hold() : null) {
            AuditResult last = undo && (reader.isGiven() || !lists.isEmpty()) ? null : store.lastRun();
            AuditSettings settings = AuditSettings.following(last, spec);
            if (last != null && lists.isEmpty() && !reader.isGiven()) {
                OptionValues.checkOption(
                        !last.applyTarget().isEmpty(),
                        "the last audit's list cannot be edited; give --list FILE, --miniflux URL or --greader URL");
                takeTarget(last.applyTarget());
            }
            List<Row> audited = last == null ? List.of() : last.rows();
            DeletionPolicy deletion =
                    deleteStarred ? DeletionPolicy.ALL : delete ? DeletionPolicy.UNSTARRED : DeletionPolicy.NONE;
            try (EditableReader api =
                    lists.isEmpty() ? reader.openForChanges(settings.requests.network(1, context), context) : null) {
                List<Target> targets = api == null
                        ? ListTarget.of(lists, store, audited)
                        : List.of(new ReaderTarget(api, store, deletion, audited));
                return undo
                        ? finish(ApplyJob.planUndo(targets, out.folder, context.out()), store)
                        : apply(requireNonNull(last), targets, settings, store);
            }
        }
    }

    private void takeTarget(List<String> words) {
        switch (words.get(0)) {
            case "--miniflux" -> reader.miniflux = OptionValues.address(words.get(1));
            case "--greader" -> reader.greader = OptionValues.address(words.get(1));
            default -> lists = words.subList(1, words.size());
        }
    }

    private int apply(AuditResult last, List<Target> targets, AuditSettings settings, Store store) throws IOException {
        DecisionsFile file = decisions.forApply(store);
        SecondLook look = new SecondLook(
                last.deciding(file.read()),
                targets.stream()
                        .flatMap(target -> target.subscriptions().stream())
                        .toList(),
                delete || !lists.isEmpty());
        if (yes) {
            // The demo's sites exist only while its own server runs.
            try (DemoWeb demo = DemoCommand.made(last)
                    ? new DemoWeb(new Sites(context.clock().instant()))
                    : null) {
                Network network =
                        demo == null ? settings.network(context) : DemoCommand.network(demo, DemoCommand.TIMEOUT);
                Auditor auditor = new Auditor(
                        network,
                        settings.verdicts.plan(Duration.ZERO, settings.assumeOnline, context),
                        context.clock());
                if (context.terminal()) {
                    context.out().println("Asking the feeds again first.");
                    context.out().flush();
                }
                Optional<String> doubt = look.take(auditor, settings.verdicts.memory(store));
                if (doubt.isPresent()) {
                    context.complain(
                            "inconclusive: " + doubt.get()
                                    + ", so the fault may be with this machine or its network; nothing was changed.\nTry again later, or audit again.");
                    return Exit.INCONCLUSIVE;
                }
            }
            look.remember(store, context.clock().instant());
            try (StagedFiles files = store.staging()) {
                store.stageDecisionsPath(files, file);
                files.publish();
            }
        }
        return finish(ApplyJob.plan(targets, last.startedAt(), look, context.out()), store);
    }

    private int finish(ApplyJob job, Store store) {
        if (!yes) {
            job.stopAtThePlan();
            return Exit.FINISHED;
        }
        return job.carryOut(context.clock().instant(), store, context::complain) ? Exit.FINISHED : Exit.UNAVAILABLE;
    }
}
