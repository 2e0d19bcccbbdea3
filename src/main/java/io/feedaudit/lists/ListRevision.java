package io.feedaudit.lists;

import java.util.List;

/** A list's next bytes, the changes that lead there, and those that were left out. */
public final class ListRevision {
    private final byte[] bytes;
    private final List<ListChange> changes;
    private final List<Skipped> skipped;

    public record Skipped(ListChange change, String why) {}

    ListRevision(byte[] bytes, List<ListChange> changes, List<Skipped> skipped) {
        this.bytes = bytes;
        this.changes = changes;
        this.skipped = skipped;
    }

    public byte[] bytes() {
        return bytes;
    }

    public List<ListChange> changes() {
        return changes;
    }

    public List<Skipped> skipped() {
        return skipped;
    }
}
