package io.feedaudit.apply.reader.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.fetch.ApiClient;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.lists.OpmlWriter;
import io.feedaudit.trouble.UnavailableException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Miniflux's own API. */
public final class Miniflux implements EditableReader {
    private final Address base;
    private final ApiClient api;
    private final Map<String, String> headers;
    private final Consumer<String> warnings;

    public Miniflux(Address address, ReaderLogin login, Network network, Consumer<String> warnings) {
        this.base = address.withTarget(address.path().replaceFirst("/v1/?$", "/"));
        this.api = new ApiClient("Miniflux", base, network);
        this.headers = login.token().isEmpty()
                ? Map.of(
                        "Content-Type",
                        "application/json",
                        "Authorization",
                        HopRequest.basic(login.user() + ":" + login.password()))
                : Map.of("Content-Type", "application/json", "X-Auth-Token", login.token());
        this.warnings = warnings;
    }

    @Override
    public String identity() {
        return "miniflux " + base.withoutLogin().replaceFirst("/+$", "");
    }

    @Override
    public List<ReaderSubscription> list(Predicate<FeedKey> asked) {
        List<MinifluxFeed> feeds = feeds();
        Predicate<MinifluxFeed> open =
                feed -> feed.isHealthy() && asked.test(feed.listed().snapshot().key());
        int count = (int) feeds.stream().filter(open).count();
        Predicate<MinifluxFeed> delivers = count == 0 ? open : open.and(fetchedOnce(count));
        return feeds.stream()
                .map(feed -> feed.listed().delivering(delivers.test(feed)))
                .toList();
    }

    @Override
    public ReaderKind kind() {
        return ReaderKind.MINIFLUX;
    }

    @Override
    public byte[] export() {
        return api.call("GET", "/v1/export", headers, null).body().bytes();
    }

    @Override
    public Map<String, Integer> stars(Set<String> ids) {
        Map<String, Integer> stars = new HashMap<>();
        for (String id : ids) {
            ApiClient.Response answer =
                    api.call("GET", "/v1/feeds/" + id + "/entries?starred=true&limit=1", headers, null);
            JsonNode total = answer.json().path("total");
            if (answer.succeeded() && total.isInt()) {
                stars.put(id, total.asInt());
            }
        }
        return stars;
    }

    @Override
    public void changeAddress(FeedSnapshot feed, String url) {
        update(
                feed.id(),
                JsonNodeFactory.instance.objectNode().put("feed_url", url).toString());
    }

    /** By import, since Miniflux creates a feed only if it can fetch it. An import takes no settings. */
    @Override
    public void subscribe(FeedSnapshot feed) {
        String opml = new String(OpmlWriter.flat(List.of(feed.outline(Map.of()))), UTF_8);
        RuntimeException ifUnlisted = api.failure("it took the import, but does not list the feed");
        try {
            accepted(UnansweredException.unlessAnswered(api, () -> api.call("POST", "/v1/import", headers, opml)));
        } catch (UnansweredException unanswered) {
            ifUnlisted = unanswered;
        }
        MinifluxFeed imported = feeds().stream()
                .filter(one -> one.listed().snapshot().url().equals(feed.url()))
                .findFirst()
                .orElse(null);
        if (imported == null) {
            throw ifUnlisted;
        }
        update(imported.id(), MinifluxFeed.settingsJson(feed));
    }

    @Override
    public void setAside(FeedSnapshot feed) {
        update(feed.id(), "{\"disabled\":true}");
    }

    /** Any update also clears the errors, so Miniflux polls it again. */
    @Override
    public void bringBack(FeedSnapshot feed, List<String> folders) {
        update(feed.id(), "{\"disabled\":false}");
    }

    @Override
    public void rename(FeedSnapshot feed, String title) {
        update(
                feed.id(),
                JsonNodeFactory.instance.objectNode().put("title", title).toString());
    }

    @Override
    public void delete(FeedSnapshot feed) {
        call("DELETE", "/v1/feeds/" + feed.id(), null);
    }

    @Override
    public void close() {
        api.close();
    }

    /** An imported feed has no errors before its first fetch. Validators outlast entries that Miniflux has cleaned up. */
    private Predicate<MinifluxFeed> fetchedOnce(int feeds) {
        try {
            JsonNode counters = call("GET", "/v1/feeds/counters", null).json();
            if (!counters.has("reads") || !counters.has("unreads")) {
                throw api.failure("its answer holds no counts of entries");
            }
            return feed -> counters.path("reads").path(feed.id()).asInt() > 0
                    || counters.path("unreads").path(feed.id()).asInt() > 0
                    || feed.hasValidators();
        } catch (UnavailableException failed) {
            warnings.accept(RecentEntries.unknownFor(feeds, String.valueOf(failed.getMessage())));
            return feed -> true;
        }
    }

    private List<MinifluxFeed> feeds() {
        return call("GET", "/v1/feeds", null)
                .elements("", MinifluxFeed::of)
                .orElseThrow(() -> api.failure("the answer is not a list of feeds; is this Miniflux's address?"));
    }

    private void update(String id, String json) {
        call("PUT", "/v1/feeds/" + id, json);
    }

    private ApiClient.Response call(String method, String path, @Nullable String content) {
        return accepted(api.call(method, path, headers, content));
    }

    private ApiClient.Response accepted(ApiClient.Response response) {
        if (!response.succeeded()) {
            throw api.refusal(response, response.json().path("error_message").asText(""));
        }
        return response;
    }
}
