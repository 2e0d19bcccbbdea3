package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.FeedReader;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.store.Store;
import java.util.List;
import java.util.Map;

/** A reader's list for an audit, with the feeds that {@code apply} disabled told from those that the user did. */
public record JournaledReader(EditableReader reader, Store store) implements FeedReader {

    @Override
    public List<ReaderSubscription> list() {
        List<ReaderSubscription> feeds = reader.list();
        EarlierChanges earlier =
                new EarlierChanges(store.journal(reader.identity(), ReaderCall.class), reader.kind(), feeds);
        earlier.releaseThoseInUse();
        Map<FeedKey, String> aliases = earlier.aliases();
        return earlier.marked().stream()
                .map(feed -> feed.withAlias(aliases.getOrDefault(feed.snapshot().key(), "")))
                .toList();
    }

    @Override
    public void close() {
        reader.close();
    }
}
