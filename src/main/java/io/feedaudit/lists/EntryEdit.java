package io.feedaudit.lists;

import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A change, and the edits that make it. Entries that share a line share its removal. */
record EntryEdit(ListEntry entry, ListChange change, List<Edit> edits) {
    /** {@code changes} has each entry's, or null, and is asked in the order of the list. */
    static List<EntryEdit> of(ListDocument list, Function<ListEntry, @Nullable ListChange> changes) {
        Set<List<Edit>> staying = new HashSet<>();
        List<EntryEdit> made = new ArrayList<>();
        for (ListEntry entry : list.entries()) {
            ListChange change = changes.apply(entry);
            boolean goes = change != null && change.newUrl().isEmpty();
            if (!goes) {
                staying.add(entry.removal());
            }
            if (change != null) {
                made.add(new EntryEdit(
                        entry,
                        change,
                        goes ? entry.removal() : entry.readdress().apply(change.newUrl())));
            }
        }
        made.replaceAll(one -> one.removes() && staying.contains(one.edits())
                ? new EntryEdit(one.entry(), one.change(), one.entry().removalAlone())
                : one);
        return made;
    }

    static List<Edit> editsOf(List<EntryEdit> made) {
        return made.stream().flatMap(one -> one.edits().stream()).distinct().toList();
    }

    static List<ListChange> changesOf(List<EntryEdit> made) {
        return made.stream().map(EntryEdit::change).toList();
    }

    boolean removes() {
        return change.newUrl().isEmpty();
    }
}
