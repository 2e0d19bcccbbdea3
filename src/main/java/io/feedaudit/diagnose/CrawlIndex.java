package io.feedaudit.diagnose;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.Answer;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Network;
import io.feedaudit.fetch.Request;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Common Crawl's index server. It is often overloaded, so calls are a second apart and are tried again. */
final class CrawlIndex implements AutoCloseable {
    private static final int MOST_TRIES = 3;
    private static final int MOST_CAPTURES = 100;

    private static final ObjectMapper MAPPER = new ObjectMapper();
    private final Address base;
    private final Fetcher fetcher;

    record Lookup(String id, List<JsonNode> captures) {}

    CrawlIndex(Address base, Network network, Clock clock) {
        this.base = base;
        this.fetcher = new Fetcher(
                network.patient(Duration.ofSeconds(60), 0).withHostInterval(Duration.ofSeconds(1)), Map.of(), clock);
    }

    /** Newest first. */
    List<Lookup> lookUp(Address page, int crawls) {
        Answer listing = ask(Request.listed(
                base.withTarget(base.path().replaceFirst("/*(collinfo\\.json)?$", "") + "/collinfo.json")));
        JsonNode all = json(listing.body().text());
        if (!listing.succeeded() || !all.isArray() || all.isEmpty()) {
            throw failure(listing.succeeded() ? "it lists no crawls" : listing.problem());
        }
        List<Lookup> lookups = new ArrayList<>();
        for (JsonNode crawl : all.valueStream().limit(crawls).toList()) {
            String id = crawl.path("id").asText("");
            Address api =
                    Address.parse(crawl.path("cdx-api").asText("")).orElseThrow(() -> failure(id + " has no cdx-api"));
            Address query = api.withTarget(
                    api.path() + "?url=" + URLEncoder.encode(page.withoutLogin(), UTF_8) + "&output=json");
            lookups.add(new Lookup(
                    id, captures(id, ask(Request.linked(query, listing.trail().local())))));
        }
        return lookups;
    }

    @Override
    public void close() {
        fetcher.close();
    }

    private List<JsonNode> captures(String id, Answer answer) {
        String body = answer.body().text();
        if (answer.trail().status() == 404
                && json(body)
                        .path("message")
                        .asText("")
                        .toLowerCase(Locale.ROOT)
                        .contains("no captures")) {
            return List.of();
        }
        List<JsonNode> captures = body.lines()
                .filter(line -> !line.isBlank())
                .limit(MOST_CAPTURES)
                .map(CrawlIndex::json)
                .toList();
        if (!answer.succeeded()
                || answer.body().interruption() != null
                || !captures.stream().allMatch(capture -> capture.has("timestamp"))) {
            throw failure("for " + id + ", "
                    + (answer.succeeded() ? "the answer is not a list of captures" : answer.problem()));
        }
        return captures;
    }

    /** The host's pacing does the backing off. */
    private Answer ask(Request request) {
        Answer answer = fetcher.fetchNow(request);
        for (int tries = 1; tries < MOST_TRIES && answer.trail().strained(); tries++) {
            answer = fetcher.fetchNow(request);
        }
        return answer;
    }

    private UnavailableException failure(String why) {
        return new UnavailableException("cannot use the Common Crawl index at " + base + ": " + Plain.line(why));
    }

    private static JsonNode json(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (IOException notJson) {
            return MAPPER.missingNode();
        }
    }
}
