package io.feedaudit.lists;

import java.util.List;

/** A list's next bytes, the changes that lead there, and those that were left out. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record ListRevision(byte[] bytes, List<ListChange> changes, List<Skipped> skipped) {
    public record Skipped(ListChange change, String why) {}
}
