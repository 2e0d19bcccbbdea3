package io.feedaudit.diagnose.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.http.Network;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of Common Crawl's servers. They are often overloaded, so calls are a second apart and are tried again. */
final class CrawlServer implements AutoCloseable {
    private static final int MOST_TRIES = 3;
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private final Address base;
    private final Fetcher fetcher;

    CrawlServer(Address base, int leastBody, Network network, Clock clock) {
        this.base = base;
        this.fetcher = new Fetcher(
                network.patient(Duration.ofSeconds(60), leastBody).withHostInterval(Duration.ofSeconds(1)),
                Map.of(),
                clock);
    }

    /** Users also give the address of the list of crawls as the base. */
    Address file(String path) {
        return base.withTarget(base.path().replaceFirst("/*(collinfo\\.json)?$", "") + "/" + path);
    }

    /** The host's pacing does the backing off. */
    FetchResult ask(FetchRequest request) {
        FetchResult answer = fetcher.fetchNow(request);
        for (int tries = 1; tries < MOST_TRIES && (answer.trace().strained() || dropped(answer)); tries++) {
            answer = fetcher.fetchNow(request);
        }
        return answer;
    }

    /** Why this is not an unbroken 2xx answer, or null if it is one. */
    static @Nullable String problem(FetchResult answer) {
        if (!answer.succeeded()) {
            return answer.problem();
        }
        Failure interruption = answer.body().interruption();
        return interruption == null ? null : interruption.message();
    }

    /** A missing node if the text is not JSON. */
    static JsonNode json(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (IOException notJson) {
            return MAPPER.missingNode();
        }
    }

    @Override
    public void close() {
        fetcher.close();
    }

    private static boolean dropped(FetchResult answer) {
        Failure failure =
                answer.failure() != null ? answer.failure() : answer.body().interruption();
        return failure != null && failure.fault() == Failure.Fault.BROKEN;
    }
}
