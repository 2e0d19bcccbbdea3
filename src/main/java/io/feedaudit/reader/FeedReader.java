package io.feedaudit.reader;

import io.feedaudit.evidence.Address;
import java.util.List;

/** A feed reader's API. A call that fails throws {@link io.feedaudit.trouble.UnavailableException}. */
public interface FeedReader extends AutoCloseable {
    List<Subscribed> list();

    /** What the reader answers when asked for its own OPML; not every reader has one. */
    byte[] export();

    /** If not, {@link #replace} only subscribes to the new address, and the old one is still to be dropped. */
    boolean changesAddresses();

    void replace(Subscribed feed, Address address);

    /** Sets a feed aside, with its entries. */
    void retire(Subscribed feed);

    /** What {@link #retire} does, as a command. */
    String retirement();

    void delete(Subscribed feed);

    @Override
    void close();
}
