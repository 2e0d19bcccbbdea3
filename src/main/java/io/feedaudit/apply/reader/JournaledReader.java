package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.FeedReader;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.store.Store;
import java.util.List;
import java.util.Set;

/** A reader's list for an audit, with the feeds that {@code apply} disabled told from those that the user did. */
public final class JournaledReader implements FeedReader {
    private final EditableReader reader;
    private final Store store;

    public JournaledReader(EditableReader reader, Store store) {
        this.reader = reader;
        this.store = store;
    }

    @Override
    public List<ReaderSubscription> list() {
        List<ReaderSubscription> feeds = reader.list();
        SetAsideFeeds setAside = new SetAsideFeeds(store.journal(reader.identity(), Step.class), reader.kind(), feeds);
        setAside.releaseThoseInUse();
        Set<FeedKey> keys = setAside.steps().keySet();
        return feeds.stream()
                .map(feed -> feed.snapshot().inactive()
                                && keys.contains(feed.snapshot().key())
                        ? feed.markedSetAside()
                        : feed)
                .toList();
    }

    @Override
    public void close() {
        reader.close();
    }
}
