package io.feedaudit.fetch;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Trace;
import io.feedaudit.fetch.http.Body;
import io.feedaudit.fetch.http.HopResponse;
import io.feedaudit.fetch.pacing.RequestPace;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The end of a chain of redirects: a failure, or headers and a body. */
public record FetchResult(Trace trace, @Nullable Failure failure, HopResponse reply, Body body) {

    /** The first value, or empty. */
    public String header(String name) {
        return reply.header(name);
    }

    /** The pause that the server asked for, or zero. */
    public Duration retryAfter() {
        return reply.asksForPause() ? RequestPace.retryAfter(header("Retry-After"), trace.at()) : Duration.ZERO;
    }

    /** Why this is not a 2xx answer, as a clause. */
    public String problem() {
        return failure != null ? failure.message() : "the server answers " + trace.status();
    }

    public boolean succeeded() {
        return failure == null && trace.succeeded();
    }
}
