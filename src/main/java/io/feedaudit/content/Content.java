package io.feedaudit.content;

import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Outcome;
import io.feedaudit.evidence.Page;
import java.util.function.Consumer;

/** Says what a body is. The bytes decide; {@code Content-Type} only helps with the encoding. */
public final class Content {

    private Content() {}

    /** The listener may hear of an entry twice, when a malformed feed is read a second time. */
    public static Outcome read(Payload payload, Consumer<Entry> listener) {
        BodyText body = BodyText.ofFeed(payload.bytes(), payload.contentType());
        String text = body.text().stripLeading();
        if (text.isEmpty()) {
            return Page.of(Page.Kind.EMPTY);
        }
        Feed feed;
        try {
            FeedBuilder builder = new FeedBuilder(payload, body, listener);
            feed = text.startsWith("{")
                    ? new JsonFeeds(builder).read(text, payload.ending())
                    : new StrictXml(builder).read(body.text(), payload.ending());
        } catch (StrictXml.NotWellFormedException fault) {
            feed = new LenientXml(new FeedBuilder(payload, body, listener)).read(text, fault.complaint());
        }
        return feed != null
                ? feed
                : PageReader.read(BodyText.ofPage(payload.bytes(), payload.contentType()), payload.address());
    }
}
