package io.feedaudit.cli;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Reach;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.lists.ListSources;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import picocli.CommandLine.Option;

/** How lists are read. */
final class ListOptions {
    static final String KINDS =
            "OPML, text, CSV, .xlsx, Markdown, JSON, YAML or a reader's own file, or the address of one; - is standard input.";

    private static final Duration LEAST_TIMEOUT = Duration.ofSeconds(60);

    @Option(names = "--column", paramLabel = "NAME", description = "The column of a table that holds the feeds.")
    String column = "";

    ListSources sources(Network network, ProcessContext context) {
        return new ListSources(context.in(), column, address -> download(address, network, context));
    }

    private static ListSources.Download download(Address address, Network network, ProcessContext context) {
        try (Fetcher fetcher =
                new Fetcher(network.patient(LEAST_TIMEOUT, ListLimits.MOST_BYTES + 1), Map.of(), context.clock())) {
            FetchResult result = fetcher.fetchNow(FetchRequest.listed(address));
            Failure interruption = result.body().interruption();
            if (!result.succeeded() || interruption != null) {
                String why = interruption != null && result.succeeded() ? interruption.message() : result.problem();
                // A failure may quote the address, or where it leads.
                throw new BadInputException("cannot get it: " + Plain.line(why).replaceAll("\\S*://\\S*", "an address")
                        + " (if it is a feed, try: feed-audit inspect URL)");
            }
            return new ListSources.Download(
                    ByteBuffer.wrap(result.body().bytes()),
                    result.trace().end(),
                    network.allowPrivate() ? Reach.ANYWHERE : result.trace().reach());
        }
    }
}
