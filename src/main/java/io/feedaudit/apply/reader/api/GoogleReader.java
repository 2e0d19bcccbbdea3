package io.feedaudit.apply.reader.api;

import static io.feedaudit.apply.reader.api.ReaderKind.DEAD_FOLDER;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.OpmlWriter;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The Google Reader API, as FreshRSS, Miniflux and others offer it. */
public final class GoogleReader implements EditableReader {

    private final GoogleReaderApi api;
    private final FolderLabels labels;
    private final Clock clock;
    private final Consumer<String> warnings;
    private ReaderKind kind = ReaderKind.OTHER_GOOGLE_READER;

    public GoogleReader(Address base, ReaderLogin login, Network network, Clock clock, Consumer<String> warnings) {

        this.api = new GoogleReaderApi(() -> GoogleReaderSession.open(base, login, network));
        this.labels = new FolderLabels(api);
        this.clock = clock;
        this.warnings = warnings;
    }

    @Override
    public String identity() {
        return "greader " + api.base().withoutLogin().replaceFirst("/+$", "");
    }

    @Override
    public List<ReaderSubscription> list(Predicate<FeedKey> asked) {
        // Only the export has the settings, and FreshRSS's true titles.
        byte[] export = export();
        if (new String(export, 0, Math.min(export.length, 1024), UTF_8).contains("freshrss.org/opml")) {
            kind = ReaderKind.FRESHRSS;
        }
        Map<String, Subscription> exported = ListFiles.inOpml(export).stream()
                .collect(Collectors.toMap(Subscription::url, feed -> feed, (first, again) -> first));
        List<ReaderSubscription> feeds = api.subscriptions(feed -> subscription(feed, exported));
        List<String> ids = feeds.stream()
                .map(ReaderSubscription::snapshot)
                .filter(feed -> asked.test(feed.key()))
                .map(FeedSnapshot::id)
                .toList();
        Map<String, Instant> arrivals =
                RecentEntries.of(api, ids, kind == ReaderKind.FRESHRSS, clock.instant(), warnings);
        return feeds.stream()
                .map(feed -> feed.withLastEntry(arrivals.get(feed.snapshot().id())))
                .toList();
    }

    @Override
    public ReaderKind kind() {
        return kind;
    }

    @Override
    public byte[] export() {
        return api.export();
    }

    @Override
    public Map<String, Integer> stars(Set<String> ids) {
        return new ItemStreams(api).stars(ids);
    }

    @Override
    public void changeAddress(FeedSnapshot feed, String url) {
        throw api.failure("its API cannot change an address");
    }

    /** An import makes FreshRSS refresh every feed that is due, so it is used only where subscribing falls short. */
    @Override
    public void subscribe(FeedSnapshot feed) {
        if (kind == ReaderKind.FRESHRSS
                && (!feed.settings().isEmpty() || feed.url().contains("#"))) {
            importOutline(feed);
        } else {
            api.subscribe(feed.url(), feed.title(), feed.folders());
        }
    }

    @Override
    public void restore(FeedSnapshot feed) {
        if (kind == ReaderKind.FRESHRSS) {
            importOutline(feed);
        } else {
            subscribe(feed);
        }
    }

    @Override
    public void setAside(FeedSnapshot feed) {
        labels.move(feed, List.of(DEAD_FOLDER));
    }

    @Override
    public void bringBack(FeedSnapshot feed, List<String> folders) {
        labels.move(feed, folders);
    }

    @Override
    public void rename(FeedSnapshot feed, String title) {
        api.edit("edit", feed.id(), "&" + GoogleReaderSession.field("t", title));
    }

    @Override
    public void delete(FeedSnapshot feed) {
        api.edit("unsubscribe", feed.id(), "");
    }

    @Override
    public void close() {
        api.close();
    }

    private void importOutline(FeedSnapshot feed) {
        api.importOpml(new String(OpmlWriter.flat(List.of(feed.outline(feed.settings()))), UTF_8));
    }

    private static ReaderSubscription subscription(JsonNode feed, Map<String, Subscription> exported) {
        String url = urlOf(feed);
        List<String> folders = FolderLabels.of(feed);
        boolean setAside = folders.contains(DEAD_FOLDER);
        Subscription own = exported.getOrDefault(url, Subscription.of(url));
        Subscription subscription = new Subscription(
                url,
                own.title().isEmpty() ? feed.path("title").asText("") : own.title(),
                folders,
                feed.path("htmlUrl").asText(""),
                own.scraped(),
                own.reader().withSetAside(setAside));
        return ReaderSubscription.of(
                feed.path("id").asText(""), subscription, setAside, own.reader().attributes());
    }

    private static String urlOf(JsonNode feed) {
        String url = feed.path("url").asText("").strip();
        return url.isEmpty() ? feed.path("id").asText("").replaceFirst("^feed/", "") : url;
    }
}
