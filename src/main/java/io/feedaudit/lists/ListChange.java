package io.feedaudit.lists;

import io.feedaudit.evidence.Passwords;
import java.util.List;

/**
 * What is done to one entry of a list. Journals store it under these names.
 *
 * @param url as written, with its password
 * @param newUrl empty if the entry goes
 * @param edits entries that share a line share its removal
 */
public record ListChange(String url, String newUrl, String title, String reason, int line, List<Edit> edits) {
    ListChange with(List<Edit> others) {
        return new ListChange(url, newUrl, title, reason, line, others);
    }

    @Override
    public String toString() {
        return Passwords.mask(url);
    }
}
