package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;

import io.feedaudit.apply.reader.DeletionPolicy;
import io.feedaudit.apply.reader.ReaderTarget;
import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.audit.AuditJob;
import io.feedaudit.audit.AuditOptions;
import io.feedaudit.audit.Auditor;
import io.feedaudit.audit.Progress;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.ListSources;
import io.feedaudit.lists.Listing;
import io.feedaudit.report.Wording;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.report.files.ResultJson;
import io.feedaudit.report.notify.Notices;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.ListId;
import io.feedaudit.store.DecisionsFile;
import io.feedaudit.store.HeldFolder;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Say which feeds of a list to keep, replace or drop.",
            "Durations (D) are seconds, or have a unit: 500ms, 2m, 20h, 30d, 2w, 6mo, 1y."
        },
        footer = {
            "  feed-audit my.opml",
            "  feed-audit my.opml --quiet --spread 10m --fail-on-dead",
            "  feed-audit --miniflux https://reader.example",
            "  feed-audit my.opml --notify-on change --sendmail --mail-to me@x.example --mail-from me@x.example",
            "  feed-audit feeds.opml --only-new base.opml --fail-on drop,server_error,invalid_url",
            "",
            "Exit codes: 0 finished, 1 by --fail-on or --fail-on-dead, 2 bad usage or input, 3 inconclusive,",
            "4 a report, the history, a notice or the reader could not be written or reached."
        })
final class CheckCommand extends BaseCommand {
    static final String NOTIFY_ERRORS = "--notify-errors";

    /** These are for one run, or are noted elsewhere, as the folder notes its decisions. */
    private static final Set<String> NOT_REPEATED = Set.of(
            "--json",
            "--only-new",
            "--all",
            "--quiet",
            "--excel",
            "--out",
            "--decisions",
            NOTIFY_ERRORS,
            ConfigFile.OPTION);

    @Parameters(paramLabel = "FILE", description = ListOptions.KINDS)
    List<String> files = new ArrayList<>();

    @Mixin
    ListOptions lists;

    @Mixin
    OutOption out;

    @Mixin
    DecisionsOption decisions;

    @Option(names = "--spread", paramLabel = "D", description = "Spread the requests over this time (default: 0).")
    Duration spread = Duration.ZERO;

    @Option(names = "--fail-on-dead", description = "Exit with 1 if dead_feeds.csv has rows.")
    boolean failOnDead;

    @Option(
            names = "--fail-on",
            paramLabel = "WORD",
            split = ",",
            description = "Exit with 1 on one of these actions, groups or reasons, or on duplicate or broken_list.")
    List<String> failOn = new ArrayList<>();

    @Option(
            names = "--only-new",
            paramLabel = "OLD_LIST",
            description = "Check only the addresses that this list lacks.")
    @Nullable
    String oldList;

    @Option(names = "--all", description = "Name every feed that is not fine, the waiting and the silent too.")
    boolean all;

    @Option(names = "--json", description = "Print result.json instead of the summary.")
    boolean json;

    @Option(
            names = {"-q", "--quiet"},
            description = "Print only errors.")
    boolean quiet;

    @Option(names = "--excel", description = "Start the CSVs with a byte order mark.")
    boolean excel;

    @Mixin
    AuditSettings settings;

    @Mixin
    ReaderOptions reader;

    @Mixin
    NoticeOptions notifying;

    @Option(names = NOTIFY_ERRORS, description = "Also notify if the audit cannot run, as when its list has gone.")
    boolean notifyErrors;

    CheckCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() throws IOException {
        OptionValues.checkOption(
                !files.isEmpty() || reader.isGiven(),
                "give a list of feeds, such as my.opml; or try: feed-audit demo\nSee feed-audit --help.");
        OptionValues.checkOption(files.isEmpty() || !reader.isGiven(), "give either files or a reader, not both");
        Network network = settings.network(context);
        Notices notices = notifying.notices(network, context.environment(), settings.verdicts.strikeGap);
        try {
            return audit(network, notices);
        } catch (BadInputException | UnavailableException stopped) {
            if (notifyErrors) {
                show(notices.tellOfError(String.valueOf(stopped.getMessage())));
            }
            throw stopped;
        }
    }

    /** Fails where the audit would fail to start, and gives its notices. It asks no feed, and writes nothing. */
    Notices rehearse() {
        Network network = settings.network(context);
        Notices notices = notifying.notices(network, context.environment(), settings.verdicts.strikeGap);
        ListId.InReader server = reader.id().orElse(null);
        if (server == null) {
            ListFiles.read(files, lists.sources(network, context), warning -> {});
        } else {
            try (EditableReader api = ReaderOptions.open(server, network, context, true)) {
                api.subscriptions();
            }
        }
        return notices;
    }

