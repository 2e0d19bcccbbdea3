package io.feedaudit.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Api;
import io.feedaudit.fetch.Network;
import io.feedaudit.subscriptions.ListFiles;
import io.feedaudit.trouble.UnavailableException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The Google Reader API, as FreshRSS, Miniflux and others offer it. */
public final class GoogleReader implements FeedReader {
    private static final String DEAD_FOLDER = "Dead feeds";
    private static final String LABEL = "user/-/label/";
    private static final String API = "/reader/api/0/";
    private static final String FORM = "application/x-www-form-urlencoded";

    private final Api api;
    private final ReaderLogin login;
    private String auth;
    private String editToken = "";

    public GoogleReader(Address base, ReaderLogin login, Network network) {
        this.api = new Api("the reader", base, network);
        this.login = login;
        this.auth = login.token();
    }

    @Override
    public List<Subscribed> list() {
        JsonNode feeds = accepted(get("subscription/list?output=json")).json().path("subscriptions");
        if (!feeds.isArray()) {
            throw notTheApi();
        }
        // Only the export says which feeds the reader scrapes from pages.
        Set<String> scraped = ListFiles.inOpml(export()).stream()
                .filter(Subscription::scraped)
                .map(Subscription::url)
                .collect(Collectors.toSet());
        return feeds.valueStream().map(feed -> subscribed(feed, scraped)).toList();
    }

    @Override
    public byte[] export() {
        return get("subscription/export").body().bytes();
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

    private static Subscribed subscribed(JsonNode feed, Set<String> scraped) {
        String id = feed.path("id").asText("");
        String url = feed.path("url").asText("").strip();
        url = url.isEmpty() ? id.replaceFirst("^feed/", "") : url;
        List<String> folders = feed.path("categories")
                .valueStream()
                .map(folder -> folder.path("label").asText(""))
                .filter(label -> !label.isEmpty())
                .toList();
        Subscription subscription = new Subscription(
                url,
                feed.path("title").asText(""),
                folders,
                feed.path("htmlUrl").asText(""),
                scraped.contains(url),
                ReaderSettings.NONE);
        return new Subscribed(id, subscription, folders.contains(DEAD_FOLDER));
    }

    private Api.Response get(String path) {
        return api.call("GET", API + path, Map.of("Authorization", authorization()), null);
    }

    /** FreshRSS wants the header and Miniflux the token, so both are sent. */
    private void edit(String action, String stream, String more) {
        if (editToken.isEmpty()) {
            editToken = accepted(get("token")).body().text().strip();
        }
        String form = field("T", editToken) + "&" + field("ac", action) + "&" + field("s", stream) + more;
        Api.Response response = accepted(api.call(
                "POST",
                API + "subscription/edit",
                Map.of("Authorization", authorization(), "Content-Type", FORM),
                form));
        if (!response.body().text().strip().equalsIgnoreCase("OK")) {
            throw api.refusal(response, "not with OK");
        }
    }

    private String authorization() {
        if (auth.isEmpty()) {
            Api.Response response = api.call(
                    "POST",
                    "/accounts/ClientLogin",
                    Map.of("Content-Type", FORM),
                    field("Email", login.user()) + "&" + field("Passwd", login.password()));
            auth = accepted(response)
                    .body()
                    .text()
                    .lines()
                    .filter(line -> line.startsWith("Auth="))
                    .map(line -> line.substring("Auth=".length()).strip())
                    .findFirst()
                    .orElseThrow(this::notTheApi);
        }
        return "GoogleLogin auth=" + auth;
    }

    private Api.Response accepted(Api.Response response) {
        if (response.status() == 404) {
            throw notTheApi();
        }
        if (!response.succeeded()) {
            throw api.refusal(
                    response,
                    response.json()
                            .path("error_message")
                            .asText(response.status() == 401 ? "the login is refused" : ""));
        }
        return response;
    }

    private UnavailableException notTheApi() {
        return api.failure("no Google Reader API answers there (FreshRSS has it at /api/greader.php)");
    }

    private static String labels(String name, List<String> folders) {
        return folders.stream().map(folder -> "&" + field(name, LABEL + folder)).collect(Collectors.joining());
    }

    private static String field(String name, String value) {
        return name + "=" + URLEncoder.encode(value, UTF_8);
    }
}
