package io.feedaudit.reader;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Api;
import io.feedaudit.fetch.Network;
import io.feedaudit.fetch.Request;
import io.feedaudit.trouble.UnavailableException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Miniflux's own API. */
public final class Miniflux implements FeedReader {
    private final Api api;
    private final Map<String, String> headers;
    private final Consumer<String> warnings;

    public Miniflux(Address base, ReaderLogin login, Network network, Consumer<String> warnings) {
        this.warnings = warnings;
        this.api = new Api("Miniflux", base.withTarget(base.path().replaceFirst("/v1/?$", "/")), network);
        this.headers = login.token().isEmpty()
                ? Map.of(
                        "Content-Type",
                        "application/json",
                        "Authorization",
                        Request.basic(login.user() + ":" + login.password()))
                : Map.of("Content-Type", "application/json", "X-Auth-Token", login.token());
    }

    @Override
    public List<Subscribed> list() {
        JsonNode feeds = feeds();
        Predicate<JsonNode> fetched = fetchedOnce(feeds.size());
        return feeds.valueStream()
                .map(feed -> subscribed(feed)
                        .delivering(!feed.path("disabled").asBoolean()
                                && feed.path("parsing_error_count").asInt() == 0
                                && fetched.test(feed)))
                .toList();
    }

    @Override
    public List<Subscribed> subscriptions() {
        return feeds().valueStream().map(Miniflux::subscribed).toList();
    }

    /** An imported feed has no errors before its first fetch. Validators outlast entries that Miniflux has cleaned up. */
    private Predicate<JsonNode> fetchedOnce(int feeds) {
        try {
            JsonNode counters = call("GET", "/v1/feeds/counters", null).json();
            if (!counters.has("reads") || !counters.has("unreads")) {
                throw api.failure("its answer holds no counts of entries");
            }
            return feed -> counters.path("reads").path(feed.path("id").asText()).asInt() > 0
                    || counters.path("unreads").path(feed.path("id").asText()).asInt() > 0
                    || !feed.path("etag_header").asText("").isEmpty()
                    || !feed.path("last_modified_header").asText("").isEmpty();
        } catch (UnavailableException failed) {
            warnings.accept(FeedReader.deliveryUnknown(feeds, String.valueOf(failed.getMessage())));
            return feed -> true;
        }
    }

    private JsonNode feeds() {
        JsonNode feeds = call("GET", "/v1/feeds", null).json();
        if (!feeds.isArray()) {
            throw api.failure("the answer is not a list of feeds; is this Miniflux's address?");
        }
        return feeds;
    }

    @Override
    public byte[] export() {
        return api.call("GET", "/v1/export", headers, null).body().bytes();
    }

    @Override
    public boolean changesAddresses() {
        return true;
    }

    @Override
    public void replace(Subscribed feed, Address address) {
        call(
                "PUT",
                "/v1/feeds/" + feed.id(),
                JsonNodeFactory.instance
                        .objectNode()
                        .put("feed_url", address.withPassword())
                        .toString());
    }

    @Override
    public void retire(Subscribed feed) {
        call("PUT", "/v1/feeds/" + feed.id(), "{\"disabled\":true}");
    }

    @Override
    public String retirement() {
        return "disable";
    }

    @Override
    public void delete(Subscribed feed) {
        call("DELETE", "/v1/feeds/" + feed.id(), null);
    }

    @Override
    public void close() {
        api.close();
    }

    private static Subscribed subscribed(JsonNode feed) {
        Function<String, String> text = name -> feed.path(name).asText("");
        String login = text.apply("username") + ":" + text.apply("password");
        boolean ownRoute = feed.path("allow_self_signed_certificates").asBoolean()
                || feed.path("fetch_via_proxy").asBoolean()
                || !text.apply("proxy_url").isEmpty();
        ReaderSettings settings = new ReaderSettings(
                login.equals(":") ? "" : login,
                text.apply("cookie"),
                text.apply("user_agent"),
                ownRoute,
                feed.path("disabled").asBoolean(),
                feed.path("parsing_error_count").asInt(),
                false,
                false);
        String folder = feed.path("category").path("title").asText("");
        Subscription subscription = new Subscription(
                text.apply("feed_url").strip(),
                text.apply("title"),
                folder.isEmpty() ? List.of() : List.of(folder),
                text.apply("site_url"),
                false,
                settings);
        return new Subscribed(Long.toString(feed.path("id").asLong()), subscription, settings.disabled());
    }

    private Api.Response call(String method, String path, @Nullable String content) {
        Api.Response response = api.call(method, path, headers, content);
        if (!response.succeeded()) {
            throw api.refusal(response, response.json().path("error_message").asText(""));
        }
        return response;
    }
}
