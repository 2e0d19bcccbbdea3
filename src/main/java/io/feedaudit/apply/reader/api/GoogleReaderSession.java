package io.feedaudit.apply.reader.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.ApiClient;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.trouble.UnavailableException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where a Google Reader API answers, and the login that it has taken. */
record GoogleReaderSession(Address base, ApiClient api, String authorization) {
    static final String FORM = "application/x-www-form-urlencoded";

    /** Below a server's own address: FreshRSS, FreshRSS with its whole folder served, and CommaFeed. */
    private static final List<String> USUAL_PATHS =
            List.of("/api/greader.php", "/p/api/greader.php", "/rest/googlereader");

    private static final String PASSWORDS =
            "it wants the API's password, not the website's. FreshRSS sets that under Profile,"
                    + " CommaFeed takes its API key, and Miniflux has a Google Reader login under Integrations";

    /** At the address given or, failing that, at a usual path on the same server. */
    static GoogleReaderSession open(Address given, ReaderLogin login, Network network) {
        String root = given.path().replaceFirst("(/i|/api)?(/index\\.php)?/*$", "");
        List<Address> places = Stream.concat(
                        Stream.of(given), USUAL_PATHS.stream().map(path -> given.withTarget(root + path)))
                .toList();
        UnavailableException why = null;
        int unanswered = 0;
        // FreshRSS's pages redirect, so one call without an answer is not yet a server that is down.
        for (int n = 0; n < places.size() && unanswered < 2; n++) {
            ApiClient api = new ApiClient("the reader", places.get(n), network);
            ApiClient.Response answer;
            try {
                answer = knock(api, login);
            } catch (UnavailableException failed) {
                api.close();
                why = n == 0 ? failed : why;
                unanswered++;
                continue;
            }
            String token = tokenIn(answer, login);
            if (!token.isEmpty()) {
                return new GoogleReaderSession(places.get(n), api, "GoogleLogin auth=" + token);
            }
            api.close();
            String cause = causeOf(answer, login);
            if (!cause.isEmpty()) {
                throw api.refusal(answer, cause);
            }
            if (n == 0) {
                why = answer.succeeded() || answer.status() == 404 ? notTheApi(api) : api.refusal(answer, "");
            }
        }
        throw requireNonNull(why);
    }

    static UnavailableException notTheApi(ApiClient api) {
        return api.failure("no Google Reader API answers there (FreshRSS has it at /api/greader.php;"
                + " CommaFeed needs version 7.3.0 or newer, and has it at /rest/googlereader)");
    }

    static String field(String name, String value) {
        return name + "=" + URLEncoder.encode(value, UTF_8);
    }

    private static ApiClient.Response knock(ApiClient api, ReaderLogin login) {
        return login.token().isEmpty()
                ? api.call(
                        "POST",
                        "/accounts/ClientLogin",
                        Map.of("Content-Type", FORM),
                        field("Email", login.user()) + "&" + field("Passwd", login.password()))
                : api.call(
                        "GET",
                        "/reader/api/0/subscription/list?output=json",
                        Map.of("Authorization", "GoogleLogin auth=" + login.token()),
                        null);
    }

    /** Empty if the answer is not that of the API to a login that it takes. */
    private static String tokenIn(ApiClient.Response answer, ReaderLogin login) {
        if (!answer.succeeded()) {
            return "";
        }
        if (!login.token().isEmpty()) {
            return answer.elements("/subscriptions", JsonNode::size).isPresent() ? login.token() : "";
        }
        return answer.body()
                .text()
                .lines()
                .filter(line -> line.startsWith("Auth="))
                .map(line -> line.substring("Auth=".length()).strip())
                .findFirst()
                .orElse("");
    }

    /** Empty unless it is the API that refuses. The texts are FreshRSS's and CommaFeed's. */
    private static String causeOf(ApiClient.Response answer, ReaderLogin login) {
        String said = answer.body().text().strip();
        if (answer.status() == 503 && said.equals("Service Unavailable!")) {
            return "FreshRSS's API is switched off; its administrator can allow API access under Authentication";
        }
        if (answer.status() == 400 && said.equals("Bad Request!")) {
            return "FreshRSS has no such user name; it takes the one that you log in with";
        }
        if (answer.status() != 401 && !said.startsWith("Error=BadAuthentication")) {
            return "";
        }
        return login.token().isEmpty()
                ? "the login is refused; " + PASSWORDS
                : "FEED_AUDIT_READER_TOKEN is refused; an API password or key goes into FEED_AUDIT_READER_PASSWORD instead, with FEED_AUDIT_READER_USER";
    }

    @Override
    public String toString() {
        return "GoogleReaderSession";
    }
}
