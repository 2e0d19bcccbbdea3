package io.feedaudit.lists;

import io.feedaudit.evidence.Subscription;
import java.util.List;
import java.util.function.Function;

/**
 * One mention of a feed in a list, and how its format changes or removes it.
 *
 * @param readdress the edits that give it another address; none if the format cannot hold one
 * @param removal takes out its line, row, section or element, which other entries may share
 * @param removalAlone takes it out where one that shares the line stays
 */
record ListEntry(
        Subscription subscription,
        int line,
        Function<String, List<Edit>> readdress,
        List<Edit> removal,
        List<Edit> removalAlone) {
    ListEntry(Subscription subscription, int line, Function<String, List<Edit>> readdress, List<Edit> removal) {
        this(subscription, line, readdress, removal, removal);
    }

    /** For an address that is written with no escapes. */
    static Function<String, List<Edit>> verbatim(int start, int end) {
        return url -> List.of(new Edit(start, end, url));
    }
}
