package io.feedaudit.apply.reader.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A feed as Miniflux's API describes it. */
final class MinifluxFeed {
    private static final List<String> TEXT_SETTINGS = List.of(
            "description",
            "username",
            "password",
            "cookie",
            "user_agent",
            "proxy_url",
            "scraper_rules",
            "rewrite_rules",
            "urlrewrite_rules",
            "blocklist_rules",
            "keeplist_rules",
            "block_filter_entry_rules",
            "keep_filter_entry_rules");
    private static final List<String> SWITCHES = List.of(
            "crawler",
            "ignore_entry_updates",
            "no_media_player",
            "ignore_http_cache",
            "allow_self_signed_certificates",
            "fetch_via_proxy",
            "hide_globally",
            "disable_http2");

    private final JsonNode json;

    MinifluxFeed(JsonNode json) {
        this.json = json;
    }

    /** The update that gives a feed this snapshot's settings. */
    static String settingsJson(FeedSnapshot feed) {
        ObjectNode update = JsonNodeFactory.instance.objectNode().put("disabled", feed.inactive());
        feed.settings()
                .forEach((name, value) ->
                        update.set(name, SWITCHES.contains(name) ? update.booleanNode(true) : update.textNode(value)));
        return update.toString();
    }

    String id() {
        return Long.toString(json.path("id").asLong());
    }

    String url() {
        return text("feed_url").strip();
    }

    boolean isHealthy() {
        return !isOn("disabled") && errors() == 0;
    }

    boolean hasValidators() {
        return !text("etag_header").isEmpty() || !text("last_modified_header").isEmpty();
    }

    ReaderSubscription subscription() {
        String login = text("username") + ":" + text("password");
        boolean ownRoute = isOn("allow_self_signed_certificates")
                || isOn("fetch_via_proxy")
                || !text("proxy_url").isEmpty();
        ReaderSettings fetching = new ReaderSettings(
                login.equals(":") ? "" : login,
                text("cookie"),
                text("user_agent"),
                ownRoute,
                isOn("disabled"),
                errors(),
                false,
                false);
        String folder = json.path("category").path("title").asText("");
        Subscription subscription = new Subscription(
                url(),
                text("title"),
                folder.isEmpty() ? List.of() : List.of(folder),
                text("site_url"),
                false,
                fetching);
        Map<String, String> settings = new TreeMap<>();
        TEXT_SETTINGS.stream().filter(name -> !text(name).isEmpty()).forEach(name -> settings.put(name, text(name)));
        SWITCHES.stream().filter(this::isOn).forEach(name -> settings.put(name, "true"));
        return ReaderSubscription.of(id(), subscription, fetching.disabled(), settings);
    }

    private int errors() {
        return json.path("parsing_error_count").asInt();
    }

    private String text(String name) {
        return json.path(name).asText("");
    }

    private boolean isOn(String name) {
        return json.path(name).asBoolean();
    }
}
