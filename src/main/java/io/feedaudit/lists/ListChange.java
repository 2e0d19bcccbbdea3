package io.feedaudit.lists;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.plan.Step;
import io.feedaudit.text.Edit;
import java.util.List;

/**
 * What is done to one entry of a list. Journals store it under these names.
 *
 * @param url as written, with its password; empty if the entry is added
 * @param newUrl empty if the entry goes
 * @param line 0 if the entry is put back
 * @param edits only in the journals of earlier releases, which may have read the list differently
 */
public record ListChange(String url, String newUrl, String title, String reason, int line, List<Edit> edits) {
    static ListChange of(Step step, int line) {
        return new ListChange(
                step.kind() == Step.Kind.ADD ? "" : step.feed().url(),
                step.url(),
                step.feed().shownTitle(),
                step.why(),
                line,
                List.of());
    }

    /** A move is the removal of one address and the addition of another. This is the one of them that concerns {@code address}. */
    ListChange partAbout(String address) {
        return address.equals(url)
                ? new ListChange(url, "", title, reason, line, edits)
                : new ListChange("", newUrl, title, reason, line, edits);
    }

    public boolean adds() {
        return url.isEmpty();
    }

    public boolean removes() {
        return newUrl.isEmpty();
    }

    @Override
    public String toString() {
        return Passwords.mask(adds() ? newUrl : url);
    }
}
