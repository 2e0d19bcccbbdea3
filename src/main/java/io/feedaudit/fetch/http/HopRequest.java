package io.feedaudit.fetch.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Reach;
import java.time.Duration;
import java.util.Base64;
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
        boolean fresh) {
    /** The value of an Authorization header for {@code user:password}. */
    public static String basic(String login) {
        return "Basic "
                + Base64.getEncoder().encodeToString((login.contains(":") ? login : login + ":").getBytes(UTF_8));
    }
}
