package io.feedaudit.apply.reader.api;

import java.util.List;

/** A feed reader as the source of an audit. A call that fails throws {@link io.feedaudit.trouble.UnavailableException}. */
public interface FeedReader extends AutoCloseable {
    /** Also tells which feeds the reader is getting entries from. */
    List<ReaderSubscription> list();

    @Override
    void close();
}
