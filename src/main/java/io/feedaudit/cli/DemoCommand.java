package io.feedaudit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.audit.Plan;
import io.feedaudit.demo.DemoWeb;
import io.feedaudit.demo.Sites;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Network;
import io.feedaudit.fetch.Proxies;
import io.feedaudit.fetch.Trust;
import io.feedaudit.history.History;
import io.feedaudit.report.ReportFolder;
import io.feedaudit.subscriptions.ListFiles;
import io.feedaudit.subscriptions.Listing;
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
    @Mixin
    OutOption out;

    @Option(
            names = {"-q", "--quiet"},
            description = "Print only errors.")
    boolean quiet;

    DemoCommand(Surroundings surroundings) {
        super(surroundings);
    }

    @Override
    public Integer call() throws IOException {
        Clock clock = surroundings.clock();
        Sites sites = new Sites(clock.instant());
        try (DemoWeb web = new DemoWeb(sites);
                ReportFolder folder = ReportFolder.open(out.folder.resolve("demo"))) {
            Files.deleteIfExists(new History(folder.path()).file());
            Path list = folder.saveForOwner("subscriptions.opml", sites.opml().getBytes(UTF_8));

            // A run of a week ago, so that today's has strikes and changes to show.
            web.showLastWeek(true);
            Listing known =
                    Listing.of(sites.known().stream().map(Subscription::of).toList());
            job(web, folder, Duration.ofSeconds(10), true)
                    .run(known, surroundings, Clock.offset(clock, Duration.ofDays(-7)));

            web.showLastWeek(false);
            Listing all = ListFiles.read(List.of(list.toString()), surroundings.in(), surroundings.warnings(quiet));
            Run run = job(web, folder, Duration.ofSeconds(2), quiet).run(all, surroundings, clock);
            if (run instanceof Run.Inconclusive failed) {
                throw new UnavailableException("the demo cannot reach its own server on loopback: " + failed.why());
            }
        }
        return Exit.FINISHED;
    }

    private static AuditJob job(DemoWeb web, ReportFolder folder, Duration timeout, boolean quiet) {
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
                new Plan(Policy.DEFAULT, true, true, Duration.ZERO, false),
                Optional.of(new History(folder.path())),
                folder,
                new AuditJob.Output(AuditJob.CLEANED, false, quiet));
    }
}
