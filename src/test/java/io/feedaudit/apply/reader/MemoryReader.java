package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.ReaderSettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A reader in memory, in whose calls the process can be killed. */
public final class MemoryReader implements EditableReader {
    private final ReaderKind kind;
    private final Map<String, FeedSnapshot> feeds = new LinkedHashMap<>();
    private int added;
    private int momentsToLive = -1;

    /** No code of the product catches it. */
    static final class Killed extends RuntimeException {}

    public MemoryReader(ReaderKind kind, @Nullable String feeds) {
        this.kind = kind;
        Scenario.reader(kind, feeds).feeds().forEach(feed -> put(feed.snapshot()));
    }

    /** Each change has two moments: before the reader has made it, and after. */
    void killAfter(int moments) {
        momentsToLive = moments;
    }

    /** Without the ids, which a feed that is made again does not keep. */
    List<String> state() {
        return feeds.values().stream()
                .map(feed -> Scenario.name(feed.url()) + " " + feed.folders() + (feed.inactive() ? " off" : ""))
                .sorted()
                .toList();
    }

    FeedSnapshot feed(String name) {
        return feeds.values().stream()
                .filter(feed -> feed.url().equals(Scenario.url(name)))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String identity() {
        return "memory";
    }

    @Override
    public List<ReaderSubscription> list(Predicate<FeedKey> asked) {
        return feeds.values().stream()
                .map(feed -> new ReaderSubscription(
                        feed.outline(Map.of())
                                .withReader(new ReaderSettings(
                                        "",
                                        "",
                                        "",
                                        false,
                                        feed.inactive() && kind.setsAsideByDisabling(),
                                        0,
                                        false,
                                        feed.inactive() && !kind.setsAsideByDisabling())),
                        feed))
                .toList();
    }

    @Override
    public ReaderKind kind() {
        return kind;
    }

    @Override
    public byte[] export() {
        return new byte[0];
    }

    @Override
    public Map<String, Integer> stars(Set<String> ids) {
        return ids.stream().collect(Collectors.toMap(id -> id, id -> 0));
    }

    @Override
    public void changeAddress(FeedSnapshot feed, String url) {
        change(() -> put(feeds.get(feed.id()).at(url, feed.folders())));
    }

    @Override
    public void subscribe(FeedSnapshot feed) {
        change(() -> put(copy(
                feed,
                "new-" + added++,
                feed.folders(),
                kind.setsAsideByDisabling() ? feed.inactive() : feed.folders().contains(ReaderKind.DEAD_FOLDER))));
    }

    @Override
    public void setAside(FeedSnapshot feed) {
        change(() -> put(copy(
                feeds.get(feed.id()),
                feed.id(),
                kind.setsAsideByDisabling() ? feed.folders() : List.of(ReaderKind.DEAD_FOLDER),
                true)));
    }

    @Override
    public void bringBack(FeedSnapshot feed, List<String> folders) {
        change(() -> put(copy(feeds.get(feed.id()), feed.id(), folders, false)));
    }

    @Override
    public void rename(FeedSnapshot feed, String title) {
        throw new AssertionError("this reader merges no feeds");
    }

    @Override
    public void delete(FeedSnapshot feed) {
        change(() -> feeds.remove(feed.id()));
    }

    @Override
    public void close() {}

    private void change(Runnable change) {
        passAMoment();
        change.run();
        passAMoment();
    }

    private void passAMoment() {
        if (momentsToLive-- == 0) {
            throw new Killed();
        }
    }

    private void put(FeedSnapshot feed) {
        feeds.put(feed.id(), feed);
    }

    private static FeedSnapshot copy(FeedSnapshot feed, String id, List<String> folders, boolean inactive) {
        return new FeedSnapshot(id, feed.url(), feed.title(), folders, feed.siteUrl(), inactive, feed.settings());
    }
}
