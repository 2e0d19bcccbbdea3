package io.feedaudit.fetch;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Failure;
import java.time.Instant;
import java.util.List;
import org.apache.hc.core5.http.Header;
import org.jspecify.annotations.Nullable;

/**
 * What came of one {@link Call}.
 *
 * @param status 0 if nothing answered
 * @param failure why nothing answered, or why the body broke off
 * @param capped the body goes on beyond these bytes
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies are large, and are never compared.
record Reply(
        int status,
        List<Header> headers,
        byte[] bytes,
        boolean capped,
        @Nullable Failure failure,
        boolean local,
        @Nullable Instant certificateExpiry,
        long millis) {

    static Reply failed(Failure failure) {
        return new Reply(0, List.of(), new byte[0], false, failure, false, null, 0);
    }

    Reply taking(long time) {
        return new Reply(status, headers, bytes, capped, failure, local, certificateExpiry, time);
    }

    /** The first value, or empty. */
    String header(String name) {
        for (Header header : headers) {
            if (header.getName().equalsIgnoreCase(name)) {
                return requireNonNullElse(header.getValue(), "");
            }
        }
        return "";
    }

    boolean asksForPause() {
        return (status == 429 || status == 503) && !header("Retry-After").isEmpty();
    }
}
