package io.feedaudit.lists;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.text.Edit;
import java.util.List;

/**
 * What is done to one entry of a list. Journals store it under these names.
 *
 * @param url as written, with its password
 * @param newUrl empty if the entry goes
 * @param edits only in the journals of earlier releases, which may have read the list differently
 */
public record ListChange(String url, String newUrl, String title, String reason, int line, List<Edit> edits) {
    static ListChange of(ListEntry entry, String newUrl, String reason) {
        Subscription feed = entry.subscription();
        return new ListChange(feed.url(), newUrl, feed.shownTitle(), reason, entry.line(), List.of());
    }

    @Override
    public String toString() {
        return Passwords.mask(url);
    }
}
