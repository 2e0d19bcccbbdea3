package io.feedaudit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.audit.AuditJob;
import io.feedaudit.audit.AuditOptions;
import io.feedaudit.audit.Auditor;
import io.feedaudit.audit.Progress;
import io.feedaudit.demo.DemoWeb;
import io.feedaudit.demo.Sites;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.fetch.http.Proxies;
import io.feedaudit.fetch.system.Trust;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.Listing;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.ListId;
import io.feedaudit.store.HeldFolder;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Audit a built-in web with one feed for each reason. Needs no network.",
        footer = "  feed-audit demo --out /tmp/try")
final class DemoCommand extends BaseCommand {
    static final Duration TIMEOUT = Duration.ofSeconds(2);

    private static final String LIST = "subscriptions.opml";

    /** What its run stores in place of options. */
    private static final List<String> MARK = List.of("demo");

    @Mixin
    OutOption out;

    @Option(
            names = {"-q", "--quiet"},
            description = "Print only errors.")
    boolean quiet;

    @Option(names = "--all", description = "Name every feed that is not fine, and what has changed in a week.")
    boolean all;

    DemoCommand(ProcessContext context) {
        super(context);
    }

    static boolean made(AuditResult run) {
        return run.invocation().options().equals(MARK);
    }

    static Network network(DemoWeb web, Duration timeout) {
        return new Network(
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
    }

    @Override
    public Integer call() throws IOException {
        Clock clock = context.clock();
        Sites sites = new Sites(clock.instant());
        Store store = new Store(out.folder.resolve(Store.DEMO));
        try (DemoWeb web = new DemoWeb(sites);
                HeldFolder held = store.hold()) {
            store.forgetThePast();
            Path list = store.saveForOwner(LIST, sites.opml().getBytes(UTF_8));
            for (Sites.Day day : List.of(Sites.Day.LONG_AGO, Sites.Day.LAST_WEEK)) {
                web.show(day);
                Listing known = Listing.of(
                        sites.listedOn(day).stream().map(Subscription::of).toList());
                audit(known, network(web, Duration.ofSeconds(10)), store, Clock.offset(clock, day.offset()), false);
            }
            web.show(Sites.Day.TODAY);
            Listing listing = ListFiles.read(List.of(list.toString()), context.in(), context.warnings(quiet));
            DecidedRun run = audit(listing, network(web, TIMEOUT), store, clock, context.terminal() && !quiet);
            Summary summary = new Summary(context.out(), context.coloured(), all);
            if (all && !quiet) {
                summary.print(run, store.folder());
            } else if (!quiet) {
                summary.printWithoutChanges(run, store.folder());
            }
        }
        return Exit.FINISHED;
    }

    private DecidedRun audit(Listing listing, Network network, Store store, Clock clock, boolean showProgress) {
        Invocation invocation =
                new Invocation(List.of(ListId.Saved.at(store.folder().resolve(LIST))), MARK, AuditJob.CLEANED, false);
        AuditJob job = new AuditJob(store, invocation, listing, null, store.decisions(null), context.warnings(quiet));
        AuditOptions plan =
                new AuditOptions(Policy.DEFAULT, true, true, Duration.ZERO, false, context.retryPause(), false);
        Run run;
        try (ProgressBar bar = showProgress ? new ProgressBar(context.out()) : null) {
            run = job.check(
                    new Auditor(network, plan, clock), store.history().recall(), bar != null ? bar : Progress.NONE);
        }
        if (run instanceof Run.Inconclusive failed) {
            throw new UnavailableException("the demo cannot reach its own server on loopback: " + failed.why());
        }
        return job.publish((Run.Conclusive) run, clock.getZone(), true);
    }
}
