package io.feedaudit.lists;

import java.util.List;
import java.util.stream.Stream;

/** A list's next bytes, the changes that lead there, and those that were left out. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record ListRevision(byte[] bytes, List<ListChange> changes, List<Skipped> skipped) {
    public record Skipped(ListChange change, String why) {}

    static ListRevision none(byte[] bytes) {
        return new ListRevision(bytes, List.of(), List.of());
    }

    /** This one, and then a revision of its result. */
    ListRevision then(ListRevision next) {
        return new ListRevision(
                next.bytes,
                Stream.concat(changes.stream(), next.changes.stream()).toList(),
                Stream.concat(skipped.stream(), next.skipped.stream()).toList());
    }
}
