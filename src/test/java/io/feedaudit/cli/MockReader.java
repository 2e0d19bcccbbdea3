package io.feedaudit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A feed reader with state, which behaves as the source of Miniflux, FreshRSS or CommaFeed says. */
final class MockReader implements AutoCloseable {
    enum Program {
        MINIFLUX("--miniflux", ""),
        FRESHRSS("--greader", "/api/greader.php"),
        COMMAFEED("--greader", "/rest/googlereader");

        final String option;
        final String path;

        Program(String option, String path) {
            this.option = option;
            this.path = path;
        }
    }

    static final String PASSWORD = "for-the-api";
    static final String DEAD = "Dead feeds";

    static final class Feed {
        int id;
        String url;
        String title;
        String folder;
        boolean disabled;
        int errors;

        /** One that the API carries, and that stands for them all. */
        String setting = "";
    }

    private record Entry(int id, int feed, Instant published, Instant arrived) {}

    private record Answer(int status, Object body) {}

    private static final Answer OK = new Answer(200, "OK");
    private static final Answer NOT_FOUND = new Answer(404, "<html>Not Found</html>");
    private static final ObjectMapper JSON = new ObjectMapper();

    final Program program;
    final List<Feed> feeds = new CopyOnWriteArrayList<>();
    final List<String> calls = new CopyOnWriteArrayList<>();
    private final List<Entry> entries = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private int lastId;

    volatile boolean apiEnabled = true;

    /** The address that it stores for the one that it is given; null stores nothing. */
    volatile UnaryOperator<String> storing = url -> url;

    /** Its answer once it has added a feed; 0 hangs up. */
    volatile int statusAfterAdding = 200;

    volatile boolean failsOnceItHasAdded;
    private boolean failing;

    MockReader(Program program) throws IOException {
        this.program = program;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::handle);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    synchronized Feed add(String url, String title, String folder) {
        Feed feed = new Feed();
        feed.id = ++lastId;
        feed.url = url;
        feed.title = title;
        feed.folder = folder;
        feeds.add(feed);
        return feed;
    }

    void receive(Feed feed, Instant published, Instant arrived) {
        entries.add(new Entry(entries.size() + 1, feed.id, published, arrived));
    }

    synchronized void recover() {
        failing = false;
        failsOnceItHasAdded = false;
        statusAfterAdding = 200;
        storing = url -> url;
    }

    synchronized List<String> inUse() {
        return feeds.stream()
                .filter(feed -> !feed.disabled && !feed.folder.equals(DEAD))
                .map(feed -> feed.url)
                .toList();
    }

