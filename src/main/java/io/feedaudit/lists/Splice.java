package io.feedaudit.lists;

import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The edits that change one entry.
 *
 * @param leaving the address that the list loses, or empty
 * @param arriving the address that it gains, or empty
 * @param context where that is to stand
 */
record Splice(ListChange change, String leaving, String arriving, String context, List<Edit> edits) {
    /** What an entry is to become: one with this address, or none if that is empty. With {@code copies}, it stays and its copy gets the address. */
    record Aim(ListChange change, String url, boolean copies) {
        Aim(ListChange change, String url) {
            this(change, url, false);
        }
    }

    /** {@code aims} are by the entries' positions. Entries that share a line take it along only if all of them go. */
    static List<Splice> of(ListDocument list, Map<Integer, Aim> aims) {
        Map<List<Edit>, Integer> firstStaying = new HashMap<>();
        for (int position = 0; position < list.entries().size() && !aims.isEmpty(); position++) {
            Aim aim = aims.get(position);
            if (aim == null || !aim.url().isEmpty()) {
                firstStaying.putIfAbsent(list.entries().get(position).removal(), position);
            }
        }
        List<Splice> splices = new ArrayList<>();
        new TreeMap<>(aims).forEach((position, aim) -> {
            ListEntry entry = list.entries().get(position);
            List<Edit> edits = aim.url().isEmpty()
                    ? entry.drop().apply(staying(firstStaying.getOrDefault(entry.removal(), -1), position))
                    : entry.readdress().apply(aim.url());
            splices.add(
                    aim.copies()
                            ? new Splice(aim.change(), "", aim.url(), entry.context(), copy(list, entry, edits))
                            : new Splice(aim.change(), entry.subscription().url(), aim.url(), entry.context(), edits));
        });
        return splices;
    }

    /** {@code firstStaying} is -1 if none stays. */
    static ListEntry.Staying staying(int firstStaying, int position) {
        return firstStaying < 0
                ? ListEntry.Staying.NONE
                : firstStaying < position ? ListEntry.Staying.AN_EARLIER_ONE : ListEntry.Staying.ONLY_LATER_ONES;
    }

    private static List<Edit> copy(ListDocument list, ListEntry entry, List<Edit> edits) {
        return entry.removal().stream()
                .limit(1)
                .map(span -> list.insertion(list.written(entry, edits), span.end()))
                .toList();
    }

    static List<Edit> editsOf(List<Splice> splices) {
        return splices.stream().flatMap(one -> one.edits().stream()).distinct().toList();
    }
}
