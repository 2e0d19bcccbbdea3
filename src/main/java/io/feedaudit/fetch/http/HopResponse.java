package io.feedaudit.fetch.http;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Route;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.hc.core5.http.Header;
import org.jspecify.annotations.Nullable;

/**
 * What came of one {@link HopRequest}.
 *
 * @param status 0 if nothing answered
 * @param body as it came over the wire; its interruption also says why nothing answered
 */
public record HopResponse(int status, List<Header> headers, Body body, Peer peer) {
    /** Who was asked. {@code local}: the host is on a private, loopback or link-local network. */
    public record Peer(Route route, boolean local, @Nullable Instant certificateExpiry) {}

    public static HopResponse failed(Failure failure, Route route) {
        return new HopResponse(0, List.of(), new Body(new byte[0], false, failure), new Peer(route, false, null));
    }

    /** Why nothing answered, or why the body broke off. */
    @Nullable
    public Failure failure() {
        return body.interruption();
    }

    /** The first value, or empty. */
    public String header(String name) {
        for (Header header : headers) {
            if (header.getName().equalsIgnoreCase(name)) {
                return requireNonNullElse(header.getValue(), "");
            }
        }
        return "";
    }

    public List<Header> headers(String name) {
        List<Header> named = new ArrayList<>(0);
        for (Header header : headers) {
            if (header.getName().equalsIgnoreCase(name)) {
                named.add(header);
            }
        }
        return named;
    }

    public boolean asksForPause() {
        return (status == 429 || status == 503) && !header("Retry-After").isEmpty();
    }

    public boolean showsStrain() {
        Failure failure = failure();
        return Hop.showsStrain(status) || (status == 0 && failure != null && failure.fault() == Failure.Fault.BROKEN);
    }
}
