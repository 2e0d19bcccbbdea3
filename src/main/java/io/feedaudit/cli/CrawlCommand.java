package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;

import io.feedaudit.diagnose.BotCheck;
import io.feedaudit.diagnose.Crawl;
import io.feedaudit.evidence.Address;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "crawl",
        description = "Say whether Common Crawl holds a page, and what keeps it out.",
        footer = {"  feed-audit crawl https://blog.example/post", "  feed-audit crawl --verify-bot 192.0.2.7"})
final class CrawlCommand extends DiagnosisCommand {
    @Parameters(paramLabel = "URL", arity = "0..1", description = "The page.")
    @Nullable
    Address page;

    @Option(
            names = "--crawls",
            paramLabel = "N",
            description = "How many of the newest crawls to look in (default: 3).")
    int crawls = 3;

    @Option(
            names = "--index",
            paramLabel = "BASE_URL",
            description = "The index server (default: " + Crawl.USUAL_INDEX + ").")
    Address index = Units.address(Crawl.USUAL_INDEX);

    @Option(names = "--verify-bot", paramLabel = "IP", description = "Say whether this IPv4 address is really CCBot.")
    @Nullable
    String bot;

    CrawlCommand(Surroundings surroundings) {
        super(surroundings);
    }

    @Override
    public Integer call() {
        Units.require((page == null) != (bot == null), "give either a page's address or --verify-bot IP");
        Units.require(crawls >= 1, "--crawls must be at least 1");
        print(
                bot != null
                        ? BotCheck.of(bot, InetAddress::getCanonicalHostName, surroundings.names())
                        : new Crawl(network(), surroundings.clock()).of(requireNonNull(page), index, crawls));
        return Exit.FINISHED;
    }
}
