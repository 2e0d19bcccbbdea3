package io.feedaudit.fetch.http;

import java.util.concurrent.CompletableFuture;

/** Makes one request under its deadline. Whatever goes wrong is a value. */
public interface Transport extends AutoCloseable {
    /** It may hold the calling worker until the reply is there. */
    CompletableFuture<HopResponse> send(HopRequest call);

    @Override
    void close();
}