    /** Without the ids, which a feed that is made again does not keep. */
    synchronized List<String> state() {
        return feeds.stream()
                .map(feed -> String.join(
                                " ", feed.url, feed.title, feed.folder, feed.setting, feed.disabled ? "off" : "")
                        .strip())
                .sorted()
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private synchronized void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            calls.add(path);
            Answer answer = failing
                    ? new Answer(500, "")
                    : !path.startsWith(program.path)
                            ? NOT_FOUND
                            : program == Program.MINIFLUX
                                    ? miniflux(exchange.getRequestMethod(), path, body)
                                    : googleReader(
                                            path.substring(program.path.length()),
                                            exchange.getRequestURI().getRawQuery(),
                                            body);
            if (answer.status() != 0) {
                byte[] bytes = answer.body() instanceof String text
                        ? text.getBytes(UTF_8)
                        : JSON.writeValueAsBytes(answer.body());
                exchange.sendResponseHeaders(answer.status(), bytes.length == 0 ? -1 : bytes.length);
                exchange.getResponseBody().write(bytes);
            }
        }
    }

    private Answer miniflux(String method, String path, String body) throws IOException {
        return switch (method + " " + path.replaceFirst("/\\d+", "/ID")) {
            case "GET /v1/feeds" ->
                json(feeds.stream()
                        .map(feed -> Map.of(
                                "id",
                                feed.id,
                                "feed_url",
                                feed.url,
                                "title",
                                feed.title,
                                "category",
                                Map.of("title", feed.folder),
                                "disabled",
                                feed.disabled,
                                "parsing_error_count",
                                feed.errors,
                                "scraper_rules",
                                feed.setting))
                        .toList());
            case "GET /v1/feeds/counters" ->
                json(Map.of(
                        "reads",
                        Map.of(),
                        "unreads",
                        entries.stream().collect(Collectors.groupingBy(Entry::feed, Collectors.counting()))));
            case "GET /v1/feeds/ID/entries" -> json(Map.of("total", 0));
            case "POST /v1/import" -> importing(body);
            case "DELETE /v1/feeds/ID" -> delete(path.substring(3));
            case "PUT /v1/feeds/ID" -> {
                Feed feed = feed(path.substring(3));
                JsonNode change = JSON.readTree(body);
                feed.url = change.path("feed_url").asText(feed.url);
                feed.setting = change.path("scraper_rules").asText(feed.setting);
                feed.disabled = change.path("disabled").asBoolean(feed.disabled);
                feed.errors = 0;
                yield json(Map.of());
            }
            default -> NOT_FOUND;
        };
    }

    private Answer googleReader(String path, String query, String body) {
        boolean fresh = program == Program.FRESHRSS;
        if (!apiEnabled) {
            return new Answer(503, "Service Unavailable!");
        }
        Map<String, List<String>> fields = Stream.of((query + "&" + (body.startsWith("<") ? "" : body)).split("&", -1))
                .filter(pair -> pair.contains("="))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.groupingBy(
                        pair -> pair[0],
                        Collectors.mapping(pair -> URLDecoder.decode(pair[1], UTF_8), Collectors.toList())));
        UnaryOperator<String> field =
                name -> fields.getOrDefault(name, List.of("")).get(0);
        return switch (path.replace("/reader/api/0/", "")) {
            case "/accounts/ClientLogin" ->
                field.apply("Passwd").equals(PASSWORD)
                        ? new Answer(200, "Auth=ann/1\n")
                        : fresh ? new Answer(401, "Unauthorized!") : new Answer(403, "Error=BadAuthentication\n");
            case "token" -> new Answer(200, "T1");
            case "subscription/list" ->
                json(Map.of(
                        "subscriptions",
                        feeds.stream()
                                .map(feed -> Map.of(
                                        "id",
                                        "feed/" + feed.id,
                                        "url",
                                        feed.url,
                                        "title",
                                        feed.title,
                                        "categories",
                                        List.of(Map.of("label", feed.folder))))
                                .toList()));
            case "subscription/export" -> fresh ? export() : NOT_FOUND;
            case "subscription/import" -> fresh ? importing(body) : NOT_FOUND;
            case "subscription/edit" -> edit(field);
            case "unread-count" ->
                json(Map.of(
                        "unreadcounts",
                        feeds.stream()
                                .map(feed -> Map.of(
                                        "id",
                                        "feed/" + feed.id,
                                        "newestItemTimestampUsec",
                                        entries.stream()
                                                .filter(entry -> entry.feed() == feed.id)
                                                .mapToLong(entry ->
                                                        (fresh ? entry.arrived() : entry.published()).toEpochMilli()
                                                                * 1000)
                                                .max()
                                                .orElse(0)))
                                .toList()));
            case "stream/items/ids" -> ids(field);
            case "stream/items/contents" ->
                json(Map.of(
                        "items",
                        fields.get("i").stream()
                                .map(id -> entries.get(Integer.parseInt(id) - 1))
                                .map(entry -> Map.of(
                                        "origin",
                                        Map.of("streamId", "feed/" + entry.feed()),
                                        "crawlTimeMsec",
                                        entry.arrived().toEpochMilli(),
                                        "timestampUsec",
                                        entry.published().toEpochMilli() * 1000))
                                .toList()));
            default -> NOT_FOUND;
        };
    }

    /** CommaFeed's way: sorted by date, continued by id, and from no starting time. */
    private Answer ids(UnaryOperator<String> field) {
        String stream = field.apply("s");
        int most = Math.min(1000, Integer.parseInt(field.apply("n")));
        Comparator<Entry> byDate = Comparator.comparing(Entry::published).thenComparing(Entry::id);
        List<Integer> ids = entries.stream()
                .filter(entry -> stream.endsWith("reading-list") || stream.equals("feed/" + entry.feed()))
                .filter(entry -> field.apply("c").isEmpty() || entry.id() < Integer.parseInt(field.apply("c")))
                .sorted(field.apply("r").equals("o") ? byDate : byDate.reversed())
                .limit(most)
                .map(Entry::id)
                .toList();
        return json(Map.of(
                "itemRefs",
                ids.stream().map(id -> Map.of("id", id)).toList(),
                "continuation",
                ids.size() == most ? ids.get(most - 1) : ""));
    }

    private Answer edit(UnaryOperator<String> field) {
        String folder = field.apply("a").replace("user/-/label/", "");
        String title = field.apply("t");
        if (field.apply("ac").equals("subscribe")) {
            return subscribe(field.apply("s").substring("feed/".length()), title, folder, "");
        }
        if (field.apply("ac").equals("unsubscribe")) {
            return delete(field.apply("s"));
        }
        Feed feed = feed(field.apply("s"));
        feed.title = title.isEmpty() ? feed.title : title;
        feed.folder = !field.apply("r").isEmpty() ? "" : folder.isEmpty() ? feed.folder : folder;
        return OK;
    }

    private Answer importing(String opml) {
        Element outline = Jsoup.parse(opml, Parser.xmlParser()).expectFirst("outline[xmlUrl]");
        return subscribe(
                outline.attr("xmlUrl"),
                outline.attr("text"),
                outline.parent().attr("text"),
                outline.attr("frss:cssFullContent"));
    }

    private Answer subscribe(String given, String title, String folder, String setting) {
        String url = storing.apply(given);
        if (url != null) {
            Feed feed = feeds.stream()
                    .filter(one -> identity(one.url).equals(identity(url)))
                    .findFirst()
                    .orElseGet(() -> add(url, title, folder));
            feed.url = feed.url.startsWith("http:") && url.startsWith("https:") ? url : feed.url;
            feed.title = title;
            feed.folder = folder;
            feed.setting = setting;
        }
        failing = failsOnceItHasAdded;
        return new Answer(statusAfterAdding, "OK");
    }

    private String identity(String url) {
        return program == Program.COMMAFEED
                ? url.toLowerCase(Locale.ROOT).replaceAll("^https?://(www\\.)?|/$", "")
                : url;
    }

    private Answer export() {
        return new Answer(
                200,
                feeds.stream()
                        .map(feed -> "<outline text=\"%s\" xmlUrl=\"%s\"%s/>"
                                .formatted(
                                        feed.title,
                                        feed.url,
                                        feed.setting.isEmpty() ? "" : " frss:cssFullContent=\"" + feed.setting + "\""))
                        .collect(Collectors.joining(
                                "",
                                "<opml xmlns:frss=\"https://freshrss.org/opml\" version=\"2.0\"><body>",
                                "</body></opml>")));
    }

    private Answer delete(String name) {
        feeds.remove(feed(name));
        return OK;
    }

    private Feed feed(String name) {
        int id = Integer.parseInt(name.replaceAll("\\D", ""));
        return feeds.stream().filter(feed -> feed.id == id).findFirst().orElseThrow();
    }

    private static Answer json(Object value) {
        return new Answer(200, value);
    }
}
