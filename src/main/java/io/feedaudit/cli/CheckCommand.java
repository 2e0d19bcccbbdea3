package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;

import io.feedaudit.audit.Plan;
import io.feedaudit.decision.Decisions;
import io.feedaudit.decision.DecisionsFile;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Network;
import io.feedaudit.job.AuditJob;
import io.feedaudit.mail.Letter;
import io.feedaudit.mail.Mailer;
import io.feedaudit.reader.FeedReader;
import io.feedaudit.reader.Subscribed;
import io.feedaudit.report.ProgressBar;
import io.feedaudit.report.ReportFolder;
import io.feedaudit.report.Reports;
import io.feedaudit.report.Summary;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.subscriptions.ListFiles;
import io.feedaudit.subscriptions.Listing;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Progress;
import io.feedaudit.verdict.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Say which feeds of a list to keep, replace or drop.",
            "Durations (D) are seconds, or have a unit: 500ms, 2m, 20h, 365d."
        },
        footer = {
            "  feed-audit demo",
            "  feed-audit my.opml",
            "  feed-audit my.opml --quiet --spread 10m --fail-on-dead",
            "  feed-audit --miniflux https://reader.example",
            "  feed-audit my.opml --mail-to me@example.org --mail-from me@example.org --smtp smtp://localhost",
            "",
            "Exit codes: 0 finished, 1 dead feeds with --fail-on-dead, 2 bad usage or input, 3 inconclusive,",
            "4 a report, the history, the mail or the reader could not be written or reached."
        })
final class CheckCommand extends BaseCommand {
    @Parameters(paramLabel = "FILE", description = "OPML, CSV or one address per line; - is standard input.")
    List<String> files = new ArrayList<>();

    @Mixin
    OutOption out;

    @Mixin
    DecisionsOption decisions;

    @Option(names = "--workers", paramLabel = "N", description = "Requests at once, 1 to 256 (default: 10).")
    int workers = 10;

    @Option(names = "--spread", paramLabel = "D", description = "Spread the requests over this time (default: 0).")
    Duration spread = Duration.ZERO;

    @Option(names = "--assume-online", description = "Give verdicts even if this machine's network seems down.")
    boolean assumeOnline;

    @Option(names = "--fail-on-dead", description = "Exit with 1 if dead_feeds.csv has rows.")
    boolean failOnDead;

    @Option(
            names = {"-q", "--quiet"},
            description = "Print only errors.")
    boolean quiet;

    @Option(names = "--excel", description = "Start the CSVs with a byte order mark.")
    boolean excel;

    @Mixin
    VerdictOptions verdicts;

    @Mixin
    NetworkOptions requests;

    @Mixin
    ReaderOptions reader;

    @Mixin
    MailOptions mail;

    CheckCommand(Surroundings surroundings) {
        super(surroundings);
    }

    @Override
    public Integer call() throws IOException {
        Units.require(workers >= 1 && workers <= 256, "--workers must be from 1 to 256");
        Units.require(
                !files.isEmpty() || reader.isGiven(),
                "give a list of feeds, such as my.opml; or try: feed-audit demo\nSee feed-audit --help.");
        Units.require(files.isEmpty() || !reader.isGiven(), "give either files or a reader, not both");
        Network network = requests.network(workers, surroundings);
        Plan plan = verdicts.plan(spread, assumeOnline);
        Optional<Mailer> mailer = mail.mailer(network, surroundings.environment());
        Listing fromFiles =
                files.isEmpty() ? null : ListFiles.read(files, surroundings.in(), surroundings.warnings(quiet));

        DecisionsFile file = decisions.under(out.folder);

        try (FeedReader source = fromFiles == null ? reader.open(network, surroundings) : null;
                ReportFolder folder = ReportFolder.open(out.folder)) {
            Decisions decided = file.read();
            Listing listing = fromFiles != null ? fromFiles : listOf(requireNonNull(source));
            AuditJob job = new AuditJob(
                    network,
                    plan,
                    verdicts.history(out.folder),
                    folder,
                    new AuditJob.Output(file, cleanedName(), excel, applyTarget(), surroundings.warnings(quiet)),
                    surroundings.clock());
            Run run;
            try (ProgressBar bar = surroundings.terminal() && !quiet
                    ? new ProgressBar(
                            surroundings.out(), listing.subscriptions().size())
                    : null) {
                run = job.check(listing.subscriptions(), List.of(), decided, bar != null ? bar : Progress.NONE);
            }
            return run instanceof Run.Conclusive conclusive
                    ? finish(job.publish(listing, conclusive, decided), mailer)
                    : giveUp((Run.Inconclusive) run, mailer);
        }
    }

    private static Listing listOf(FeedReader source) {
        List<Subscription> subscriptions =
                source.list().stream().map(Subscribed::subscription).toList();
        Units.require(!subscriptions.isEmpty(), "the reader has no subscriptions");
        return Listing.of(subscriptions);
    }

    private List<String> applyTarget() {
        if (reader.isGiven()) {
            return reader.miniflux != null
                    ? List.of("--miniflux", reader.miniflux.withoutLogin())
                    : List.of("--greader", requireNonNull(reader.greader).withoutLogin());
        }
        // A pipe cannot be edited.
        return files.contains("-") || !files.stream().map(Path::of).allMatch(Files::isRegularFile)
                ? List.of()
                : Stream.concat(
                                Stream.of("--list"),
                                files.stream()
                                        .map(file -> Path.of(file)
                                                .toAbsolutePath()
                                                .normalize()
                                                .toString()))
                        .toList();
    }

    /** The input is never modified, even if it is the last run's cleaned list. */
    private String cleanedName() throws IOException {
        for (int n = 1; ; n++) {
            String name = n == 1 ? AuditJob.CLEANED : "cleaned-" + n + ".opml";
            boolean isInput = false;
            for (String file : files) {
                isInput |= !file.equals("-")
                        && Files.exists(out.folder.resolve(name))
                        && Files.isSameFile(Path.of(file), out.folder.resolve(name));
            }
            if (!isInput) {
                return name;
            }
        }
    }

    private int finish(AuditResult run, Optional<Mailer> mailer) throws IOException {
        if (!quiet) {
            new Summary(surroundings.out(), surroundings.coloured()).print(run, out.folder);
        }
        int dead = run.where(Row::isDead).size();
        if (mailer.isPresent() && dead >= mail.threshold()) {
            surroundings.out().flush();
            mailer.get()
                    .send(Letter.of(
                            run,
                            out.folder.resolve(run.cleanedName()).toAbsolutePath(),
                            Files.readAllBytes(out.folder.resolve(Reports.DEAD_CSV))));
            if (!quiet) {
                surroundings.out().println("Mailed to " + String.join(", ", mail.to));
            }
        }
        return failOnDead && dead > 0 ? Exit.NEGATIVE : Exit.FINISHED;
    }

    private int giveUp(Run.Inconclusive run, Optional<Mailer> mailer) {
        surroundings.complain(run.explanation());
        try {
            mailer.ifPresent(post -> post.send(Letter.of(run)));
        } catch (UnavailableException sameFault) {
            surroundings.complain(String.valueOf(sameFault.getMessage()));
        }
        return Exit.INCONCLUSIVE;
    }
}
