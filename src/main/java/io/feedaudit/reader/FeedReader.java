package io.feedaudit.reader;

import io.feedaudit.evidence.Address;
import io.feedaudit.text.Plain;
import java.util.List;

/** A feed reader's API. A call that fails throws {@link io.feedaudit.trouble.UnavailableException}. */
public interface FeedReader extends AutoCloseable {
    /** For an audit: also tells which feeds the reader is getting entries from. */
    List<Subscribed> list();

    /** The feeds alone, in fewer calls. */
    List<Subscribed> subscriptions();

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

    static String deliveryUnknown(int feeds, String why) {
        return "cannot tell whether the reader gets entries from " + Plain.count(feeds, "feed")
                + ", so only a 410 drops them in this run: " + why;
    }
}
