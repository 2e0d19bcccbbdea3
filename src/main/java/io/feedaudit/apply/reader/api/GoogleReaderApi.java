package io.feedaudit.apply.reader.api;

import static io.feedaudit.apply.reader.api.GoogleReaderSession.FORM;
import static io.feedaudit.apply.reader.api.GoogleReaderSession.field;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.fetch.ApiClient;
import io.feedaudit.trouble.UnavailableException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The calls of a Google Reader API: the token for changes, and what a refusal means. It logs in at the first. */
final class GoogleReaderApi implements AutoCloseable {
    private static final String PATH = "/reader/api/0/";

    private final Supplier<GoogleReaderSession> login;
    private @Nullable GoogleReaderSession session;
    private String editToken = "";

    GoogleReaderApi(Supplier<GoogleReaderSession> login) {
        this.login = login;
    }

    Address base() {
        return session().base();
    }

    <T> List<T> subscriptions(Function<JsonNode, T> reading) {
        ApiClient.Response answer = get("subscription/list?output=json");
        return (answer.status() == 404 ? answer : accepted(answer))
                .elements("/subscriptions", reading)
                .orElseThrow(() -> GoogleReaderSession.notTheApi(api()));
    }

    /** Not every server has an export. But one that fails to give it would have its settings pass for none. */
    byte[] export() {
        ApiClient.Response answer = get("subscription/export");
        boolean failed = answer.status() == 429 || (answer.status() >= 500 && answer.status() != 501);
        return (failed ? accepted(answer) : answer).body().bytes();
    }

    void edit(String action, String stream, String more) {
        ApiClient.Response answer = post("subscription/edit", field("ac", action) + "&" + field("s", stream) + more);
        if (!isOk(answer)) {
            throw api().refusal(answer, "not with OK");
        }
    }

    /** FreshAPI answers with JSON, also when it has failed, and does not take the title. */
    void subscribe(String url, String title, List<String> folders) {
        String titled = title.isEmpty() ? "" : "&" + field("t", title);
        ApiClient.Response answer = add(
                "subscription/edit",
                FORM,
                signed("ac=subscribe&" + field("s", "feed/" + url) + titled + FolderLabels.fields("a", folders)));
        if (isOk(answer)) {
            return;
        }
        JsonNode json = answer.json();
        String id = json.path("streamId").asText("");
        if (json.path("numResults").asInt() < 1 || id.matches("feed/0?")) {
            throw api().refusal(answer, Passwords.mask(json.path("error").asText("not with OK")));
        }
        if (url.contains("&") && json.path("query").asText("").equals(url.replace("&", "&amp;"))) {
            edit("unsubscribe", id, "");
            throw failure("it turns & in an address into &amp;, so subscribe to this one yourself");
        }
        if (!titled.isEmpty()
                && !id.isEmpty()
                && !json.path("streamName").asText(title).equals(title)) {
            edit("edit", id, titled);
        }
    }

    void importOpml(String opml) {
        add("subscription/import", "application/xml", opml);
    }

    JsonNode json(String path) {
        return accepted(get(path)).json();
    }

    ApiClient.Response post(String path, String form) {
        return accepted(send(path, FORM, signed(form)));
    }

    UnavailableException failure(String why) {
        return api().failure(why);
    }

    @Override
    public void close() {
        if (session != null) {
            session.api().close();
        }
    }

    private static boolean isOk(ApiClient.Response answer) {
        return answer.body().text().strip().equalsIgnoreCase("OK");
    }

    /** FreshRSS wants the header and Miniflux the token, so both are sent. */
    private String signed(String form) {
        if (editToken.isEmpty()) {
            editToken = accepted(get("token")).body().text().strip();
        }
        return field("T", editToken) + "&" + form;
    }

    private ApiClient.Response add(String path, String type, String content) {
        return accepted(UnansweredException.unlessAnswered(api(), () -> send(path, type, content)));
    }

    private ApiClient.Response get(String path) {
        return api().call("GET", PATH + path, Map.of("Authorization", session().authorization()), null);
    }

    private ApiClient.Response send(String path, String type, String content) {
        return api().call(
                        "POST",
                        PATH + path,
                        Map.of("Authorization", session().authorization(), "Content-Type", type),
                        content);
    }

    private ApiClient.Response accepted(ApiClient.Response response) {
        if (!response.succeeded()) {
            String unexplained = response.status() == 401
                    ? "though it took the login; its web server may not pass the Authorization header on"
                    : "";
            throw api().refusal(response, response.json().path("error_message").asText(unexplained));
        }
        return response;
    }

    private ApiClient api() {
        return session().api();
    }

    private GoogleReaderSession session() {
        if (session == null) {
            session = login.get();
        }
        return session;
    }
}
