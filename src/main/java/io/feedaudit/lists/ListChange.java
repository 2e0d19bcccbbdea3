package io.feedaudit.lists;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.plan.Step;
import io.feedaudit.text.Edit;
import java.util.List;

/**
 * What is done to one entry of a list. Journals store it under these names.
 *
 * @param url as written, with its password; empty if the entry is put back
 * @param newUrl empty if the entry goes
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
