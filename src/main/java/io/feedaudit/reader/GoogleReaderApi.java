package io.feedaudit.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.Api;
import io.feedaudit.fetch.Network;
import io.feedaudit.trouble.UnavailableException;
import java.net.URLEncoder;
import java.util.Map;

/** A session with a Google Reader API: the login, the token for changes, and what a refusal means. */
final class GoogleReaderApi implements AutoCloseable {
    private static final String PATH = "/reader/api/0/";
    private static final String FORM = "application/x-www-form-urlencoded";

    private final Api api;
    private final ReaderLogin login;
    private String auth;
    private String editToken = "";

    GoogleReaderApi(Address base, ReaderLogin login, Network network) {
        this.api = new Api("the reader", base, network);
        this.login = login;
        this.auth = login.token();
    }

    static String field(String name, String value) {
        return name + "=" + URLEncoder.encode(value, UTF_8);
    }

    /** The answer under any status. */
    Api.Response get(String path) {
        return api.call("GET", PATH + path, Map.of("Authorization", authorization()), null);
    }

    JsonNode json(String path) {
        return accepted(get(path)).json();
    }

    /** FreshRSS wants the header and Miniflux the token, so both are sent. */
    Api.Response post(String path, String form) {
        if (editToken.isEmpty()) {
            editToken = accepted(get("token")).body().text().strip();
        }
        return post(path, FORM, field("T", editToken) + "&" + form);
    }

    Api.Response post(String path, String type, String content) {
        return accepted(
                api.call("POST", PATH + path, Map.of("Authorization", authorization(), "Content-Type", type), content));
    }

    UnavailableException failure(String why) {
        return api.failure(why);
    }

    UnavailableException notTheApi() {
        return api.failure("no Google Reader API answers there (FreshRSS has it at /api/greader.php)");
    }

    @Override
    public void close() {
        api.close();
    }

    private String authorization() {
        if (auth.isEmpty()) {
            Api.Response response = api.call(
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

    Api.Response accepted(Api.Response response) {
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
