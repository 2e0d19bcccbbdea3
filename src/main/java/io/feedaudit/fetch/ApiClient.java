package io.feedaudit.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Reach;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Calls to a service that the user named, with the audit's proxy and trust. It follows no redirect, since calls carry secrets. */
public final class ApiClient implements AutoCloseable {
    private static final int MOST_BYTES = 100 << 20;

    private final String service;
    private final Address base;
    private final Network network;
    private final HttpTransport transport;

    public ApiClient(String service, Address base, Network network) {
        this.service = service;
        this.base = base;
        this.network = network.patient(Duration.ofSeconds(60), MOST_BYTES);
        this.transport = new HttpTransport(this.network);
    }

    public record Response(int status, Body body) {
        public boolean succeeded() {
            return status / 100 == 2;
        }

        /** A missing node if the body is not JSON. */
        public JsonNode json() {
            ObjectMapper mapper = new ObjectMapper();
            try {
                return mapper.readTree(body.bytes());
            } catch (IOException notJson) {
                return mapper.missingNode();
            }
        }
    }

    /** Throws {@link UnavailableException} if there is no whole answer. */
    public Response call(String method, String path, Map<String, String> headers, @Nullable String content) {
        Map<String, String> all = new HashMap<>(headers);
        // A new connection each time: a change cannot be sent again after a pooled one fails.
        all.put("Connection", "close");
        if (!base.login().isEmpty()) {
            all.putIfAbsent("Authorization", FetchRequest.basic(base.decodedLogin()));
        }
        Address address = base.withTarget(base.path().replaceFirst("/+$", "") + path);
        HopResponse reply = transport.call(new HopRequest(
                method,
                address,
                all,
                content == null ? null : content.getBytes(UTF_8),
                Reach.ANYWHERE,
                network.timeout(),
                false));
        Failure failure = reply.failure();
        if (failure != null) {
            throw failure(failure.message());
        }
        if (reply.status() / 100 == 3) {
            throw failure("it redirects to " + Passwords.mask(Plain.cut(reply.header("Location"), 200))
                    + "; give the address where it is");
        }
        return new Response(reply.status(), Decompression.decode(reply, MOST_BYTES));
    }

    /** The error for a call that the service turned down; {@code said} is its own explanation, or empty. */
    public UnavailableException refusal(Response response, String said) {
        return failure(
                "it answers " + response.status() + (said.isBlank() ? "" : " (" + Plain.cut(said.strip(), 200) + ")"));
    }

    public UnavailableException failure(String why) {
        return new UnavailableException(service + " at " + base + ": " + Plain.line(why));
    }

    @Override
    public void close() {
        transport.close();
    }
}
