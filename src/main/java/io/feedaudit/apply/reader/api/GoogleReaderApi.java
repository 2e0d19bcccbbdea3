package io.feedaudit.apply.reader.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.fetch.ApiClient;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.trouble.UnavailableException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;

/** A session with a Google Reader API: the login, the token for changes, and what a refusal means. */
final class GoogleReaderApi implements AutoCloseable {
    private static final String PATH = "/reader/api/0/";
    private static final String FORM = "application/x-www-form-urlencoded";

    private final ApiClient api;
    private final ReaderLogin login;
    private String auth;
    private String editToken = "";

    GoogleReaderApi(Address base, ReaderLogin login, Network network) {
        this.api = new ApiClient("the reader", base, network);
        this.login = login;
        this.auth = login.token();
    }

    static String field(String name, String value) {
        return name + "=" + URLEncoder.encode(value, UTF_8);
    }

    JsonNode subscriptions() {
        ApiClient.Response answer = get("subscription/list?output=json");
        JsonNode feeds =
                (answer.status() == 404 ? answer : accepted(answer)).json().path("subscriptions");
        if (!feeds.isArray()) {
            throw notTheApi();
        }
        return feeds;
    }

    /** Not every server has an export. But one that fails to give it would have its settings pass for none. */
    byte[] export() {
        ApiClient.Response answer = get("subscription/export");
        boolean failed = answer.status() == 429 || (answer.status() >= 500 && answer.status() != 501);
        return (failed ? accepted(answer) : answer).body().bytes();
    }

    void edit(String action, String stream, String more) {
        ApiClient.Response answer = send(action, stream, more);
        if (!isOk(answer)) {
            throw api.refusal(answer, "not with OK");
        }
    }

    /** FreshAPI answers with JSON, also when it has failed, and does not take the title. */
    void subscribe(String url, String title, List<String> folders) {
        String titled = title.isEmpty() ? "" : "&" + field("t", title);
        ApiClient.Response answer = send("subscribe", "feed/" + url, titled + FolderLabels.fields("a", folders));
        if (isOk(answer)) {
            return;
        }
        JsonNode json = answer.json();
        String id = json.path("streamId").asText("");
        if (json.path("numResults").asInt() < 1 || id.matches("feed/0?")) {
            throw api.refusal(answer, Passwords.mask(json.path("error").asText("not with OK")));
        }
        if (url.contains("&") && json.path("query").asText("").equals(url.replace("&", "&amp;"))) {
            edit("unsubscribe", id, "");
            throw api.failure("it turns & in an address into &amp;, so subscribe to this one yourself");
        }
        if (!titled.isEmpty()
                && !id.isEmpty()
                && !json.path("streamName").asText(title).equals(title)) {
            edit("edit", id, titled);
        }
    }

    private ApiClient.Response send(String action, String stream, String more) {
        return post("subscription/edit", field("ac", action) + "&" + field("s", stream) + more);
    }

    private static boolean isOk(ApiClient.Response answer) {
        return answer.body().text().strip().equalsIgnoreCase("OK");
    }

    private ApiClient.Response get(String path) {
        return api.call("GET", PATH + path, Map.of("Authorization", authorization()), null);
    }

    JsonNode json(String path) {
        return accepted(get(path)).json();
    }

    /** FreshRSS wants the header and Miniflux the token, so both are sent. */
    ApiClient.Response post(String path, String form) {
        if (editToken.isEmpty()) {
            editToken = accepted(get("token")).body().text().strip();
        }
        return post(path, FORM, field("T", editToken) + "&" + form);
    }

    ApiClient.Response post(String path, String type, String content) {
        return accepted(
                api.call("POST", PATH + path, Map.of("Authorization", authorization(), "Content-Type", type), content));
    }

    UnavailableException failure(String why) {
        return api.failure(why);
    }

    private UnavailableException notTheApi() {
        return api.failure("no Google Reader API answers there (FreshRSS has it at /api/greader.php)");
    }

    @Override
    public void close() {
        api.close();
    }

    private String authorization() {
        if (auth.isEmpty()) {
            ApiClient.Response response = api.call(
                    "POST",
                    "/accounts/ClientLogin",
                    Map.of("Content-Type", FORM),
                    field("Email", login.user()) + "&" + field("Passwd", login.password()));
            if (response.status() == 404) {
                throw notTheApi();
            }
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

    private ApiClient.Response accepted(ApiClient.Response response) {
        if (!response.succeeded()) {
            throw api.refusal(
                    response,
                    response.json()
                            .path("error_message")
                            .asText(response.status() == 401 ? "the login is refused" : ""));
        }
        return response;
    }
}
