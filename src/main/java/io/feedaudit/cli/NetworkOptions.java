package io.feedaudit.cli;

import io.feedaudit.fetch.http.Network;
import io.feedaudit.fetch.http.Proxies;
import io.feedaudit.fetch.system.Trust;
import io.feedaudit.text.Plain;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How single requests are made. */
final class NetworkOptions {
    @Option(names = "--timeout", paramLabel = "D", description = "Deadline of one whole request (default: 10).")
    Duration timeout = Duration.ofSeconds(10);

    @Option(
            names = "--host-interval",
            paramLabel = "D",
            description = "Pause between requests to one host (default: 0.5).")
    Duration hostInterval = Duration.ofMillis(500);

    @Option(names = "--max-redirects", paramLabel = "N", description = "Redirects to follow (default: 10).")
    int maxRedirects = 10;

    @Option(
            names = "--max-body",
            paramLabel = "SIZE",
            converter = OptionValues.Size.class,
            description = "Decoded bytes to read of each answer (default: 5MiB).")
    int maxBody = 5 << 20;

    @Option(names = "--user-agent", paramLabel = "TEXT", description = "Sent instead of feed-audit/VERSION.")
    @Nullable
    String userAgent;

    @Option(
            names = "--proxy",
            paramLabel = "URL",
            description = "An HTTP or SOCKS5 proxy, instead of http_proxy, https_proxy and all_proxy.")
    @Nullable
    String proxy;

    @Option(names = "--ca-cert", paramLabel = "FILE", description = "Also trust this certificate authority.")
    List<Path> certificates = new ArrayList<>();

    @Option(names = "--allow-private", description = "Let public sites point at private addresses.")
    boolean allowPrivate;

    Network network(int workers, ProcessContext context) {
        OptionValues.checkOption(!timeout.isZero(), "--timeout must be more than 0");
        OptionValues.checkOption(maxRedirects >= 0 && maxRedirects <= 100, "--max-redirects must be from 0 to 100");
        String agent = userAgent != null ? userAgent : Version.userAgent();
        OptionValues.checkOption(
                !agent.isBlank() && Plain.line(agent).equals(agent), "--user-agent must be one line of text");
        return new Network(
                workers,
                timeout,
                hostInterval,
                maxRedirects,
                maxBody,
                agent,
                allowPrivate,
                Proxies.from(proxy, context.environment()),
                new Trust(certificates),
                context.names());
    }
}