    private int audit(Network network, Notices notices) throws IOException {
        AuditOptions plan = settings.verdicts.plan(spread, settings.assumeOnline, context);
        FailOnCheck gate = new FailOnCheck(failOnDead, failOn);
        OptionValues.checkOption(
                !"-".equals(oldList) || !files.contains("-"), "standard input can hold only one of the two lists");
        ListSources sources = lists.sources(network, context);
        List<Subscription> old = oldList == null ? null : oldFeeds(oldList, sources);
        Listing fromFiles = files.isEmpty() ? null : ListFiles.read(files, sources, context.warnings(quiet));

        Store store = out.store();
        DecisionsFile file = decisions.under(store, context.warnings(quiet));

        ListId.InReader server = reader.id().orElse(null);
        try (EditableReader api = server == null ? null : ReaderOptions.open(server, network, context, quiet);
                HeldFolder held = store.hold()) {
            Listing listing = server == null || api == null
                    ? requireNonNull(fromFiles)
                    : Listing.of(new ReaderTarget(server, api, store, DeletionPolicy.NONE).subscriptionsToAudit());
            if (api != null && api.kind() == ReaderKind.FRESHRSS) {
                context.warnings(quiet).accept(ReaderKind.ARCHIVED_FEEDS);
            }
            OptionValues.checkOption(!listing.subscriptions().isEmpty(), "the reader has no subscriptions");
            Invocation invocation = new Invocation(
                    server != null ? List.of(server) : ids(listing),
                    AuditSettings.givenTo(spec),
                    otherOptions(),
                    cleanedName(),
                    excel);
            AuditJob job = new AuditJob(store, invocation, listing, old, file, context.warnings(quiet));
            Run run;
            try (ProgressBar bar = context.terminal() && !quiet && !json ? new ProgressBar(context.out()) : null) {
                run = job.check(
                        new Auditor(network, plan, context.clock()),
                        settings.verdicts.memory(store),
                        bar != null ? bar : Progress.NONE);
            }
            if (run instanceof Run.Inconclusive failed) {
                context.complain(failed.explanation());
                show(notices.tell(failed));
                return Exit.INCONCLUSIVE;
            }
            DecidedRun decided =
                    job.publish((Run.Conclusive) run, context.clock().getZone(), !settings.verdicts.noHistory);
            Optional<String> failure = gate.failure(decided.result(), listing::isWellFormed);
            print(decided, failure);
            Notices.Delivery delivery = notices.tell(decided.result(), old == null, store);
            show(delivery);
            return !delivery.failures.isEmpty()
                    ? Exit.UNAVAILABLE
                    : failure.isPresent() ? Exit.NEGATIVE : Exit.FINISHED;
        }
    }

    private List<String> otherOptions() {
        Predicate<String> noted = OptionWords.of(new AuditSettings())
                .or(OptionWords.of(new ReaderOptions()))
                .or(NOT_REPEATED::contains);
        return OptionWords.givenTo(spec, noted.negate());
    }

    /** Unlike a list to audit, an old one may have no feeds: every list was new once. */
    private static List<Subscription> oldFeeds(String name, ListSources sources) {
        try {
            return ListFiles.feedsIn(name, sources);
        } catch (BadInputException refused) {
            throw new BadInputException("--only-new " + refused.getMessage());
        }
    }

    private List<ListId> ids(Listing listing) {
        return IntStream.range(0, files.size())
                .<ListId>mapToObj(n -> isFile(files.get(n))
                        ? ListId.Saved.at(Path.of(files.get(n)))
                        : ListFiles.isAddress(files.get(n))
                                ? new ListId.Published(OptionValues.address(files.get(n)))
                                : new ListId.Piped(listing.lists()
                                        .get(n)
                                        .subscriptions()
                                        .toString()
                                        .hashCode()))
                .toList();
    }

    private static boolean isFile(String list) {
        return !list.equals("-") && !ListFiles.isAddress(list) && Files.isRegularFile(Path.of(list));
    }

    /** The input is never modified, even if it is the last run's cleaned list. */
    private String cleanedName() throws IOException {
        for (int n = 1; ; n++) {
            String name = n == 1 ? AuditJob.CLEANED : "cleaned-" + n + ".opml";
            boolean isInput = false;
            for (String file : files) {
                isInput |= isFile(file)
                        && Files.exists(out.folder.resolve(name))
                        && Files.isSameFile(Path.of(file), out.folder.resolve(name));
            }
            if (!isInput) {
                return name;
            }
        }
    }

    private void print(DecidedRun run, Optional<String> failure) throws IOException {
        AuditResult result = run.result();
        PrintWriter print = context.out();
        if (json) {
            ResultJson.print(result, print);
        } else if (!quiet) {
            if (result.rows().isEmpty()) {
                print.println("No address is new, so nothing was checked.");
            } else {
                // A gate has to name the feeds that it is about.
                boolean gated = oldList != null || (failure.isPresent() && !failOn.isEmpty());
                new Summary(print, context.coloured(), all || gated).print(run, out.folder);
                if (context.terminal()
                        && !gated
                        && result.previousRun() == null
                        && result.invocation().canBeRepeated()) {
                    context.say("To have this done every week: " + Wording.command("setup --yes", out.folder));
                }
            }
            failure.ifPresent(print::println);
        }
        print.flush();
    }

    private void show(Notices.Delivery delivery) {
        if (!quiet && !json) {
            delivery.receipts.forEach(context.out()::println);
        }
        delivery.warnings.forEach(context.warnings(quiet));
        delivery.failures.forEach(context::complain);
    }
}
