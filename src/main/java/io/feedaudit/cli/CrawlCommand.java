package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;

import io.feedaudit.diagnose.crawl.BotCheck;
import io.feedaudit.diagnose.crawl.BotRanges;
import io.feedaudit.diagnose.crawl.Crawl;
import io.feedaudit.diagnose.crawl.CrawlAccess;
import io.feedaudit.evidence.Address;
import io.feedaudit.trouble.UnavailableException;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "crawl",
        description = "Say what Common Crawl holds of a page or a site, and what keeps a page out.",
        footer = {
            "  feed-audit crawl https://blog.example/post --show",
            "  feed-audit crawl 'blog.example/*'",
            "  feed-audit crawl --verify-bot 192.0.2.7"
        })
final class CrawlCommand extends DiagnosisCommand {
    @Parameters(paramLabel = "URL", arity = "0..1", description = "The page, or a prefix that ends in *.")
    @Nullable
    Address page;

    @Option(
            names = "--crawls",
            paramLabel = "N",
            description = "How many of the newest crawls to look in (default: 3).")
    int crawls = 3;

    @Option(
            names = "--max-pages",
            paramLabel = "N",
            description = "Index pages to read of each crawl, for a prefix (default: 5).")
    int maxPages = 5;

    @Option(names = "--show", description = "Show what the page's newest capture with status 200 holds.")
    boolean show;

    @Option(
            names = "--index",
            paramLabel = "BASE_URL",
            description = "The index server (default: " + Crawl.USUAL_INDEX + ").")
    Address index = OptionValues.address(Crawl.USUAL_INDEX);

    @Option(
            names = "--data",
            paramLabel = "BASE_URL",
            description = "The server of WARC files (default: " + Crawl.USUAL_DATA + ").")
    Address data = OptionValues.address(Crawl.USUAL_DATA);

    @Option(
            names = "--verify-bot",
            paramLabel = "IP",
            description = "Say whether this IPv4 or IPv6 address is really CCBot.")
    @Nullable
    String bot;

    CrawlCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() {
        OptionValues.checkOption((page == null) != (bot == null), "give either a page's address or --verify-bot IP");
        OptionValues.checkOption(crawls >= 1, "--crawls must be at least 1");
        OptionValues.checkOption(maxPages >= 1, "--max-pages must be at least 1");
        OptionValues.checkOption(
                !show || (page != null && !Crawl.isPrefix(page)), "--show needs the address of one page");
        CrawlAccess access = new CrawlAccess(network(), context.clock(), context.retryPause());
        if (bot != null) {
            BotRanges ranges = new BotRanges(index, access);
            print(BotCheck.of(bot, InetAddress::getCanonicalHostName, context.names(), ranges::holding));
            return Exit.FINISHED;
        }
        Address asked = requireNonNull(page);
        Crawl crawl = new Crawl(index, crawls, access, context.warnings(false));
        Crawl.Result result =
                Crawl.isPrefix(asked) ? crawl.ofSite(asked, maxPages) : crawl.ofPage(asked, show ? data : null);
        print(result.diagnosis());
        String failure = result.failure();
        if (failure != null) {
            throw new UnavailableException(failure);
        }
        return Exit.FINISHED;
    }
}
