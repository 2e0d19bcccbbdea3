package io.feedaudit.diagnose.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.Fetcher;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of Common Crawl's servers. They are often overloaded, so calls are a second apart and are tried again. */
final class CrawlServer implements AutoCloseable {
    /** Before the second and the third try, in multiples of the usual pause. */
    private static final List<Integer> PAUSES = List.of(5, 20);

    private static final ObjectMapper MAPPER = new ObjectMapper();

    private final Address base;
    private final Fetcher fetcher;
    private final Duration retryPause;

    CrawlServer(Address base, Fetcher fetcher, Duration retryPause) {
        this.base = base;
        this.fetcher = fetcher;
        this.retryPause = retryPause;
    }

    /** Users also give the address of the list of crawls as the base. */
    Address file(String path) {
        return base.withTarget(base.path().replaceFirst("/*(collinfo\\.json)?$", "") + "/" + path);
    }

    FetchResult ask(FetchRequest request) {
        FetchResult answer = fetcher.fetchNow(request);
        for (int n = 0; n < PAUSES.size() && (answer.trace().strained() || dropped(answer)); n++) {
            answer = fetcher.fetchNow(
                    request.timed(new FetchRequest.Timing(retryPause.multipliedBy(PAUSES.get(n)), true, true, 1)));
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
        return failure != null && (failure.fault() == Failure.Fault.BROKEN || failure.fault() == Failure.Fault.TIMEOUT);
    }
}
