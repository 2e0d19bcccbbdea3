package io.feedaudit.lists.table;

import io.feedaudit.evidence.FeedKey;
import java.util.Set;

/**
 * Which column of a table holds the feeds, where the table's own signs are not to decide.
 *
 * @param name its header or its letter; or empty
 * @param audited the feeds of an audit, which show the column that it read
 */
public record ColumnChoice(String name, Set<FeedKey> audited) {
    public static final ColumnChoice NONE = named("");

    public static ColumnChoice named(String name) {
        return new ColumnChoice(name, Set.of());
    }

    public static ColumnChoice holding(Set<FeedKey> audited) {
        return new ColumnChoice("", audited);
    }
}
