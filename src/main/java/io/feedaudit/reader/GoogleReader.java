package io.feedaudit.reader;

import static io.feedaudit.reader.GoogleReaderApi.field;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Api;
import io.feedaudit.fetch.Network;
import io.feedaudit.subscriptions.ListFiles;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The Google Reader API, as FreshRSS, Miniflux and others offer it. */
public final class GoogleReader implements FeedReader {
    private static final String DEAD_FOLDER = "Dead feeds";
    private static final String LABEL = "user/-/label/";

    private final GoogleReaderApi api;
    private final Clock clock;
    private final Consumer<String> warnings;
    private boolean freshRss;

    public GoogleReader(Address base, ReaderLogin login, Network network, Clock clock, Consumer<String> warnings) {
        this.api = new GoogleReaderApi(base, login, network);
        this.clock = clock;
        this.warnings = warnings;
    }

    @Override
    public List<Subscribed> list() {
        List<Subscribed> feeds = subscriptions();
        Set<String> silent = RecentEntries.silentFeeds(
                api, feeds.stream().map(Subscribed::id).toList(), freshRss, clock.instant(), warnings);
        return feeds.stream()
                .map(feed -> feed.delivering(!silent.contains(feed.id())))
                .toList();
    }

    @Override
    public List<Subscribed> subscriptions() {
        Api.Response answer = api.get("subscription/list?output=json");
        JsonNode feeds =
                (answer.status() == 404 ? answer : api.accepted(answer)).json().path("subscriptions");
        if (!feeds.isArray()) {
            throw api.notTheApi();
        }
        // Only the export has the settings, and FreshRSS's true titles.
        byte[] export = export();
        freshRss = new String(export, 0, Math.min(export.length, 1024), UTF_8).contains("freshrss.org/opml");
        Map<String, Subscription> exported = ListFiles.inOpml(export).stream()
                .collect(Collectors.toMap(Subscription::url, feed -> feed, (first, again) -> first));
        return feeds.valueStream().map(feed -> subscribed(feed, exported)).toList();
    }

    @Override
    public byte[] export() {
        return api.get("subscription/export").body().bytes();
    }

    @Override
    public boolean changesAddresses() {
        return false;
    }

    @Override
    public void replace(Subscribed feed, Address address) {
        Subscription old = feed.subscription();
        edit(
                "subscribe",
                "feed/" + address.withPassword(),
                (old.title().isEmpty() ? "" : "&" + field("t", old.title())) + labels("a", old.folders()));
    }

    @Override
    public void retire(Subscribed feed) {
        edit(
                "edit",
                feed.id(),
                labels("a", List.of(DEAD_FOLDER))
                        + labels("r", feed.subscription().folders()));
    }

    @Override
    public String retirement() {
        return "move to \"" + DEAD_FOLDER + "\"";
    }

    @Override
    public void delete(Subscribed feed) {
        edit("unsubscribe", feed.id(), "");
    }

    @Override
    public void close() {
        api.close();
    }

    private static Subscribed subscribed(JsonNode feed, Map<String, Subscription> exported) {
        String id = feed.path("id").asText("");
        String url = feed.path("url").asText("").strip();
        url = url.isEmpty() ? id.replaceFirst("^feed/", "") : url;
        List<String> folders = feed.path("categories")
                .valueStream()
                .map(folder -> folder.path("label").asText(""))
                .filter(label -> !label.isEmpty())
                .toList();
        Subscription own = exported.getOrDefault(url, Subscription.of(url));
        Subscription subscription = new Subscription(
                url,
                own.title().isEmpty() ? feed.path("title").asText("") : own.title(),
                folders,
                feed.path("htmlUrl").asText(""),
                own.scraped(),
                own.reader().withSetAside(folders.contains(DEAD_FOLDER)));
        return new Subscribed(id, subscription, folders.contains(DEAD_FOLDER));
    }

    private void edit(String action, String stream, String more) {
        Api.Response response = api.post("subscription/edit", field("ac", action) + "&" + field("s", stream) + more);
        if (!response.body().text().strip().equalsIgnoreCase("OK")) {
            throw api.failure("it does not answer OK");
        }
    }

    private static String labels(String name, List<String> folders) {
        return folders.stream().map(folder -> "&" + field(name, LABEL + folder)).collect(Collectors.joining());
    }
}
