package io.feedaudit.cli;

import io.feedaudit.decide.LastRun;
import io.feedaudit.report.page.SinceApply;
import io.feedaudit.result.AuditResult;
import io.feedaudit.review.BrowserLauncher;
import io.feedaudit.review.Review;
import io.feedaudit.review.ReviewServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "review",
        description = "Go through the last audit in a browser, and decide on its feeds.",
        footer = {"  feed-audit review", "  feed-audit review --out reports/demo --port 8765 --no-open"})
final class ReviewCommand extends BaseCommand {
    @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1 (default: any free one).")
    int port;

    @Option(names = "--no-open", description = "Only print the address, and open no browser.")
    boolean noOpen;

    @Mixin
    OutOption out;

    @Mixin
    DecisionsOption decisions;

    @Mixin
    NetworkOptions requests;

    ReviewCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() throws IOException {
        OptionValues.checkOption(port >= 0 && port <= 65_535, "--port must be from 0 to 65535");
        LastRun lastRun = decisions.lastRun(out, context);
        AuditResult run = lastRun.wanted().result();
        try (Surroundings web =
                        Surroundings.of(run, AuditSettings.following(run, spec).network(context), context);
                ReviewServer server = new ReviewServer(new Review(lastRun, out.store(), web.network()), port)) {
            PrintWriter print = context.out();
            print.println(SinceApply.of(run, out.store()).counts(run));
            print.println("Review them at " + server.address());
            print.println("Each choice is saved at once. Press Ctrl-C when you are done.");
            print.flush();
            if (!noOpen) {
                BrowserLauncher.open(server.ticketAddress(), context.environment(), context.warnings(false));
            }
            new CountDownLatch(1).await();
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
        return Exit.FINISHED;
    }
}
