package io.feedaudit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.audit.AuditOptions;
import io.feedaudit.audit.Progress;
import io.feedaudit.check.AuditJob;
import io.feedaudit.check.AuditScope;
import io.feedaudit.demo.DemoWeb;
import io.feedaudit.demo.Sites;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Network;
import io.feedaudit.fetch.Proxies;
import io.feedaudit.fetch.Trust;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.Listing;
import io.feedaudit.report.terminal.ProgressBar;
import io.feedaudit.report.terminal.Summary;
import io.feedaudit.store.HeldFolder;
import io.feedaudit.store.decisions.Decisions;
import io.feedaudit.store.decisions.DecisionsFile;
import io.feedaudit.store.history.History;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Audit a built-in web with one feed for each reason. Needs no network.",
        footer = "  feed-audit demo --out /tmp/try")
final class DemoCommand extends BaseCommand {
    private static final String LIST = "subscriptions.opml";

    @Mixin
    OutOption out;

    @Option(
            names = {"-q", "--quiet"},
            description = "Print only errors.")
    boolean quiet;

    DemoCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() throws IOException {
        Clock clock = context.clock();
        Sites sites = new Sites(clock.instant());
        try (DemoWeb web = new DemoWeb(sites);
                HeldFolder folder = HeldFolder.open(out.folder.resolve("demo"))) {
            Files.deleteIfExists(new History(folder.path()).file());
            Files.deleteIfExists(folder.path().resolve(DecisionsFile.NAME));
            Path list = folder.saveForOwner(LIST, sites.opml().getBytes(UTF_8));

            // A run of a week ago, so that today's has strikes and changes to show.
            web.showLastWeek(true);
            Listing known =
                    Listing.of(sites.known().stream().map(Subscription::of).toList());
            audit(known, job(web, folder, Duration.ofSeconds(10), Clock.offset(clock, Duration.ofDays(-7))), false);

            web.showLastWeek(false);
            Listing all = ListFiles.read(List.of(list.toString()), context.in(), context.warnings(quiet));
            AuditResult result =
                    audit(all, job(web, folder, Duration.ofSeconds(2), clock), context.terminal() && !quiet);
            if (!quiet) {
                new Summary(context.out(), context.coloured()).print(result, folder.path());
            }
        }
        return Exit.FINISHED;
    }

    private AuditResult audit(Listing listing, AuditJob job, boolean showProgress) {
        Decisions decisions = job.output().decisions().read();
        Run run;
        try (ProgressBar bar = showProgress
                ? new ProgressBar(context.out(), listing.subscriptions().size())
                : null) {
            run = job.check(AuditScope.all(listing), decisions, bar != null ? bar : Progress.NONE);
        }
        if (run instanceof Run.Inconclusive failed) {
            throw new UnavailableException("the demo cannot reach its own server on loopback: " + failed.why());
        }
        return job.publish(listing, (Run.Conclusive) run, decisions);
    }

    private AuditJob job(DemoWeb web, HeldFolder folder, Duration timeout, Clock clock) {
        Network network = new Network(
                10,
                timeout,
                Duration.ZERO,
                10,
                1 << 20,
                Version.userAgent(),
                false,
                Proxies.NONE,
                new Trust(List.of()),
                (host, port) -> List.of(web.find(host)));
        return new AuditJob(
                network,
                new AuditOptions(Policy.DEFAULT, true, true, Duration.ZERO, false),
                Optional.of(new History(folder.path())),
                folder,
                new AuditJob.Output(
                        new DecisionsFile(folder.path().resolve(DecisionsFile.NAME)),
                        AuditJob.CLEANED,
                        false,
                        List.of(
                                "--list",
                                folder.path().resolve(LIST).toAbsolutePath().toString()),
                        context.warnings(quiet)),
                clock);
    }
}
