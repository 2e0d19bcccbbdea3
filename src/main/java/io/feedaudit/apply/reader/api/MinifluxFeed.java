package io.feedaudit.apply.reader.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A feed as Miniflux's API describes it. */
record MinifluxFeed(ReaderSubscription listed, boolean hasValidators) {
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

    /** The update that gives a feed this snapshot's settings. */
    static String settingsJson(FeedSnapshot feed) {
        ObjectNode update = JsonNodeFactory.instance.objectNode().put("disabled", feed.inactive());
        feed.settings()
                .forEach((name, value) ->
                        update.set(name, SWITCHES.contains(name) ? update.booleanNode(true) : update.textNode(value)));
        return update.toString();
    }

    /** It keeps nothing of the tree, which is several times its size. */
    static MinifluxFeed of(JsonNode json) {
        UnaryOperator<String> text = name -> json.path(name).asText("");
        Predicate<String> isOn = name -> json.path(name).asBoolean();
        String login = text.apply("username") + ":" + text.apply("password");
        boolean ownRoute = isOn.test("allow_self_signed_certificates")
                || isOn.test("fetch_via_proxy")
                || !text.apply("proxy_url").isEmpty();
        ReaderSettings fetching = new ReaderSettings(
                login.equals(":") ? "" : login,
                text.apply("cookie"),
                text.apply("user_agent"),
                ownRoute,
                isOn.test("disabled"),
                json.path("parsing_error_count").asInt(),
                false,
                false);
        String folder = json.path("category").path("title").asText("");
        Subscription subscription = new Subscription(
                text.apply("feed_url").strip(),
                text.apply("title"),
                folder.isEmpty() ? List.of() : List.of(folder),
                text.apply("site_url"),
                false,
                fetching);
        Map<String, String> settings = new TreeMap<>();
        TEXT_SETTINGS.stream()
                .filter(name -> !text.apply(name).isEmpty())
                .forEach(name -> settings.put(name, text.apply(name)));
        SWITCHES.stream().filter(isOn).forEach(name -> settings.put(name, "true"));
        return new MinifluxFeed(
                ReaderSubscription.of(
                        Long.toString(json.path("id").asLong()), subscription, fetching.disabled(), settings),
                !text.apply("etag_header").isEmpty()
                        || !text.apply("last_modified_header").isEmpty());
    }

    String id() {
        return listed.snapshot().id();
    }

    boolean isHealthy() {
        ReaderSettings fetching = listed.subscription().reader();
        return !fetching.disabled() && fetching.errors() == 0;
    }
}
