package io.feedaudit.apply.reader.api;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import java.util.List;
import java.util.Map;

/**
 * One subscription as a reader held it, enough to make it again. Journals store it under these names.
 *
 * @param url with its password
 * @param inactive disabled, or in the folder for dead feeds
 * @param settings under the reader's own names; some are secrets
 */
public record FeedSnapshot(
        String id,
        String url,
        String title,
        List<String> folders,
        String siteUrl,
        boolean inactive,
        Map<String, String> settings) {
    public FeedKey key() {
        return new FeedKey(url);
    }

    public FeedSnapshot at(String otherUrl, List<String> otherFolders) {
        return new FeedSnapshot(id, otherUrl, title, otherFolders, siteUrl, inactive, settings);
    }

    /** As an outline of an export, with these attributes. */
    public Subscription outline(Map<String, String> attributes) {
        return new Subscription(
                url,
                title,
                folders,
                siteUrl,
                false,
                new ReaderSettings("", "", "", false, false, 0, false, false, attributes, "", null));
    }

    @Override
    public String toString() {
        return key().text();
    }
}
