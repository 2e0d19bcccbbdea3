package io.feedaudit.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.report.ByHand;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a review on loopback. Only a POST changes anything. */
public final class ReviewServer implements AutoCloseable {
    private static final String TEXT = "text/plain; charset=utf-8";
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Review review;
    private final HttpServer server;
    private final AccessCheck admission;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Response(int status, String type, byte[] body) {
        static Response text(int status, String text) {
            return new Response(status, TEXT, text.getBytes(UTF_8));
        }
    }

    /** Port 0 is any free one. */
    public ReviewServer(Review review, int port) {
        this.review = review;
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (IOException taken) {
            throw new UnavailableException("cannot listen on port " + port + "; choose another --port", taken);
        }
        admission = new AccessCheck(server.getAddress().getPort());
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    /** It holds the secret token. */
    public String address() {
        return admission.address();
    }

    /** Leads to {@link #address} once, and is worthless after that. */
    public String ticketAddress() {
        return admission.ticketAddress();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = respond(exchange);
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", response.type());
            headers.set("Cache-Control", "no-store");
            headers.set("Referrer-Policy", "no-referrer");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Content-Security-Policy", "frame-ancestors 'none'");
            boolean bodiless = exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(response.status(), bodiless ? -1 : response.body().length);
            if (!bodiless) {
                exchange.getResponseBody().write(response.body());
            }
        }
    }

    private Response respond(HttpExchange exchange) throws IOException {
        String path = Objects.toString(exchange.getRequestURI().getRawPath(), "");
        boolean fromHere = admission.isFromHere(exchange.getRequestHeaders());
        if (fromHere && admission.redeemsTicket(path)) {
            exchange.getResponseHeaders().set("Location", address());
            return Response.text(303, "");
        }
        Optional<String> route = admission.route(path);
        if (!fromHere || route.isEmpty()) {
            return Response.text(403, "Open the whole address that feed-audit review printed.");
        }
        try {
            return serve(route.get(), exchange);
        } catch (BadInputException refused) {
            return Response.text(400, String.valueOf(refused.getMessage()));
        } catch (UnavailableException failed) {
            return Response.text(503, String.valueOf(failed.getMessage()));
        } catch (RuntimeException bug) {
            return Response.text(500, "cannot go on: " + Passwords.mask(bug.toString()));
        }
    }

    private Response serve(String route, HttpExchange exchange) throws IOException {
        return switch (exchange.getRequestMethod().replace("HEAD", "GET") + " /" + route) {
            case "GET /" ->
                new Response(200, "text/html; charset=utf-8", review.page().getBytes(UTF_8));
            case "GET /cleaned" -> {
                DecidedRun run = review.current();
                yield download(exchange, run.result().invocation().cleanedName(), run.cleanedList(warning -> {}));
            }
            case "GET /" + ByHand.TO_IMPORT ->
                download(exchange, ByHand.TO_IMPORT, review.current().toImport());
            case "POST /state" -> json(review.state());
            case "POST /check" -> json(review.check(request(exchange)));
            case "POST /tick" -> json(review.tick(request(exchange)));
            case "POST /consider" -> json(review.consider(request(exchange)));
            case "POST /decide" -> json(review.decide(request(exchange)));
            case "POST /undo" -> json(review.undo(request(exchange)));
            case "POST /finish" -> json(review.finish(request(exchange)));
            default -> Response.text(404, "The review has no such page.");
        };
    }

    private static PageRequest request(HttpExchange exchange) throws IOException {
        return PageRequest.read(exchange.getRequestBody());
    }

    private static Response json(Map<String, Object> answer) throws IOException {
        return new Response(200, "application/json", JSON.writeValueAsBytes(answer));
    }

    private static Response download(HttpExchange exchange, String name, byte[] bytes) {
        exchange.getResponseHeaders().set("Content-Disposition", "attachment; filename=\"" + name + "\"");
        return new Response(200, "application/octet-stream", bytes);
    }
}
