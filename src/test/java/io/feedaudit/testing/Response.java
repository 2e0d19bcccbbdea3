package io.feedaudit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.http.Body;
import io.feedaudit.fetch.http.HopResponse;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.message.BasicHeader;

/** What a simulated host does with one call, and how long that takes. */
public record Response(HopResponse reply, Duration takes) {
    private static final Duration PROMPTLY = Duration.ofMillis(80);

    /** {@code headers} are names and values in turn. */
    public static Response of(int status, String body, String... headers) {
        List<Header> all = IntStream.range(0, headers.length / 2)
                .<Header>mapToObj(n -> new BasicHeader(headers[2 * n], headers[2 * n + 1]))
                .toList();
        return new Response(
                new HopResponse(
                        status,
                        all,
                        new Body(body.getBytes(UTF_8), false, null),
                        new HopResponse.Peer(Route.IPV4, false, null)),
                PROMPTLY);
    }

    public static Response status(int status) {
        return of(status, "");
    }

    public static Response redirect(int status, String location) {
        return of(status, "", "Location", location);
    }

    public static Response fault(Failure.Fault fault) {
        boolean ofLookup = fault == Failure.Fault.LOOKUP || fault == Failure.Fault.NO_SUCH_HOST;
        return new Response(
                HopResponse.failed(new Failure(fault, "it fails"), ofLookup ? Route.RESOLVER : Route.IPV4),
                fault == Failure.Fault.TIMEOUT ? Duration.ofDays(1) : PROMPTLY);
    }

    public Response taking(Duration time) {
        return new Response(reply, time);
    }

    public Response by(Route route) {
        return new Response(
                new HopResponse(
                        reply.status(),
                        reply.headers(),
                        reply.body(),
                        new HopResponse.Peer(route, route == Route.LAN, null)),
                takes);
    }
}
