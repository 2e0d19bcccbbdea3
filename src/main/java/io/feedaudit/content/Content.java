package io.feedaudit.content;

import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Outcome;
import io.feedaudit.evidence.Page;
import io.feedaudit.text.Encodings;
import java.util.Arrays;
import java.util.function.Consumer;

/** Says what a body is. The bytes decide; {@code Content-Type} only helps with the encoding. */
public final class Content {
    private static final int SAMPLE = 256;

    private Content() {}

    public static Outcome read(Payload payload) {
        return read(payload, entry -> {});
    }

    /** The listener may hear of an entry twice, when a malformed feed is read a second time. */
    public static Outcome read(Payload payload, Consumer<Entry> listener) {
        byte[] bytes = payload.bytes();
        // The parser checks UTF-8 as it goes, so a sound feed is spared a pass of its own for that.
        Encodings.Detected presumed =
                bytes.length > 0 && bytes[0] == '<' ? Encodings.presumed(bytes, payload.contentType()) : null;
        StrictXml.Result strict =
                presumed == null ? null : new StrictXml(payload, presumed, new FeedBuilder(payload, listener)).read();
        Feed sound = strict == null ? null : strict.feed();
        if (sound != null) {
            return sound;
        }
        Encodings.Detected encoding = Encodings.detect(bytes, payload.contentType());
        String start = encoding.decode(Arrays.copyOf(bytes, Math.min(bytes.length, SAMPLE)))
                .stripLeading();
        start = start.isEmpty() ? encoding.decode(bytes).stripLeading() : start;
        if (start.isEmpty()) {
            return Page.of(Page.Kind.EMPTY);
        }
        if (start.startsWith("{")) {
            Feed feed = new JsonFeeds(new FeedBuilder(payload, listener)).read(payload, encoding);
            return feed == null ? Page.of(Page.Kind.DATA) : feed;
        }
        if (strict == null || !encoding.equals(presumed)) {
            strict = new StrictXml(payload, encoding, new FeedBuilder(payload, listener)).read();
        }
        sound = strict.feed();
        if (sound != null) {
            return sound;
        }
        if (strict.complaint().isEmpty()) {
            return Page.of(Page.Kind.DATA);
        }
        Feed salvaged = new LenientXml(bytes, encoding, new FeedBuilder(payload, listener)).read(strict.complaint());
        return salvaged != null ? salvaged : PageReader.read(encoding.decode(bytes), payload.address());
    }
}
