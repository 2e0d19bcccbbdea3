package io.feedaudit.apply.reader.api;

import io.feedaudit.evidence.FeedKey;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A feed reader with an API. A call that fails throws {@link io.feedaudit.trouble.UnavailableException}. */
public interface EditableReader extends AutoCloseable {
    /** Which reader this is, with no secret. */
    String identity();

    /** Tells of the feeds that are {@code asked} whether the reader gets their entries, which takes further calls. */
    List<ReaderSubscription> list(Predicate<FeedKey> asked);

    default List<ReaderSubscription> subscriptions() {
        return list(none -> false);
    }

    /** Known once the feeds have been listed. */
    ReaderKind kind();

    /** What the reader answers when asked for its own OPML; not every reader has one. */
    byte[] export();

    /** The number of starred entries by feed id. A feed for which the reader does not tell is left out. */
    Map<String, Integer> stars(Set<String> ids);

    /** Only where {@link ReaderKind#changesAddresses}. */
    void changeAddress(FeedSnapshot feed, String url);

    /**
     * With as much of the snapshot's title, folders and settings as the API takes. Only the reader's list tells what came of
     * it, also after an {@link UnansweredException}.
     */
    void subscribe(FeedSnapshot feed);

    /** The same for a feed that was deleted, and which the reader may be unable to fetch. */
    default void restore(FeedSnapshot feed) {
        subscribe(feed);
    }

    /** Its entries stay. */
    void setAside(FeedSnapshot feed);

    void bringBack(FeedSnapshot feed, List<String> folders);

    void rename(FeedSnapshot feed, String title);

    void delete(FeedSnapshot feed);

    @Override
    void close();
}
