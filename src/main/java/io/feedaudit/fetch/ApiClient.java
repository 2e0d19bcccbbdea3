package io.feedaudit.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Reach;
import io.feedaudit.fetch.http.Body;
import io.feedaudit.fetch.http.Decompression;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.fetch.http.HopResponse;
import io.feedaudit.fetch.http.HttpTransport;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Calls to a service that the user named, with the audit's proxy and trust. It follows no redirect, since calls carry secrets. */
public final class ApiClient implements AutoCloseable {
    /** Miniflux takes about 1.2 kB a feed. Reading needs twice this, which a heap of 256 MiB holds. */
    private static final int MOST_BYTES = 64 << 20;

    /** A tree takes many times the room of its text. */
    private static final int MOST_BYTES_AS_A_TREE = 32 << 20;

    private static final int MOST_TOKENS_AS_A_TREE = 1_000_000;
    private static final int MOST_ELEMENTS = 100_000;
    private static final int MOST_BYTES_AN_ELEMENT = 1 << 20;

    private static final ObjectMapper TREES = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxTokenCount(MOST_TOKENS_AS_A_TREE)
                    .build())
            .build());

    private final String service;
    private final Address base;
    private final Network network;
    private final HttpTransport transport;

    public ApiClient(String service, Address base, Network network) {
        this.service = service;
        this.base = base;
        this.network = network.patient(Duration.ofSeconds(60), MOST_BYTES);
        this.transport = HttpTransport.ofWholeBodies(this.network);
    }

    /** A whole answer. Its methods throw {@link UnavailableException} if it is too large for them. */
    public final class Response {
        private final int status;
        private final Body body;

        private Response(int status, Body body) {
            this.status = status;
            this.body = body;
        }

        public int status() {
            return status;
        }

        public Body body() {
            return body;
        }

        public boolean succeeded() {
            return status / 100 == 2;
        }

        /** A missing node if the body is not JSON. */
        public JsonNode json() {
            try {
                return tree(0, body.bytes().length, MOST_BYTES_AS_A_TREE);
            } catch (IOException notJson) {
                return TREES.missingNode();
            }
        }

        /**
         * The elements of the array at a JSON pointer, such as "" or "/subscriptions"; empty if no array is there. Only one is
         * a tree at a time, so {@code reading} should not keep it.
         */
        public <T> Optional<List<T>> elements(String pointer, Function<JsonNode, T> reading) {
            try (JsonParser json = new JsonFactory().createParser(body.bytes())) {
                while (json.nextToken() != JsonToken.START_ARRAY
                        || !json.getParsingContext().pathAsPointer().toString().equals(pointer)) {
                    if (json.currentToken() == null) {
                        return Optional.empty();
                    }
                }
                List<T> all = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    if (all.size() == MOST_ELEMENTS) {
                        throw tooLarge(MOST_ELEMENTS + " items");
                    }
                    int from = (int) json.currentTokenLocation().getByteOffset();
                    json.skipChildren().finishToken();
                    all.add(reading.apply(
                            tree(from, (int) json.currentLocation().getByteOffset() - from, MOST_BYTES_AN_ELEMENT)));
                }
                return Optional.of(all);
            } catch (IOException notJson) {
                return Optional.empty();
            }
        }

        private JsonNode tree(int from, int length, int mostBytes) throws IOException {
            if (length > mostBytes) {
                throw tooLarge((mostBytes >> 20) + " MiB in one piece");
            }
            try {
                return TREES.readTree(body.bytes(), from, length);
            } catch (StreamConstraintsException beyond) {
                throw tooLarge("can be held in memory");
            }
        }
    }

    /** Throws {@link UnavailableException} if there is no whole answer. */
    public Response call(String method, String path, Map<String, String> headers, @Nullable String content) {
        Map<String, String> all = new HashMap<>(headers);
        // A new connection each time: a change cannot be sent again after a pooled one fails.
        all.put("Connection", "close");
        if (!base.login().isEmpty()) {
            all.putIfAbsent("Authorization", HopRequest.basic(base.decodedLogin()));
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
        Body body = reply.body().capped() ? reply.body() : Decompression.decode(reply, network.maxBody());
        if (body.capped() && reply.status() / 100 == 2) {
            throw tooLarge((network.maxBody() >> 20) + " MiB");
        }
        return new Response(reply.status(), body);
    }

    /** The error for a call that the service turned down; {@code said} is its own explanation, or empty. */
    public UnavailableException refusal(Response response, String said) {
        return failure(
                "it answers " + response.status() + (said.isBlank() ? "" : " (" + Plain.cut(said.strip(), 200) + ")"));
    }

    public UnavailableException failure(String why) {
        return new UnavailableException(service + " at " + base + ": " + Plain.line(why));
    }

    private UnavailableException tooLarge(String limit) {
        return failure("its answer is too large: more than " + limit);
    }

    @Override
    public void close() {
        transport.close();
    }
}
