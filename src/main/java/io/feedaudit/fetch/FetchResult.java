package io.feedaudit.fetch;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Trail;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The end of a chain of redirects: a failure, or headers and a body. */
public final class FetchResult {
    private final Trail trail;
    private final @Nullable Failure failure;
    private final HopResponse reply;
    private final Body body;

    FetchResult(Trail trail, @Nullable Failure failure, HopResponse reply, Body body) {
        this.trail = trail;
        this.failure = failure;
        this.reply = reply;
        this.body = body;
    }

    public Trail trail() {
        return trail;
    }

    public @Nullable Failure failure() {
        return failure;
    }

    public Body body() {
        return body;
    }

    /** The first value, or empty. */
    public String header(String name) {
        return reply.header(name);
    }

    /** The pause that the server asked for, or zero. */
    public Duration retryAfter() {
        return reply.asksForPause() ? RequestPace.retryAfter(header("Retry-After"), trail.at()) : Duration.ZERO;
    }

    /** Why this is not a 2xx answer, as a clause. */
    public String problem() {
        return failure != null ? failure.message() : "the server answers " + trail.status();
    }

    public boolean succeeded() {
        return failure == null && trail.succeeded();
    }
}
