package io.feedaudit.diagnose.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Reach;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.UnavailableException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Common Crawl's index, which is pywb's CDX server with one collection for each crawl. */
final class CrawlIndex implements AutoCloseable {
    private static final int MOST_CAPTURES_OF_A_PAGE = 100;

    /** A full page of the index is thousands of lines, and outgrows the usual cap. */
    private static final int LEAST_BODY = 16 << 20;

    /** A site has too many captures to keep their whole lines. */
    private static final List<String> SITE_FIELDS = List.of("url", "timestamp", "status", "mime");

    private final Address base;
    private final CrawlServer server;

    /** Asks one crawl's index about the address, with further parameters. */
    private interface Query extends Function<String, FetchResult> {}

    CrawlIndex(Address base, CrawlAccess access) {
        this.base = base;
        this.server = access.open(base, LEAST_BODY);
    }

    List<CrawlLookup> ofPage(Address page, int crawls) {
        return inNewestCrawls(page, crawls, (id, query) -> newest(read(id, query.apply(""))));
    }

    /** {@code prefix} ends in a star. */
    List<CrawlLookup> ofSite(Address prefix, int crawls, int mostPages) {
        return inNewestCrawls(prefix, crawls, (id, query) -> pageThrough(id, query, mostPages));
    }

    @Override
    public void close() {
        server.close();
    }

    private List<CrawlLookup> inNewestCrawls(Address url, int crawls, BiFunction<String, Query, CrawlLookup> lookUp) {
        FetchResult listing = server.ask(FetchRequest.listed(server.file("collinfo.json")));
        String problem = CrawlServer.problem(listing);
        JsonNode all = CrawlServer.json(listing.body().text());
        if (problem != null || !all.isArray() || all.isEmpty()) {
            throw failure(problem != null ? problem : "it lists no crawls");
        }
        String parameters = "?url=" + URLEncoder.encode(url.withoutLogin(), UTF_8) + "&output=json";
        Reach reach = listing.trace().reach();
        List<CrawlLookup> lookups = new ArrayList<>();
        for (JsonNode crawl : all.valueStream().limit(crawls).toList()) {
            String id = crawl.path("id").asText("");
            lookups.add(Address.parse(crawl.path("cdx-api").asText(""))
                    .map(api -> lookUp.apply(
                            id,
                            more -> server.ask(
                                    FetchRequest.linked(api.withTarget(api.path() + parameters + more), reach))))
                    .orElse(CrawlLookup.failed(id, "the list of crawls names no cdx-api")));
        }
        if (lookups.stream().allMatch(CrawlLookup::unanswered)) {
            throw failure(lookups.stream()
                    .map(lookup -> "for " + lookup.id() + ", " + lookup.error())
                    .collect(Collectors.joining("; ")));
        }
        return lookups;
    }

    private static CrawlLookup newest(CrawlLookup all) {
        int surplus = all.captures().size() - MOST_CAPTURES_OF_A_PAGE;
        if (surplus <= 0) {
            return all;
        }
        List<Capture> kept = all.captures().stream()
                .sorted(Capture.OLDEST_FIRST)
                .skip(surplus)
                .toList();
        return new CrawlLookup(all.id(), kept, "the newest of " + all.captures().size(), null);
    }

    /** An empty page does not end the list, and one past the end is an error, so the count has to come first. */
    private static CrawlLookup pageThrough(String id, Query query, int mostPages) {
        FetchResult count = query.apply("&showNumPages=true");
        JsonNode pages = CrawlServer.json(count.body().text()).path("pages");
        if (!count.succeeded() || !pages.isInt()) {
            // An index without pages answers with the captures themselves.
            return shortened(read(id, count));
        }
        List<Capture> captures = new ArrayList<>();
        for (int page = 0; page < Math.min(pages.intValue(), mostPages); page++) {
            CrawlLookup part = shortened(read(id, query.apply("&page=" + page)));
            if (part.error() != null) {
                return new CrawlLookup(
                        id, captures, null, "at index page " + (page + 1) + " of " + pages + ", " + part.error());
            }
            captures.addAll(part.captures());
        }
        String limit = "from the first " + mostPages + " of " + pages + " index pages; --max-pages reads more";
        return new CrawlLookup(id, captures, pages.intValue() > mostPages ? limit : null, null);
    }

    private static CrawlLookup shortened(CrawlLookup lookup) {
        lookup.captures().forEach(capture -> capture.line().retain(SITE_FIELDS));
        return lookup;
    }

    private static CrawlLookup read(String id, FetchResult answer) {
        String body = answer.body().text();
        JsonNode first = CrawlServer.json(body);
        // The key differs between versions of pywb.
        String complaint = first.path(first.has("error") ? "error" : "message").asText("");
        if (answer.trace().status() == 404 && complaint.toLowerCase(Locale.ROOT).contains("no captures")) {
            return new CrawlLookup(id, List.of(), null, null);
        }
        String quoted = complaint.isEmpty() ? "" : " (" + Plain.cut(complaint, 160) + ")";
        String problem = answer.body().capped() && answer.succeeded()
                ? "the answer is too long; raise --max-body"
                : CrawlServer.problem(answer);
        if (problem != null) {
            return CrawlLookup.failed(id, problem + quoted);
        }
        List<Capture> captures = new ArrayList<>();
        for (String text : body.lines().filter(line -> !line.isBlank()).toList()) {
            if (!(CrawlServer.json(text) instanceof ObjectNode line) || !line.has("timestamp")) {
                return CrawlLookup.failed(id, "the answer is not a list of captures" + quoted);
            }
            captures.add(new Capture(id, line));
        }
        return new CrawlLookup(id, captures, null, null);
    }

    private UnavailableException failure(String why) {
        return new UnavailableException("cannot use the Common Crawl index at " + base + ": " + Plain.line(why));
    }
}
