package io.feedaudit.fetch;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Reach;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One HTTP request, with no redirects.
 *
 * @param timeout from name lookup to last byte
 * @param fresh it makes a new lookup and a new connection
 */
@SuppressWarnings("ArrayRecordComponent") // Calls are never compared.
public record HopRequest(
        String method,
        Address address,
        Map<String, String> headers,
        byte @Nullable [] content,
        Reach reach,
        Duration timeout,
        boolean fresh) {}
