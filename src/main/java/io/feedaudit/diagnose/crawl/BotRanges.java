package io.feedaudit.diagnose.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.trouble.UnavailableException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;

/** The IPv6 ranges that Common Crawl publishes as CCBot's, in {@code ccbot.json} on the index server. */
public record BotRanges(Address index, CrawlAccess access) {

    /** The range that holds the address. Without the whole list, absence proves nothing, so that is an error. */
    public Optional<String> holding(InetAddress address) {
        try (CrawlServer server = access.open(index, 0)) {
            Address file = server.file("ccbot.json");
            FetchResult answer = server.ask(FetchRequest.listed(file));
            String problem = CrawlServer.problem(answer);
            List<String> ranges = CrawlServer.json(answer.body().text()).findValues("ipv6Prefix").stream()
                    .map(JsonNode::asText)
                    .toList();
            if (problem != null || ranges.isEmpty()) {
                throw failure(file, problem != null ? problem : "it lists no IPv6 range");
            }
            return ranges.stream().filter(range -> holds(range, address, file)).findFirst();
        }
    }

    private static boolean holds(String range, InetAddress address, Address file) {
        String[] parts = range.split("/", 2);
        try {
            int bits = parts.length == 1 ? 128 : Integer.parseInt(parts[1]);
            InetAddress start = org.xbill.DNS.Address.getByAddress(parts[0], org.xbill.DNS.Address.IPv6);
            return org.xbill.DNS.Address.truncate(start, bits).equals(org.xbill.DNS.Address.truncate(address, bits));
        } catch (UnknownHostException | IllegalArgumentException malformed) {
            throw failure(file, "one of its ranges is malformed");
        }
    }

    private static UnavailableException failure(Address file, String why) {
        return new UnavailableException("cannot tell without CCBot's ranges from " + file + ": " + why);
    }
}
